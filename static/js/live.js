// Fires `changed` on the body when the campaign changes. Each live part of a page then fetches itself again.

const INTERVAL = 2000;
const { pulse } = document.body.dataset;
const offline = document.getElementById("offline");
let seen = Number(document.body.dataset.changes);

async function check() {
  try {
    const reply = await fetch(pulse, { redirect: "manual" });
    if (reply.status === 404 || reply.type === "opaqueredirect") return location.reload();
    const { changes } = await reply.json();
    if (changes !== seen) htmx.trigger(document.body, "changed");
    seen = changes;
    offline.hidden = true;
  } catch {
    offline.hidden = false;
  }
  setTimeout(check, document.hidden ? 5 * INTERVAL : INTERVAL);
}

if (pulse && document.querySelector("[hx-trigger*=changed]")) setTimeout(check, INTERVAL);
