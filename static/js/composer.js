// Adds choices to the event composer.

function addChoice(form) {
  const total = form.elements["choices-TOTAL_FORMS"];
  if (Number(total.value) >= Number(form.elements["choices-MAX_NUM_FORMS"].value)) return;
  const template = form.querySelector("#new-choice");
  template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll("__prefix__", total.value));
  total.value = Number(total.value) + 1;
  return template.previousElementSibling;
}

document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add-choice]")) addChoice(target.form)?.querySelector("input").focus();
});

// A draft may have more choices than the page came with.
document.addEventListener("draft-found", ({ target: form, detail: draft }) => {
  const total = form.elements["choices-TOTAL_FORMS"];
  const needed = Math.max(...Object.keys(draft).map((name) => Number(name.match(/^choices-(\d+)-/)?.[1] ?? 0))) + 1;
  while (total && Number(total.value) < needed && addChoice(form));
});
