// What was entered and has not reached the server, kept in this browser until it has.

import { _ } from "./words.js";
import { revealDetails } from "./details.js";

const PREFIX = "askback-unsaved:";
const KEPT_MS = 30 * 24 * 3600 * 1000;
const ours = `${PREFIX}${document.querySelector("[data-session]")?.dataset.session}:`;

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const isOption = (field) => field.type === "radio" || field.type === "checkbox";
const fieldsOf = (part) => [...part.querySelectorAll(":is(input, textarea, select)[name]:not([type=hidden], [type=file], [name$=-secret])")];
const filledIn = (part) => fieldsOf(part).filter((field) => (isOption(field) ? field.checked : field.value));
const valuesOf = (part) => filledIn(part).map(({ name, value }) => [name, value]);
const wordsOf = (field) => (isOption(field) ? field.parentElement.querySelector(".option-label").textContent : field.value);
export const seenField = (part) => part.querySelector("input[name^=seen-]");

// Storage can be full or forbidden. Then this gives undefined, and the page goes on without it.
function withStorage(use) {
  try {
    return use(localStorage) ?? true;
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function keep(part) {
  const copy = { at: Date.now(), seen: seenField(part).value, values: valuesOf(part), title: part.dataset.title, words: filledIn(part).filter((field) => !field.closest(".zone, .option:not(:has(> label :checked)) .edit")).map(wordsOf) };
  return withStorage((storage) => storage.setItem(ours + part.dataset.part, JSON.stringify(copy)));
}

export const forget = (name) => withStorage((storage) => storage.removeItem(ours + name));

function copies() {
  const found = new Map();
  withStorage((storage) => {
    for (const key of Object.keys(storage).filter((each) => each.startsWith(PREFIX))) {
      const copy = JSON.parse(storage.getItem(key));
      if (Date.now() - copy.at > KEPT_MS) storage.removeItem(key);
      else if (key.startsWith(ours)) found.set(key.slice(ours.length), copy);
    }
  });
  return found;
}

function fill(part, { values }) {
  const has = (name, value) => values.some((pair) => pair[0] === name && (value === undefined || pair[1] === value));
  for (const option of part.querySelectorAll(".option")) {
    const input = option.querySelector("input");
    input.checked = has(input.name, input.value);
    if (input.checked || has(input.id.replace("-", "-details-"))) revealDetails(option);
  }
  for (const field of fieldsOf(part).filter((each) => !isOption(each))) field.value = new Map(values).get(field.name) ?? "";
  part.dispatchEvent(new Event("input", { bubbles: true }));
}

// The draft has moved on since this copy was made, so neither may replace the other unasked.
function offer(part, copy) {
  const button = (textContent, act) => element("button", { type: "button", className: "button small", textContent, onclick: () => (box.remove(), act()) });
  const box = element(
    "div",
    { className: "notice warning stack" },
    element("p", {}, _("This was changed in another window. What you entered here earlier was not saved:")),
    element("p", { className: "typed", dir: "auto" }, copy.words.join("\n") || _("(nothing)")),
    element("div", { className: "cluster" }, button(_("Use it"), () => fill(part, copy)), button(_("Discard it"), () => forget(part.dataset.part))),
  );
  part.append(box);
}

export function restore(form) {
  const kept = copies();
  for (const part of form.querySelectorAll("[data-part]")) {
    const copy = kept.get(part.dataset.part);
    if (!copy) continue;
    const isShown = JSON.stringify(copy.values) === JSON.stringify(valuesOf(part));
    (isShown || copy.seen === seenField(part).value ? fill : offer)(part, copy);
    if (!isShown) for (let box = part.closest("details"); box; box = box.parentElement.closest("details")) box.open = true;
  }
}

// On a closing page, less what it already shows.
export function showLeftovers(section) {
  const shown = [...document.querySelectorAll(".picks span, .typed")].map((each) => each.textContent.trim());
  for (const [name, { title, words }] of copies()) {
    if (words.every((each) => shown.includes(each.trim()))) {
      forget(name);
      continue;
    }
    section.querySelector("dl").append(element("div", {}, element("dt", { dir: "auto" }, title), element("dd", { className: "typed", dir: "auto" }, words.join("\n"))));
    section.hidden = false;
  }
}
