// The kinds of step that need more than the browser's own controls.

// Giving a slot to one value sends the value that had it to the slot that came free.
document.addEventListener(
  "change",
  ({ target }) => {
    const board = target.closest("[data-assign]");
    if (!board) return;
    const chosen = [...board.querySelectorAll(":checked")];
    const rival = chosen.find((each) => each !== target && target.value && each.value === target.value);
    if (!rival) return;
    const taken = chosen.map((each) => each.value);
    const places = [...rival.closest("fieldset").elements];
    const free = places.find((each) => !each.value) ?? places.find((each) => !taken.includes(each.value));
    if (free) free.checked = true;
  },
  { capture: true },
);

function countPicks(root) {
  const counter = root?.querySelector("[data-picks]");
  if (!counter) return;
  const picked = counter.closest("form").querySelectorAll("[name=picks]:checked").length;
  const [least, most] = [counter.dataset.least, counter.dataset.picks].map(Number);
  const left = picked < least ? `: ${least - picked} ${least === most ? "left" : "needed"}` : picked < most ? `: room for ${most - picked} more` : "";
  counter.textContent = `${picked} of ${most} picked${picked > most ? `: ${picked - most} too many` : left}`;
  counter.classList.toggle("bad", picked > most);
}

// A shop and a point buy both say what is left.
function countBudget(root) {
  const counter = root?.querySelector("[data-budget]");
  if (!counter) return;
  const form = counter.closest("form");
  const costs = JSON.parse(form.querySelector("#costs")?.textContent ?? "{}");
  const prices = [
    ...[...form.querySelectorAll("[data-cost]:checked")].map((box) => Number(box.dataset.cost)),
    ...[...form.querySelectorAll(".buying select")].map((select) => costs[select.value]),
  ];
  const budget = Number(counter.dataset.budget);
  const left = prices.reduce((rest, price) => rest - price, budget);
  const [shown, whole] = [Math.abs(left), budget].map((number) => number.toLocaleString("en"));
  counter.textContent = left < 0 ? `Over by ${shown}: you have ${whole} ${counter.dataset.unit}` : `${shown} of ${whole} ${counter.dataset.unit} left`;
  counter.classList.toggle("bad", left < 0);
}

for (const count of [countPicks, countBudget]) {
  document.addEventListener("change", ({ target }) => count(target.closest("form")));
  htmx.onLoad(count);
}

document.addEventListener("click", ({ target }) => {
  const suggestion = target.closest("[data-suggests]");
  if (!suggestion) return;
  const field = document.getElementById(suggestion.dataset.suggests);
  field.value = suggestion.value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  field.focus();
});

// A preview that arrives after its step was taken would paint over the next one.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt.matches("[data-preview]") && !detail.requestConfig.elt.isConnected) detail.shouldSwap = false;
});
