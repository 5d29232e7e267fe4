// The rows of the playbook form. Their order on the page is the order that is saved.

const form = document.getElementById("editor");

function move(row, button) {
  // The neighbour moves instead of the row, so the button keeps the focus.
  const isUp = button.dataset.move === "up";
  const neighbour = isUp ? row.previousElementSibling : row.nextElementSibling;
  if (neighbour) row[isUp ? "after" : "before"](neighbour);
  button.scrollIntoView({ block: "nearest" });
}

function remove(row, button) {
  const stub = Object.assign(document.createElement("li"), { className: "removed-row", textContent: `The ${button.dataset.remove} is removed. ` });
  const undo = Object.assign(document.createElement("button"), { type: "button", className: "link-button", textContent: "Undo" });
  undo.addEventListener("click", () => {
    stub.replaceWith(row);
    offerAnswers();
    button.focus();
  });
  stub.append(undo);
  row.replaceWith(stub);
  undo.focus();
}

function reveal(element) {
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

const suits = (part, kind) => part.dataset.kinds.split(" ").includes(kind);

function showFieldsFor(select) {
  for (const part of select.closest(".question-row").querySelectorAll("[data-kinds]")) {
    part.hidden = !suits(part, select.value) || (part.dataset.except ?? "").split(" ").includes(select.value);
  }
}

// A condition can name any choice that is on the page, saved or not. A question's must belong to an earlier question.
function offerAnswers() {
  const typed = (row, name) => document.getElementById(`id_${row.id}-${name}`).value.trim();
  const questions = [...form.querySelectorAll(".question-row")];
  const answers = questions.map((question) => {
    if (!suits(question.querySelector("fieldset[data-kinds]"), typed(question, "question_type"))) return [];
    const name = typed(question, "header") || typed(question, "id") || typed(question, "question");
    const choices = [...question.querySelectorAll(".choice-row")].filter((choice) => typed(choice, "label"));
    return choices.map((choice) => [`${name}: ${typed(choice, "label")}`, choice.id]);
  });
  for (const select of form.querySelectorAll(".condition-row select")) {
    const [picked, position] = [select.value, questions.indexOf(select.closest(".question-row"))];
    const offered = answers.flatMap((each, n) => each.filter(([, id]) => position < 0 || n < position || id === picked));
    if (picked && !offered.some(([, id]) => id === picked)) offered.push(["An answer that is no longer offered", picked]);
    select.replaceChildren(select.options[0], ...offered.map(([label, id]) => new Option(label, id)));
    select.value = picked;
  }
}

if (form) {
  let isUnsaved = "unsaved" in form.dataset;

  form.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-move], [data-remove]");
    if (!button) return;
    (button.dataset.move ? move : remove)(button.closest(".row"), button);
    isUnsaved = true;
    offerAnswers();
  });
  form.addEventListener("input", ({ target }) => {
    isUnsaved = true;
    if (target.name.endsWith("-question_type")) showFieldsFor(target);
    if (/-(label|header|id|question|question_type)$/.test(target.name)) offerAnswers();
    const echo = form.querySelector(`[data-echoes="${target.id}"]`);
    if (echo && target.value.trim()) echo.textContent = target.value;
  });
  form.addEventListener("htmx:load", ({ target }) => {
    if (!target.matches(".row")) return;
    offerAnswers();
    target.querySelector("input:not([type=hidden]), textarea, select").focus();
  });
  offerAnswers();
  form.addEventListener("submit", () => (isUnsaved = false));
  addEventListener("hashchange", () => reveal(document.getElementById(location.hash.slice(1))));
  addEventListener("beforeunload", (event) => {
    if (isUnsaved) event.preventDefault();
  });
}
