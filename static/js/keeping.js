// A live update leaves the field being typed in as it is, caret and all, and leaves open what was opened.
// It also keeps the button that was last tapped under the thumb, so that the next tap does not land on its neighbour.

let opened = [];
let tapped, anchor;

// Not the focus, which Safari does not give to a button.
document.addEventListener("click", ({ target }) => (tapped = target.closest("button[id]")?.id));

function topOf(id) {
  const box = id && document.getElementById(id)?.getBoundingClientRect();
  return box?.height ? box.top : NaN;
}

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  opened = [];
  anchor = undefined;
  if (detail.requestConfig.verb !== "get" || !detail.shouldSwap) return;
  opened = [...detail.target.querySelectorAll("details[id][open]")].map((each) => each.id);
  if (topOf(tapped) > 0 && topOf(tapped) < innerHeight) anchor = topOf(tapped);
  const field = document.activeElement;
  if (!field.id || !field.matches("textarea, input[type=text], input[type=search]") || !detail.target.contains(field)) return;
  const reply = document.createElement("template");
  reply.innerHTML = detail.serverResponse;
  const twin = reply.content.getElementById(field.id);
  if (twin?.name !== field.name) return;
  twin.setAttribute("hx-preserve", "");
  detail.serverResponse = reply.innerHTML;
});

document.addEventListener("htmx:afterSwap", () => {
  for (const id of opened) document.getElementById(id)?.setAttribute("open", "");
  const moved = topOf(tapped) - anchor;
  if (moved) scrollBy({ top: moved, behavior: "instant" });
});
