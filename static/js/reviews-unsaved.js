// What an analyst enters in a form marked data-keep stays in this tab until Askback says that it has saved it.

const analyst = document.querySelector("[data-analyst]").dataset.analyst;
const nameOf = (form) => `askback-unsaved-${analyst}-${form.getAttribute("hx-post").split("?")[0]}`;
const fieldsOf = (form) => [...form.querySelectorAll("input:not([type=hidden]), select, textarea")];
const stateOf = (field) => (field.matches("[type=radio], [type=checkbox]") ? "checked" : "value");

function keep(form) {
  sessionStorage.setItem(nameOf(form), JSON.stringify(fieldsOf(form).map((field) => [field.id, field[stateOf(field)]])));
  sayIfUnsaved(form);
}

function restore(form) {
  const kept = new Map(JSON.parse(sessionStorage.getItem(nameOf(form))));
  for (const field of fieldsOf(form)) if (kept.has(field.id)) field[stateOf(field)] = kept.get(field.id);
  // Back brings a saved note into its field again, and so does a save whose answer was lost.
  const { note } = form.elements;
  const saved = [...document.querySelectorAll("[data-own-note]")].map((each) => each.textContent);
  if (note && saved.includes(note.value.trim())) forget(form);
  sayIfUnsaved(form);
}

function forget(form) {
  const { note } = form.elements;
  if (!note) return sessionStorage.removeItem(nameOf(form));
  note.value = "";
  keep(form); // The question at fault stays chosen.
}

function sayIfUnsaved(form) {
  form.querySelector("[data-unsaved]")?.toggleAttribute("hidden", !form.elements.note.value.trim());
}

document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-keep]")) keep(target.form);
});
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-keep] [data-cancel]")) forget(target.closest("form"));
}, { capture: true }); // Before the form is taken away.
document.addEventListener("htmx:beforeOnLoad", ({ target, detail: { xhr } }) => {
  if (target.matches("[data-keep]") && xhr.status === 200 && xhr.getResponseHeader("HX-Redirect")) forget(target);
});

const restoreAll = () => document.querySelectorAll("[data-keep]").forEach(restore);
restoreAll();
addEventListener("pageshow", restoreAll);
document.addEventListener("htmx:afterSwap", restoreAll);
