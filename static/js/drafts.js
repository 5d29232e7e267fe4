// Saves each part of the form as it changes. Only changed parts are sent, so two devices do not undo each other.

const PAUSE_MS = 300;
const RETRY_MS = 3000;

export function keepDrafts(form, status) {
  const unsaved = new Set();
  let timer;
  let saving = Promise.resolve();

  function takeUnsaved() {
    const parts = [...unsaved];
    unsaved.clear();
    const body = new URLSearchParams();
    for (const [name, value] of new FormData(form)) {
      if (name === "csrfmiddlewaretoken" || parts.includes(name === "part" ? value : name.split("-")[0])) body.append(name, value);
    }
    return { parts, body };
  }

  async function save() {
    if (!unsaved.size) return;
    const { parts, body } = takeUnsaved();
    const response = await fetch(form.dataset.drafts, { method: "POST", body }).catch(() => null);
    status.textContent = response?.ok ? "Draft saved." : "Draft not saved yet. Trying again.";
    if (!response?.ok) {
      parts.forEach((part) => unsaved.add(part));
      saveAfter(RETRY_MS);
    }
  }

  function saveAfter(delay) {
    clearTimeout(timer);
    // One at a time, or an older save could land last.
    timer = setTimeout(() => (saving = saving.then(save)), delay);
  }

  function saveOnLeaving() {
    if (unsaved.size) navigator.sendBeacon(form.dataset.drafts, takeUnsaved().body);
  }

  form.addEventListener("input", ({ target }) => {
    const part = target.closest("[data-part]");
    if (!part) return;
    unsaved.add(part.dataset.part);
    status.textContent = "";
    saveAfter(PAUSE_MS);
  });
  form.addEventListener("submit", (event) => event.defaultPrevented || unsaved.clear());
  addEventListener("beforeunload", saveOnLeaving);
  document.addEventListener("visibilitychange", saveOnLeaving);
}
