// What this browser keeps for the person who is signed in. Storage may be off or full, and must never stop a step.

const PREFIX = `chargen ${document.body.dataset.user} `;
const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;
// This tab's own copy comes first, so that another tab's typing never lands in a form that is in use here.
const own = new Map();

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function recall(name) {
  return own.has(name) ? own.get(name) : attempt(() => JSON.parse(localStorage.getItem(PREFIX + name)).value);
}

export function keep(name, value) {
  own.set(name, value);
  attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify({ value, at: Date.now() })));
}

export function forget(name) {
  own.set(name, undefined);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
  attempt(() => key.startsWith(PREFIX) && JSON.parse(localStorage[key]).at < Date.now() - KEPT_FOR && localStorage.removeItem(key));
}
