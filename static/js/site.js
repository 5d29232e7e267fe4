// Behaviour that every page shares.

import { _ } from "./words.js";

document.documentElement.classList.add("scripted");

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  const code = button.parentElement.querySelector("code");
  getSelection().selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent);
    button.textContent = _("Copied");
  } catch {
    button.textContent = _("Selected"); // Browsers offer the clipboard to https and localhost only.
  }
});

// A browser opens about six connections to a host, so a tab in the background must not hold one to wait.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (document.hidden && event.target.matches("[data-live]")) event.preventDefault();
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) document.querySelectorAll("[data-live]").forEach((poller) => htmx.trigger(poller, "htmx:abort"));
});
