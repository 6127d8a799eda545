// Keeps what is typed into any form until the server has it: through a reload, a live update or a new sign-in.
// A draft holds only the fields that were changed, each with what the server had in it then.

import { forget, keep, recall } from "./storage.js";

const FIELDS = "textarea[name], select[name], input[name]:not([type=hidden], [type=password], [type=file], [name=''])";
// For each form that this page has had: whether it opened empty, and so needs no mark for what is typed in it.
const opened = new Map();
const typedHere = new Set();
const asSent = new WeakMap();

const nameOf = (form) => `draft ${form.dataset.draft ?? form.getAttribute("action") ?? location.pathname}`;
const keepsDrafts = (form) => document.body.dataset.user && form?.getAttribute("method") === "post";
const fieldsOf = (form, name) => [...form.querySelectorAll(FIELDS)].filter((field) => !name || field.name === name);
const isTick = (field) => field.type === "radio" || field.type === "checkbox";
const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

function valuesIn(form) {
  const data = new FormData(form);
  return Object.fromEntries(fieldsOf(form).map(({ name }) => [name, JSON.stringify(data.getAll(name))]));
}

function valuesServedIn(form) {
  const untouched = form.cloneNode(true);
  untouched.reset();
  return valuesIn(untouched);
}

function fill(form, name, typed) {
  const values = JSON.parse(typed);
  for (const field of fieldsOf(form, name).filter(({ disabled }) => !disabled)) {
    if (isTick(field)) field.checked = values.includes(field.value);
    else if (field.value !== values[0]) field.value = values[0] ?? "";
    // What comes back must not count unseen.
    if (!isTick(field) || field.checked) field.closest("details")?.setAttribute("open", "");
  }
}

function save(form) {
  const { fields: before = {}, older = {} } = recall(nameOf(form)) ?? {};
  const served = valuesServedIn(form);
  const fields = Object.entries(valuesIn(form)).map(([name, typed]) => [name, { typed, was: before[name]?.was ?? served[name] }]);
  keep(nameOf(form), { fields: Object.fromEntries(fields.filter(([, { typed, was }]) => typed !== was)), older });
  typedHere.add(nameOf(form));
}

function restore(form) {
  const draft = recall(nameOf(form));
  if (!opened.has(nameOf(form))) opened.set(nameOf(form), !draft);
  const isAnotherTabs = opened.get(nameOf(form)) && !typedHere.has(nameOf(form));
  // A form that the server sent back refused already holds what was typed.
  if (!draft || isAnotherTabs || form.querySelector("[role=alert], [aria-invalid], small.bad")) return;
  form.dispatchEvent(new CustomEvent("draft-found", { bubbles: true, detail: draft.fields }));
  const served = valuesServedIn(form);
  for (const [name, { typed, was }] of Object.entries(draft.fields)) {
    if (served[name] === was) {
      fill(form, name, typed);
      continue;
    }
    // The server has newer text than the draft began from. That stays in the field, and the draft is offered beside it.
    if (name in served && served[name] !== typed) draft.older[name] = typed;
    delete draft.fields[name];
    keep(nameOf(form), draft);
  }
  if (Object.keys(draft.older).length || (Object.keys(draft.fields).length && !opened.get(nameOf(form)))) mark(form, draft);
  form.dispatchEvent(new Event("change", { bubbles: true }));
}

function mark(form, { older }) {
  const banner = copyOf("draft-mark");
  for (const [name, typed] of Object.entries(older)) {
    const offer = copyOf("older-draft");
    const [field] = fieldsOf(form, name);
    offer.querySelector("b").textContent = (field?.closest("fieldset.entry")?.querySelector("legend") ?? field?.labels[0])?.textContent ?? name;
    offer.querySelector("p").textContent = JSON.parse(typed).join(", ") || "(nothing)";
    offer.querySelector("button").value = name;
    banner.append(offer);
  }
  form.querySelector(".draft")?.remove();
  form.prepend(banner);
}

function drop(form) {
  forget(nameOf(form));
  opened.set(nameOf(form), true);
  typedHere.delete(nameOf(form));
  form.querySelector(".draft")?.remove();
  form.reset();
}

document.addEventListener("click", ({ target }) => {
  const { form } = target;
  if (target.matches("[data-drop-draft]")) {
    drop(form);
    form.dispatchEvent(new Event("change", { bubbles: true }));
  } else if (target.matches("[data-use-draft]")) {
    const { older } = recall(nameOf(form));
    fill(form, target.value, older[target.value]);
    delete older[target.value];
    target.closest(".suggestion").remove();
    save(form);
  }
});

document.addEventListener("input", ({ target }) => target.matches(FIELDS) && keepsDrafts(target.form) && save(target.form));
// One tick may move another. Text is left out here: it also fires `change` as its form is swapped away, after being sent.
document.addEventListener("change", ({ target }) => isTick(target) && keepsDrafts(target.form) && save(target.form));
document.addEventListener("sending", ({ target: form }) => asSent.set(form, new FormData(form)));
document.addEventListener("done", ({ detail: form }) => {
  // Whatever was typed on while the form was on its way has not reached the server.
  const sent = (field) => asSent.get(form).get(field.name) ?? "";
  const typedOn = fieldsOf(form)
    .filter((field) => field.matches("textarea") && field.value !== sent(field))
    .map((field) => [field, field.defaultValue ? field.value : field.value.replace(sent(field), "").trimStart()]);
  drop(form);
  for (const [field, text] of typedOn) field.value = text;
  if (typedOn.length) save(form);
});

htmx.onLoad((root) => [root, ...root.querySelectorAll("form")].filter((form) => form.matches("form") && keepsDrafts(form)).forEach(restore));
