// Fires `changed` on each live part that shows what has changed in the campaign. The part then fetches itself again.

import { EVERYTHING, LIVE, shown, wanted } from "./showing.js";

const POLL = 3000;
const POLL_WHEN_HIDDEN = 30000;
const SILENCE = 50000;
const RETRY_STREAM = 5000;
const BURST = 30;
const REFILL = 1000;
const GATHER = 50;
const { pulse } = document.body.dataset;
const offline = document.getElementById("offline");

let seen = Number(document.body.dataset.changes);
let stream = null;
let shows;
let lastHeard = 0;
let lastPoll = 0;
let opened = 0;
const inUse = [];
const news = new Map();
let gathering;
let hasFailed = false;
let allowance = BURST;

// An update waits while a button is being pressed or a request is out, so that it never overtakes either.
// At a very busy table updates slow to one a second, so that watching cannot use up a person's limit of requests.
function update() {
  if (!news.size || inUse.length || !allowance) return;
  const parts = [...document.querySelectorAll(LIVE)].map((part) => [part, wanted(part, news)]).filter(([, detail]) => detail);
  news.clear();
  if (parts.length) allowance--;
  for (const [part, detail] of parts) part.dispatchEvent(new CustomEvent("changed", { detail }));
}

function catchUp() {
  hasFailed = false;
  news.set(EVERYTHING, Infinity);
  update();
}

function hear(data) {
  for (const [topic, changes] of Object.entries(JSON.parse(data))) news.set(topic, Math.max(news.get(topic) ?? 0, changes || Infinity));
  gathering ??= setTimeout(() => {
    gathering = undefined;
    update();
  }, GATHER);
}

function refill() {
  allowance = Math.min(allowance + 1, BURST);
  update();
}

function holdUntil(element, target, ...endings) {
  const over = new AbortController();
  const release = () => {
    inUse.splice(inUse.indexOf(element), 1);
    update();
  };
  const end = () => {
    over.abort();
    setTimeout(release);
  };
  inUse.push(element);
  for (const ending of endings) target.addEventListener(ending, end, { signal: over.signal });
}

// An update that was already on its way must not take a button from under a finger, or a form from its reply.
function giveWay({ detail }) {
  const { verb, elt, triggeringEvent } = detail.requestConfig;
  if (verb !== "get" || triggeringEvent?.type !== "changed" || !detail.shouldSwap) return;
  const isAction = (each) => each !== elt && each.closest("form, a, button") && !each.matches("[data-preview]");
  if (inUse.some((each) => isAction(each) && detail.target.contains(each))) {
    detail.shouldSwap = false;
    news.set(EVERYTHING, Infinity);
  }
}

function compare(changes) {
  // A backup that is restored turns the count back.
  for (const part of document.querySelectorAll("#page [data-changes]")) part.dataset.changes = Math.min(part.dataset.changes, changes);
  if (changes !== seen || hasFailed || !offline.hidden) catchUp();
  seen = changes;
  offline.hidden = true;
}

function closeStream() {
  stream?.close();
  stream = null;
  lastHeard = 0;
}

function openStream() {
  shows = shown();
  stream = new EventSource(`${pulse}?${new URLSearchParams({ named: true, ...(shows !== undefined && { shows }) })}`);
  opened = Date.now();
  const on = (name, then) =>
    stream.addEventListener(name, ({ data }) => {
      lastHeard = Date.now();
      then?.(data);
      if (hasFailed) catchUp();
    });
  on("hello", (changes) => compare(Number(changes)));
  on("changed", hear);
  on("heartbeat");
  stream.onerror = () => {
    closeStream();
    poll();
  };
}

async function poll() {
  lastPoll = Date.now();
  try {
    const reply = await fetch(pulse, { redirect: "manual", signal: AbortSignal.timeout(SILENCE) });
    // Removed from the campaign, or signed out.
    if (reply.status === 404 || reply.type === "opaqueredirect") return location.reload();
    compare((await reply.json()).changes);
  } catch {
    offline.hidden = false;
  }
}

// Browsers allow a host six connections, so a hidden tab gives its stream up. Polling also covers proxies that hold streams back.
function tend() {
  const now = Date.now();
  if (document.hidden || now - Math.max(lastHeard, opened) > SILENCE) closeStream();
  if (!document.hidden && !stream && now - opened > RETRY_STREAM) openStream();
  else if (!lastHeard && now - lastPoll > (document.hidden ? POLL_WHEN_HIDDEN : POLL)) poll();
}

document.addEventListener("pointerdown", ({ target }) => holdUntil(target, window, "pointerup", "pointercancel", "contextmenu", "blur"));
document.addEventListener("htmx:beforeSend", ({ detail }) => holdUntil(detail.requestConfig.elt, detail.xhr, "loadend"));
document.addEventListener("htmx:beforeSwap", giveWay);
document.addEventListener("htmx:configRequest", ({ detail }) => document.hidden && (detail.headers["X-Unseen"] = "true"));
document.addEventListener("htmx:configRequest", ({ detail: { triggeringEvent: event, formData } }) => {
  if (event?.type === "changed") for (const mark of event.detail.rows) formData.append("row", mark);
});
// No later pulse may name the same thing, so an update that was lost is made up for at the next sign of life.
document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig, xhr } }) => {
  if (requestConfig.triggeringEvent?.type !== "changed") return;
  xhr.addEventListener("loadend", () => (hasFailed ||= !xhr.getResponseHeader("Chargen-Page") || xhr.status >= 429));
});
document.addEventListener("catch-up", catchUp);
// A new part may show more than the stream speaks of. The new stream's greeting makes up for what was missed.
document.addEventListener("htmx:afterSettle", () => {
  if (!stream || shows === undefined || shows === shown()) return;
  closeStream();
  openStream();
});

setInterval(refill, REFILL);

if (pulse && document.querySelector(LIVE)) {
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  document.addEventListener("visibilitychange", tend);
  addEventListener("pagehide", closeStream);
  addEventListener("offline", poll);
  setInterval(tend, 1000);
  tend();
}
