// Which live parts a pulse concerns. `campaigns/notices/topics.py` lists the topics.

export const EVERYTHING = "everything";
export const LIVE = "[hx-trigger*=changed]";

// Nothing if the part is up to date. Otherwise the marks of the rows to fetch, or no marks for the whole part.
export function wanted(part, news) {
  const drawnAt = Number(part.dataset.changes ?? part.firstElementChild?.dataset.changes ?? -1);
  const fresh = [...news.keys()].filter((topic) => news.get(topic) > drawnAt);
  // Any reply brings the count of notices, so what is the person's own concerns each outermost part.
  const shows = part.dataset.shows?.split(" ").concat(EVERYTHING, part.parentElement.closest(LIVE) ? [] : "you");
  if (fresh.some((topic) => !shows || shows.includes(topic))) return { rows: [] };
  const marks = [...part.querySelectorAll("[data-row]")].map((row) => row.dataset.row);
  const rows = marks.filter((mark) => fresh.includes(`character:${parseInt(mark)}`));
  return rows.length ? { rows } : undefined;
}

// The topics that concern this page, or nothing if any might. The server is silent about the rest.
export function shown() {
  const parts = [...document.querySelectorAll(LIVE)];
  if (parts.some((part) => part.dataset.shows === undefined || part.querySelector("[data-row]"))) return undefined;
  return [...new Set(parts.flatMap((part) => part.dataset.shows.split(" ")))].sort().join(" ");
}
