// Searches and filters a long list of options. One that is ticked still counts while it is hidden.

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function hasTag(row, tag) {
  return tag === ":checked" ? Boolean(row.querySelector(":checked")) : !tag || row.dataset.tags.split("|").includes(tag);
}

// Tab enters a radio group only at its checked or last focused button. So the first stays in view, and a hidden one leaves the group.
function show(row, fits) {
  const radio = row.querySelector("[type=radio]");
  row.hidden = !fits && !radio?.checked;
  if (!radio) return;
  radio.dataset.group ??= radio.name;
  radio.name = row.hidden ? "" : radio.dataset.group;
}

function sift(controls) {
  const words = fold(controls.querySelector("input").value).split(/\s+/).filter(Boolean);
  const tag = controls.querySelector("select")?.value;
  const rows = [...document.getElementById(controls.dataset.sift).querySelectorAll("[data-tags]")];
  for (const row of rows) show(row, hasTag(row, tag) && words.every((word) => fold(row.textContent).includes(word)));
  const shown = rows.filter((row) => !row.hidden).length;
  const report = shown ? `${shown} of ${rows.length} shown` : "Nothing matches. Try fewer words, or show all.";
  controls.querySelector("[role=status]").textContent = words.length || tag ? report : "";
}

document.addEventListener("input", ({ target }) => target.closest("[data-sift]") && sift(target.closest("[data-sift]")));
htmx.onLoad((root) => root.querySelectorAll("[data-sift]").forEach(sift));
