// Keeps what is typed into a form with `data-draft` through a reload or a live update, until the server has taken it.

const PREFIX = `draft ${document.body.dataset.user} `;
const FIELDS = "textarea[name], select[name], input[name]:not([type=hidden], [type=password])";

// Storage may be switched off or full. Drafts are a comfort, and must never stop a step.
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}

const keyOf = (form) => PREFIX + form.dataset.draft;
const isTick = (field) => field.type === "radio" || field.type === "checkbox";
const nameOf = (field) => (isTick(field) ? `${field.name}=${field.value}` : field.name);

function save(form) {
  const entries = [...form.querySelectorAll(FIELDS)].map((field) => [nameOf(field), isTick(field) ? field.checked : field.value]);
  attempt(() => localStorage.setItem(keyOf(form), JSON.stringify(Object.fromEntries(entries))));
}

function restore(form) {
  // A form that the server sent back refused already holds what was typed.
  if (form.querySelector(".alert, [aria-invalid], small.bad")) return save(form);
  const draft = attempt(() => JSON.parse(localStorage.getItem(keyOf(form))));
  if (!draft) return;
  form.dispatchEvent(new CustomEvent("draft-found", { bubbles: true, detail: draft }));
  for (const field of form.querySelectorAll(FIELDS)) {
    if (!(nameOf(field) in draft) || field.disabled) continue;
    field[isTick(field) ? "checked" : "value"] = draft[nameOf(field)];
    // A tick that comes back must not count unseen.
    if (field.checked && !field.defaultChecked) field.closest("details")?.setAttribute("open", "");
  }
  form.dispatchEvent(new Event("change", { bubbles: true }));
}

function forget(form) {
  if (form?.dataset?.draft) attempt(() => localStorage.removeItem(keyOf(form)));
}

function formsIn(root) {
  return [...(root.matches("form") ? [root] : root.querySelectorAll("form"))];
}

document.addEventListener("input", ({ target }) => target.form?.dataset.draft && save(target.form));
// One tick may move another. Text is left out here: it also fires `change` as its form is swapped away, after being sent.
document.addEventListener("change", ({ target }) => target.form?.dataset.draft && isTick(target) && save(target.form));
document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  const form = detail.requestConfig.elt;
  if (detail.xhr.status >= 300 || !form.dataset.draft) return;
  forget(form);
  // The reply was only a notice, so the form stays on the page.
  if (detail.xhr.getResponseHeader("HX-Retarget")) form.reset();
});
// A plain form leaves the page. If it comes back refused, `restore` saves it again.
document.addEventListener("submit", (event) => event.defaultPrevented || forget(event.target));
htmx.onLoad((root) => formsIn(root).filter((form) => form.dataset.draft).forEach(restore));
