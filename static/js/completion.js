// Offers the pack's names under an effects box or a formula. The arrows mark one, and Tab or a tap takes it.

const SHOWN = 6;
const BOXES = "[data-effects], [data-formula]";
const NOTES = ["gear: ", "ally: ", "contact: ", "rival: ", "enemy: ", "note: ", "secret: ", "lose gear: "];
const WHOLE_EFFECTS = ["any skill +1", "roll ", "choose ", "shop ", "do ", "write: ", "check ", "if ", "nothing", "die"];
const OF_A_LIFE = ["promotion", "leave career", "age +1", "join ", "stay on"];

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const listOf = (box) => box.parentElement.querySelector(".completions");
const named = (...kinds) => kinds.flatMap((kind) => [...document.querySelectorAll(`datalist#${kind} option`)].map((each) => each.value));
const has = (kind) => document.querySelector(`datalist#${kind}`);

// Each gives what may follow `before`, which ends where a name could begin.
function inAFormula(before) {
  if (/\bmod\(\s*$/i.test(before)) return named("attributes").map((name) => `${name})`);
  if (/\bhas\s+$/i.test(before)) return named("things", "skills");
  if (/\bserved\s+$/i.test(before)) return named("careers");
  if (!/(^|[-+*/(,<>=]|\b(and|or|not|if|check|choose|damage|heal)\s)\s*$/i.test(before)) return [];
  return [...named("attributes", "figures", "skills", "values", "money"), "mod(", "min(", "max(", "has ", ...(named("careers").length ? ["served "] : [])];
}

function inAnEffect(before) {
  const clause = before.replace(/^(\s*(if\s[^:]*|check\s[^:]*|[^:]*\stimes):)*/i, "");
  if (clause.includes(":")) return [];
  const option = /^\s*(if|check)\s/i.test(clause) ? clause : clause.split(/\sor\s/i).pop();
  if (/^\s*(roll|do|shop|choose|choose\s.*\sfrom)\s+$/i.test(option)) return named("tables");
  if (/^\s*join\s+$/i.test(option)) return named("careers");
  if (/^\s*train\s+$/i.test(option)) return named("skills");
  if (option.trim()) return inAFormula(option);
  return [
    ...named("skills", "attributes", "figures", "money").map((name) => `${name} +1`),
    ...named("pools").flatMap((pool) => [`${pool} damage `, `${pool} heal `]),
    ...NOTES,
    ...(has("careers") && !named("careers").length ? [] : OF_A_LIFE),
    ...WHOLE_EFFECTS,
  ];
}

// Names hold spaces, so each word of the line is tried as the start of one, the earliest first.
function fitting(box) {
  const line = box.value.slice(0, box.selectionStart).split("\n").pop();
  const only = box.dataset.formula;
  const following = "effects" in box.dataset ? inAnEffect : only ? () => [only] : inAFormula;
  for (const { index } of line.matchAll(/(?<![\p{L}\p{N}])(?=[\p{L}\p{N}]|$)/gu)) {
    const [before, typed] = [line.slice(0, index), fold(line.slice(index))];
    if (!typed && !/(\bmod\(|\b(roll|do|shop|choose|from|join|train|served)\s)$/i.test(before)) continue;
    const names = following(before);
    // Tab must move on from a name that is whole, and not make a longer one of it.
    if (names.some((name) => fold(name) === typed)) break;
    const found = names.filter((name) => fold(name).startsWith(typed));
    if (found.length) return [[...new Set(found)].slice(0, SHOWN), line.length - index];
  }
  return [[], 0];
}

function offer(box) {
  const [names] = fitting(box);
  listOf(box).replaceChildren(
    ...names.map((value) => {
      const chip = Object.assign(document.createElement("button"), { type: "button", className: "btn", tabIndex: -1, value });
      chip.textContent = value.replace(/ \+1$|\)$/, "");
      return chip;
    }),
  );
  listOf(box).firstElementChild?.setAttribute("aria-current", "true");
}

function take(box, name) {
  const caret = box.selectionStart;
  const closed = name.endsWith(")") && box.value[caret] === ")";
  box.setRangeText(name, caret - fitting(box)[1], caret + closed, "end");
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => target.matches(BOXES) && offer(target));

document.addEventListener("keydown", (event) => {
  const { target: box, key } = event;
  const marked = box.matches(BOXES) && listOf(box).querySelector("[aria-current]");
  if (!marked) return;
  const other = { ArrowDown: marked.nextElementSibling, ArrowUp: marked.previousElementSibling }[key];
  if (other) {
    event.preventDefault();
    marked.removeAttribute("aria-current");
    other.setAttribute("aria-current", "true");
    document.getElementById("announcer").textContent = other.textContent;
  } else if (key === "Tab" && !event.shiftKey) {
    event.preventDefault();
    take(box, marked.value);
  } else if (/^(Escape|Arrow|Home|End)/.test(key)) listOf(box).replaceChildren();
});

// The box keeps the focus, and a phone its keyboard.
document.addEventListener("mousedown", (event) => event.target.matches(".completions button") && event.preventDefault());

document.addEventListener("click", ({ target }) => {
  if (target.matches(".completions button")) take(target.closest(".entry").querySelector(BOXES), target.value);
  else if (target.matches(BOXES)) listOf(target).replaceChildren();
});
