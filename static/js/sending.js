// Every form is sent without leaving the page, under a key that is kept until the server has answered it.
// When the server has done the deed, the document gets the event `done`, with the form.

import { refuse } from "./notices.js";
import { forget, keep, recall } from "./storage.js";

const SHIELDED_FOR = 400;
const SAFE = "What you entered is still here, and it is safe to send it again.";
const sends = new WeakMap();
let lastTap;
let isLeaving = false;

function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

// Someone who is signed out has no keys, and their password manager wants a plain form.
htmx.onLoad((root) => {
  for (const form of document.body.dataset.user ? root.querySelectorAll("form[method=post]:not([hx-post], [hx-boost])") : []) {
    for (const [name, value] of [["boost", true], ["push-url", false], ["sync", "this:drop"]]) form.setAttribute(`hx-${name}`, value);
    htmx.process(form);
  }
});

document.addEventListener("htmx:configRequest", (request) => {
  const { elt, parameters, path, triggeringEvent: event, verb } = request.detail;
  if (verb !== "post") return;
  // Signing in again, in any tab, changes the token.
  parameters.csrfmiddlewaretoken = document.cookie.match(/(?:^|; )chargen_csrf=(\w+)/)?.[1] ?? parameters.csrfmiddlewaretoken;
  // Anything else is a preview, which changes nothing.
  if (event?.type !== "submit" && event?.type !== "click") return;
  if (isLeaving) {
    request.preventDefault();
    return refuse("The next page is on its way. If it does not come, reload this one.");
  }
  const form = elt.closest("form");
  const button = event.submitter ?? event.target.closest("button");
  const name = `key ${path} ${button?.name}=${button?.value} ${form.dataset.draft}`;
  keep(name, (parameters.intention = recall(name) ?? newKey()));
  sends.set(elt, { form, name });
});

// The second tap of a double tap lands on this, and not on the same button again or on one that has slid into its place.
function shield(xhr) {
  const { left, top, width, height } = lastTap;
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(cover.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  document.body.append(cover);
  xhr.addEventListener("loadend", () => setTimeout(() => cover.remove(), SHIELDED_FOR));
}

document.addEventListener(
  "click",
  ({ target, detail: taps }) => {
    lastTap = taps && target.closest("button") ? target.closest("button").getBoundingClientRect() : undefined;
    setTimeout(() => (lastTap = undefined));
  },
  { capture: true },
);

document.addEventListener("htmx:beforeSend", ({ detail }) => {
  const { xhr, requestConfig } = detail;
  const send = sends.get(requestConfig.elt);
  if (!send) return;
  sends.delete(requestConfig.elt);
  sends.set(xhr, send);
  send.form.dispatchEvent(new Event("sending", { bubbles: true }));
  if (lastTap) shield(xhr);
  for (const failure of ["error", "timeout"]) xhr.addEventListener(failure, () => refuse(`That could not be sent. ${SAFE}`));
});

// On a slow line this page stays in view until the next one comes, and must not take the same deed again.
function leave(address) {
  isLeaving = true;
  document.body.classList.add("leaving");
  // A browser does not load its page again for an address that differs only in its fragment.
  if (address.includes("#")) history.replaceState(null, "", "?");
}

document.addEventListener("htmx:beforeOnLoad", (event) => {
  const { xhr } = event.detail;
  const send = sends.get(xhr);
  if (!xhr.getResponseHeader("Chargen-Page") || xhr.status >= 500) {
    // A proxy's or a tunnel's own page, or a fault. Neither may take the place of this one.
    event.preventDefault();
    if (send) refuse(xhr.status === 413 ? "That is too large for a server on the way to Chargen." : `That did not get through (error ${xhr.status}). ${SAFE}`);
    return;
  }
  const outcome = send && xhr.getResponseHeader("Chargen-Outcome");
  if (outcome) forget(send.name);
  if (outcome === "done") document.dispatchEvent(new CustomEvent("done", { detail: send.form }));
  const next = xhr.getResponseHeader("HX-Redirect");
  if (next) leave(next);
});
