// What this browser keeps for the person who is signed in. Storage may be off or full, and must never stop a step.

const PREFIX = `chargen ${document.body.dataset.user} `;
const KEPT_FOR = 30 * 24 * 60 * 60 * 1000;
// What this tab has kept comes first, and is stored again as it closes, whatever another tab has done meanwhile.
const own = new Map();

function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function recall(name) {
  return own.get(name) ?? attempt(() => JSON.parse(localStorage.getItem(PREFIX + name)).value);
}

export function keep(name, value) {
  own.set(name, value);
  attempt(() => localStorage.setItem(PREFIX + name, JSON.stringify({ value, at: Date.now() })));
}

export function forget(name) {
  own.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

addEventListener("pagehide", () => own.forEach((value, name) => keep(name, value)));

for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
  const isOld = key.startsWith(PREFIX) && attempt(() => JSON.parse(localStorage[key]).at < Date.now() - KEPT_FOR);
  if (isOld) localStorage.removeItem(key);
}
