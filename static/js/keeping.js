// A live update leaves the field being typed in as it is, caret and all, and leaves open what was opened.

let opened = [];

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  opened = [];
  if (detail.requestConfig.verb !== "get" || !detail.shouldSwap) return;
  opened = [...detail.target.querySelectorAll("details[id][open]")].map((each) => each.id);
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
});
