// Makes "Ask about this" and the own-words box work in place. Without it they are ordinary form buttons.

import { _ } from "./words.js";

const composerOf = (element) => element.closest(".composer");

export function talkInPlace(form, refresh) {
  const sent = new WeakMap();

  // Enter sends, as in a chat. Stopping the event keeps Ctrl+Enter from submitting the whole form.
  form.addEventListener("keydown", (event) => {
    const composer = event.target.matches("textarea") && composerOf(event.target);
    if (!composer || event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    event.stopPropagation();
    composer.querySelector("button").click();
  });

  form.addEventListener("click", ({ target }) => {
    const box = target.closest(".ask > summary")?.parentElement;
    if (box && !box.open) requestAnimationFrame(() => box.querySelector("textarea").focus());
  });

  form.addEventListener("input", ({ target }) => target.closest(".question")?.querySelectorAll(".heard, .proposal").forEach((mark) => mark.remove()));

  form.addEventListener("htmx:beforeRequest", ({ target }) => {
    const composer = composerOf(target);
    if (!composer) return;
    sent.set(composer, composer.querySelector("textarea").value);
    composer.parentElement.querySelector(".error-text")?.remove();
  });

  // A proposal's button has left the page by now, so its event comes from the body.
  document.addEventListener("talked", ({ target, detail }) => {
    const composer = composerOf(target);
    const anchor = document.getElementById(detail.anchor);
    form.querySelectorAll(".detected:has(.heard, .bubble, .proposal)").forEach((detected) => (detected.open = true));
    if (composer) {
      const box = composer.querySelector("textarea");
      // Whatever was typed while the reply was on its way stays.
      if (box.value.startsWith(sent.get(composer))) box.value = box.value.slice(sent.get(composer).length);
      box.dispatchEvent(new Event("input", { bubbles: true }));
    } else {
      (anchor.querySelector(":checked") ?? anchor.querySelector("input:not([type=hidden]), textarea"))?.focus();
    }
    refresh();
    anchor.scrollIntoView({ block: "nearest" });
  });

  form.addEventListener("htmx:afterRequest", ({ target, detail: { xhr } }) => {
    const composer = composerOf(target);
    if (!composer || (xhr.status >= 200 && xhr.status < 300)) return;
    // A refusal is a whole page, for browsers with no script. Its notice says why.
    const page = new DOMParser().parseFromString(xhr.responseText, "text/html");
    const notice = page.querySelector("main .notice") ?? page.querySelector(".card > h1");
    const reason = (notice?.querySelector("h2") ?? notice)?.textContent ?? _("That could not be sent. Please try again.");
    composer.after(Object.assign(document.createElement("p"), { className: "error-text", role: "alert", textContent: reason }));
  });
}
