// Conveniences for the answering form. The server enforces every rule without them.

import { guessZones, pickDates, showLocalTimes } from "./dates.js";
import { fetchDetailsSafely } from "./details.js";
import { keepDrafts } from "./drafts.js";
import { rankByMoving } from "./ranking.js";
import { keepPastedLines } from "./secrets.js";
import { isPlain, stepInPlace } from "./steps.js";
import { talkInPlace } from "./talk.js";
import { showLeftovers } from "./unsaved.js";

const form = document.getElementById("answers");
const OPTIONS = ".option > label > input";
const isTextField = (element) => element.matches("textarea, select, input[type=text], input[type=password]");
const optionsOf = (question) => [...question.querySelectorAll(OPTIONS)];

function showApplicableQuestions() {
  for (const condition of form.querySelectorAll("[data-shown-by]")) {
    const triggers = condition.dataset.shownBy.split(" ").map((id) => document.getElementById(id));
    const applies = triggers.some((input) => input && (input.type === "text" ? input.value : input.checked) && !input.closest("[hidden]"));
    condition.closest(".question-card, .detected").hidden = !applies && !condition.closest(".invalid");
  }
}

function untickConflicts(input) {
  if (input.type !== "checkbox" || !input.checked) return;
  for (const other of optionsOf(input.closest(".question"))) {
    if (other !== input && ("exclusive" in input.dataset || "exclusive" in other.dataset)) other.checked = false;
  }
}

function clearQuestion(question) {
  optionsOf(question).forEach((input) => (input.checked = false));
  question.querySelectorAll(".details textarea, .rank input").forEach((field) => (field.value = ""));
  question.dispatchEvent(new Event("input", { bubbles: true }));
}

// Digits go to the question in focus, or else to the first that has no answer.
function questionForDigits() {
  const questions = [...form.querySelectorAll(".question")].filter((each) => each.offsetParent && each.querySelector(OPTIONS));
  const focused = document.activeElement.closest(".question");
  return questions.includes(focused) ? focused : questions.find((each) => !each.querySelector(":checked"));
}

function markQuestionForDigits() {
  const current = questionForDigits();
  form.querySelectorAll(".question").forEach((each) => each.classList.toggle("takes-digits", each === current));
}

function onKey(event) {
  // Safari reports the Enter that ends a composition only through this key code.
  if (event.isComposing || event.keyCode === 229) {
    if (event.key === "Enter") event.preventDefault();
  } else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    form.requestSubmit(document.getElementById("submit"));
  } else if (/^[1-9]$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && !isTextField(event.target)) {
    const input = questionForDigits()?.querySelectorAll(OPTIONS)[event.key - 1];
    input?.focus();
    input?.click();
  }
}

function refresh() {
  guessZones(form);
  showApplicableQuestions();
  markQuestionForDigits();
}

// An editor's preview shares its page with other forms, and saves nothing.
const isPreview = form?.hasAttribute("data-preview");

if (form) (isPreview ? form : document).addEventListener("keydown", onKey);

if (form?.dataset.drafts) {
  stepInPlace(form, refresh);
  keepDrafts(form, document.getElementById("draft-status"), document.getElementById("unsaved"));
  talkInPlace(form, refresh);
  fetchDetailsSafely(form);
}

// A page that answered a post, as when the database was down, can then be reloaded and gone back to.
if (document.querySelector("[data-session]")) history.replaceState(null, "", location.href);

// After a hand-over, the server no longer tells this page anything.
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (!target.matches("#live > [data-live]") || detail.xhr.status !== 403) return;
  document.querySelector("[data-taken-away]").hidden = false;
  target.remove();
});

showLocalTimes();
document.addEventListener("htmx:afterSettle", showLocalTimes);

document.querySelectorAll("#leftovers").forEach(showLeftovers);

if (form?.dataset.drafts || isPreview) {
  form.addEventListener("input", ({ target }) => {
    untickConflicts(target);
    refresh();
  });
  pickDates(form);
  rankByMoving(form);
  keepPastedLines(form);
  form.addEventListener("focusin", markQuestionForDigits);
  form.addEventListener("htmx:afterSettle", refresh);
  form.addEventListener("click", (event) => {
    if (!event.target.closest("[name=clear]") || !isPlain(event.target.closest(".question"))) return;
    event.preventDefault();
    clearQuestion(event.target.closest(".question"));
  });
  document.getElementById("error-summary")?.focus();
  document.getElementById(location.hash.slice(1))?.closest("details")?.setAttribute("open", "");
  refresh();
}
