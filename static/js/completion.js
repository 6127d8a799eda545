// Offers the pack's names under an effects box. Tab takes the first.

const SHOWN = 6;
const WHOLE_EFFECTS = ["promotion", "leave career", "age +1", "gear: ", "ally: ", "contact: ", "rival: ", "enemy: ", "note: "];

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const listOf = (box) => box.parentElement.querySelector(".completions");

function begun(box) {
  const line = box.value.slice(0, box.selectionStart).split("\n").pop();
  return line.includes(":") ? "" : line.split(/\bor\s/i).pop().trimStart();
}

function offer(box) {
  const typed = fold(begun(box));
  const names = [...document.querySelectorAll("#skills option, #attributes option, #money option")].map((each) => `${each.value} +`);
  const fitting = [...names, ...WHOLE_EFFECTS].filter((each) => typed && fold(each).startsWith(typed) && fold(each) !== typed);
  listOf(box).replaceChildren(
    ...fitting.slice(0, SHOWN).map((value) => {
      const chip = Object.assign(document.createElement("button"), { type: "button", className: "btn", tabIndex: -1, value });
      chip.textContent = value.replace(/ \+$/, "");
      return chip;
    }),
  );
}

function take(box, effect) {
  const caret = box.selectionStart;
  box.setRangeText(effect.endsWith("+") ? `${effect}1` : effect, caret - begun(box).length, caret, "end");
  box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

document.addEventListener("input", ({ target }) => target.matches("[data-effects]") && offer(target));

document.addEventListener("keydown", (event) => {
  const first = event.target.matches("[data-effects]") && listOf(event.target).firstElementChild;
  if (first && event.key === "Escape") listOf(event.target).replaceChildren();
  if (!first || event.key !== "Tab" || event.shiftKey) return;
  event.preventDefault();
  take(event.target, first.value);
});

document.addEventListener("click", ({ target }) => {
  if (target.matches(".completions button")) take(target.closest(".entry").querySelector("textarea"), target.value);
});
