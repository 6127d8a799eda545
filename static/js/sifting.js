// Searches and filters a long list of options. One that is ticked still counts while it is hidden.

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function hasTag(row, tag) {
  return tag === ":checked" ? Boolean(row.querySelector(":checked")) : !tag || row.dataset.tags.split("|").includes(tag);
}

function sift(controls) {
  const words = fold(controls.querySelector("input").value).split(/\s+/).filter(Boolean);
  const tag = controls.querySelector("select")?.value;
  const rows = [...document.getElementById(controls.dataset.sift).querySelectorAll("[data-tags]")];
  for (const row of rows) row.hidden = !hasTag(row, tag) || !words.every((word) => fold(row.textContent).includes(word));
  const shown = rows.filter((row) => !row.hidden).length;
  const report = shown ? `${shown} of ${rows.length} shown` : "Nothing matches. Try fewer words, or show all.";
  controls.querySelector("[role=status]").textContent = words.length || tag ? report : "";
}

document.addEventListener("input", ({ target }) => target.closest("[data-sift]") && sift(target.closest("[data-sift]")));
htmx.onLoad((root) => root.querySelectorAll("[data-sift]").forEach(sift));
