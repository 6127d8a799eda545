// Small behaviours that the markup asks for with data attributes.

async function copy(field) {
  field.select();
  // On plain HTTP, as on a home network, browsers offer only the older way.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value).catch(() => document.execCommand("copy"));
  else document.execCommand("copy");
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.copy) {
    await copy(document.getElementById(button.dataset.copy));
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 2000);
  }
  if (button && "print" in button.dataset) print();
});

// A menu, or a number's sum, lies over the page, so it closes at a click or a Tab elsewhere, and at Escape.
const OVERLAYS = ".menu[open], .opens[open]";

function closeOverlays({ target }) {
  for (const overlay of document.querySelectorAll(OVERLAYS)) if (!overlay.contains(target)) overlay.open = false;
}

document.addEventListener("click", closeOverlays);
document.addEventListener("focusin", closeOverlays);
document.addEventListener("keydown", ({ key }) => {
  const overlay = key === "Escape" && document.querySelector(OVERLAYS);
  if (!overlay) return;
  overlay.open = false;
  overlay.querySelector("summary").focus();
});

document.addEventListener(
  "submit",
  (event) => {
    const question = event.submitter?.dataset.confirm;
    if (question && !confirm(question)) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

// A form that leaves the page, as a signed-out person's does, is sent once, however often its button is pressed.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented) return;
  if (form.dataset.sent) return event.preventDefault();
  form.dataset.sent = "yes";
  setTimeout(() => delete form.dataset.sent, 5000);
});

// The server writes times in UTC, and each reader gets their own clock.
htmx.onLoad((root) => {
  for (const time of root.querySelectorAll("time[datetime]")) {
    const when = new Date(time.dateTime);
    const today = when.toDateString() === new Date().toDateString();
    time.textContent = when.toLocaleString([], today ? { timeStyle: "short" } : { day: "numeric", month: "short" });
    time.title = when.toLocaleString();
  }
});

// An evening's game is dated by the GM's own calendar, where the server's may have moved on.
for (const field of document.querySelectorAll("[data-today] input[type=date]")) {
  field.valueAsNumber = Date.now() - new Date().getTimezoneOffset() * 60000;
}
