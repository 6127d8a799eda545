// The pack editor's grids, and its throw-away character.

const rowsOf = (grid) => [...grid.querySelectorAll(":scope > .rows > .row")];
const placeOf = (row) => row.querySelector("[name$='-place']");

function addRow(grid, number = Math.max(-1, ...rowsOf(grid).map((row) => Number(row.dataset.row))) + 1) {
  const html = grid.querySelector(":scope > template").innerHTML.replaceAll("__row__", number);
  grid.querySelector(":scope > .rows").insertAdjacentHTML("beforeend", html);
  return rowsOf(grid).at(-1);
}

// Only rows that are out of place are moved, since moving one takes the focus from it.
function arrange(grid) {
  const sorted = rowsOf(grid).sort((one, other) => placeOf(one).value - placeOf(other).value);
  sorted.forEach((row, index) => {
    const there = rowsOf(grid)[index];
    if (there !== row) there.before(row);
    row.querySelector("[data-number]").textContent = index + 1;
  });
}

function move(row, by) {
  const grid = row.closest("[data-grid]");
  const other = rowsOf(grid)[rowsOf(grid).indexOf(row) + by];
  if (!other) return;
  [placeOf(row).value, placeOf(other).value] = [placeOf(other).value, placeOf(row).value];
  placeOf(row).dispatchEvent(new Event("input", { bubbles: true }));
  arrange(grid);
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add-row]")) {
    const grid = target.closest("[data-grid]");
    const row = addRow(grid);
    arrange(grid);
    row.querySelector(":scope .key :is(input, textarea)").focus();
  } else if (target.matches("[data-move]")) {
    move(target.closest(".row"), Number(target.dataset.move));
    target.focus();
  }
});

// A draft brings back the rows that were added, and then their order.
document.addEventListener("draft-found", ({ target: form, detail: fields }) => {
  for (const grid of form.querySelectorAll("[data-grid]")) {
    const numbers = Object.keys(fields).map((name) => name.match(`^${grid.dataset.grid}-(\\d+)-`)?.[1]);
    for (const number of new Set(numbers)) if (number && !rowsOf(grid).some((row) => row.dataset.row === number)) addRow(grid, number);
  }
});
document.addEventListener("change", ({ target }) => target.matches("#editing") && target.querySelectorAll("[data-grid]").forEach(arrange));

// In one field, because the wizard's forms and the editor's use some of the same names.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.elt.closest("#trial")) detail.parameters.editing = new URLSearchParams(new FormData(document.getElementById("editing"))).toString();
});

document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (target.id !== "trial" || detail.requestConfig.triggeringEvent?.type !== "submit" || target.querySelector("[role=alert], [aria-invalid]")) return;
  // On a slow line the GM may have gone on typing in the editor.
  if (document.activeElement.closest("#editing")) return;
  target.querySelector("h2").focus({ preventScroll: true });
  target.parentElement.scrollTo({ top: 0 });
  if (target.getBoundingClientRect().top < 0) target.scrollIntoView();
});
