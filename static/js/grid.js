// The preview of a spreadsheet. What was said before is in hidden fields, so of its many lists only a changed one is sent.

const scrolled = new Map();

document.addEventListener("htmx:configRequest", ({ detail: { elt, formData } }) => {
  if (!elt.matches("[data-only-changes]")) return;
  const changed = [...elt.querySelectorAll("select")].filter((list) => !list.selectedOptions[0].defaultSelected);
  const names = new Set([...elt.querySelectorAll("select")].map(({ name }) => name));
  const said = [...elt.querySelectorAll("input[type=hidden]")].filter(({ name }) => names.has(name));
  for (const name of names) formData.delete(name);
  for (const { name, value } of [...said, ...changed]) formData.append(name, value);
  for (const { id, scrollLeft } of elt.querySelectorAll(".spreadsheet")) scrolled.set(id, scrollLeft);
});

document.addEventListener("htmx:afterSwap", () => {
  for (const grid of document.querySelectorAll(".spreadsheet")) grid.scrollLeft = scrolled.get(grid.id) ?? 0;
});
