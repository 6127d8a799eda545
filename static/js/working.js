// Says that the server is at work, and for how long, once a form or a download has taken a second.

import { refuse } from "./notices.js";

const notice = document.getElementById("notice");

// Gives the function that ends it.
function working() {
  const line = document.createElement("p");
  const clock = Object.assign(document.createElement("span"), { ariaHidden: "true" });
  line.append("Still working on it… ", clock);
  let seconds = 0;
  const timer = setInterval(() => {
    clock.textContent = `${++seconds} s`;
    if (!line.isConnected) notice.append(line);
  }, 1000);
  return () => {
    clearInterval(timer);
    line.remove();
  };
}

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  if (detail.requestConfig.verb === "post") detail.xhr.addEventListener("loadend", working());
});

function nameIn(disposition) {
  const [, encoded, plain] = disposition.match(/filename\*=utf-8''(.+)|filename="(.+)"/);
  return plain ?? decodeURIComponent(encoded);
}

async function download(link) {
  const reply = await fetch(link.href);
  const disposition = reply.headers.get("Content-Disposition");
  // A refusal, or the form for signing in, is a page of its own.
  if (!disposition) return location.assign(link.href);
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), { href, download: nameIn(disposition) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const underWay = new Set();

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-heavy]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (underWay.has(link.href)) return;
  underWay.add(link.href);
  download(link)
    .catch(() => refuse("That could not be downloaded. Try again."))
    .finally(working())
    .finally(() => underWay.delete(link.href));
});
