// Opens an option's entry in the book over the wizard, so that a career can be read whole before it is chosen.

import { refuse } from "./notices.js";

const optionOf = (value) => [...document.querySelectorAll("#answer [name=option]")].find((radio) => radio.value === value);

async function open(link) {
  const dialog = document.getElementById("from-the-book");
  const entry = document.getElementById("opened-entry");
  const { value, disabled } = link.closest("label").querySelector("input");
  entry.replaceChildren();
  link.ariaBusy = "true";
  await htmx.ajax("GET", link.href, { source: entry, target: entry }).catch(() => refuse("The book could not be reached. Try again."));
  link.ariaBusy = null;
  if (!entry.firstElementChild) return;
  dialog.querySelector("[value=choose]").hidden = disabled;
  dialog.returnValue = "";
  // The wizard may have been redrawn meanwhile, so the option is looked up again.
  dialog.onclose = () => {
    if (dialog.returnValue !== "choose") return;
    optionOf(value)?.click();
    optionOf(value)?.focus();
  };
  dialog.showModal();
  entry.scrollTop = 0;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-entry]");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    if (!document.querySelector("[data-entry][aria-busy]")) open(link);
  }
  // A click on the backdrop.
  if (event.target.id === "from-the-book") event.target.close();
});
