// On the desk, one key presses a button of the item that has the focus, or else of the first that has such a button.

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (target.matches("[data-enter-sends]") && key === "Enter" && !event.shiftKey && !event.isComposing) {
    event.preventDefault();
    target.form.requestSubmit();
  }
  if (target.matches("input[data-enter-waits], [data-enter-waits] input") && key === "Enter") event.preventDefault();
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !/^[a-z]$/.test(key)) return;
  if (target.matches("input, textarea, select")) return;
  const item = target.closest(".inbox > li") ?? document.querySelector(".inbox > li:has([aria-keyshortcuts])");
  item?.querySelector(`[aria-keyshortcuts="${key}"]`)?.click();
});
