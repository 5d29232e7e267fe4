// Reviewing by keyboard. Each key works a control that is on the page, marked with data-key.

const FIELDS = "input:not([type=hidden]), select, textarea";
const KEYS_OFF = "askback-keys-off";
const all = (selector) => [...document.querySelectorAll(selector)];
const dialog = document.querySelector("#keys");

function moveAmong(elements, step) {
  const here = elements.findIndex((element) => element.closest("li").contains(document.activeElement));
  elements.at(here < 0 ? 0 : (here + step) % elements.length)?.focus();
}

function press(key) {
  const rows = all("[data-row]");
  const controls = all("[data-key]").filter((control) => control.dataset.key === key);
  if (rows.length && (key === "j" || key === "k")) moveAmong(rows, key === "j" ? 1 : -1);
  else if (key === "x") document.activeElement.closest("li")?.querySelector(".expander")?.click();
  else if (!controls.length) return false;
  else if (key === "c") moveAmong(controls, 1);
  else if (controls[0].matches("a, button")) controls[0].click();
  else (controls[0].querySelector(FIELDS) ?? controls[0]).focus();
  return true;
}

function expand(button, isOpen) {
  const preview = document.getElementById(button.getAttribute("aria-controls"));
  preview.hidden = !isOpen;
  button.setAttribute("aria-expanded", isOpen);
  if (isOpen && preview.querySelector("[data-loading]")) htmx.trigger(button, "expand");
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.isComposing || dialog?.open) return;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (key === "Enter") target.form?.querySelector("[data-save]")?.click();
  } else if (target.matches(FIELDS)) {
    if (key === "Escape") target.blur();
  } else if (!(event.repeat && /\d/.test(key)) && !localStorage.getItem(KEYS_OFF) && press(key)) {
    event.preventDefault(); // A digit held down would judge sessions unseen, so it counts once.
  }
});

document.addEventListener("click", (event) => {
  const { target } = event;
  if (target.closest("[data-show-keys]")) dialog.showModal();
  if (target.matches(".expander")) expand(target, target.getAttribute("aria-expanded") === "false");
  const slot = target.matches("[data-cancel]") && target.closest(".correction-slot");
  if (slot) {
    event.preventDefault();
    slot.closest("li").querySelector("[data-key=c]").focus();
    slot.replaceChildren();
  }
});

// One correction at a time, since the forms share their IDs.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.target.matches(".correction-slot")) all(".correction-slot").forEach((slot) => slot.replaceChildren());
});
document.addEventListener("htmx:afterSettle", ({ target }) => {
  target.closest(".correction-slot")?.querySelector(FIELDS)?.focus();
});
// A row whose preview did not come closes again, and asks anew when it is next opened.
document.addEventListener("htmx:afterRequest", ({ target, detail }) => {
  if (target.matches(".expander") && !detail.successful) expand(target, false);
});

for (const toggle of all("[data-keys-enabled]")) {
  toggle.checked = !localStorage.getItem(KEYS_OFF);
  toggle.addEventListener("change", () => localStorage.setItem(KEYS_OFF, toggle.checked ? "" : "1"));
}

for (const panel of all("[data-narrow-closed]")) {
  const wide = matchMedia("(min-width: 60.01rem)");
  const fit = () => (panel.open = wide.matches || Boolean(panel.querySelector(".is-set")));
  wide.addEventListener("change", fit);
  fit();
}

// Blank filters stay out of the address.
document.querySelector(".filters")?.addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of [...formData]) if (!value) formData.delete(name);
});
