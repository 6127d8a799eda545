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

document.addEventListener("change", ({ target }) => countPicks(target.closest("form")));
htmx.onLoad(countPicks);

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
