// Saves each part of the form as it changes, and says why when it cannot.

import { _ } from "./words.js";
import { forget, keep, restore, seenField } from "./unsaved.js";

const PAUSE_MS = 300;
const RETRY_MS = 3000;
const TIMEOUT_MS = 15000;
const KEEPALIVE_BYTES = 60000;
const UNREACHABLE = 0;
const ANSWERED = 409;
export const REASONS = {
  [UNREACHABLE]: _("there is no connection"),
  401: _("you have been signed out. Sign in again in another tab, or submit and sign in then"),
  403: _("your sign-in has changed, or this was handed to someone else"),
  404: _("this link is no longer valid"),
  [ANSWERED]: _("these questions have already been answered"),
  413: _("it is too long"),
};
// After any other failure, submitting would only lead to an error page.
const SUBMITS_AFTER = [200, 401, 403, ANSWERED];

// A framed page goes without cookies.
const cookieToken = () => (window === top ? document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] : undefined);
const firstToken = cookieToken();

// Without any file.
export function fieldsOfParts(form, names) {
  // Signing in again, in any tab, changes the token.
  if (cookieToken() && cookieToken() !== firstToken) form.elements.csrfmiddlewaretoken.value = cookieToken();
  const partOf = (name, value) => (name === "part" ? value : name.replace(/^seen-/, "").split("-")[0]);
  const isSent = ([name, value]) => ["csrfmiddlewaretoken", "round"].includes(name) || names.includes(partOf(name, value));
  return [...new FormData(form)].filter((pair) => typeof pair[1] === "string" && isSent(pair));
}

export function keepDrafts(form, status, warning) {
  const unsaved = new Set();
  const partNamed = (name) => form.querySelector(`[data-part="${name}"]`);
  let timer;
  let saving = Promise.resolve();
  let isKept = true;
  let submitting = "no";

  async function post(body) {
    try {
      const keepalive = body.toString().length < KEEPALIVE_BYTES;
      const options = { method: "POST", body, keepalive, headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(TIMEOUT_MS) };
      const response = await fetch(form.dataset.drafts, options);
      return { code: response.status, fingerprints: response.ok && (await response.json()) };
    } catch {
      return { code: UNREACHABLE };
    }
  }

  function warn(code, what) {
    const kept = isKept ? _("What you entered is kept in this browser") : _("Keep this page open");
    const text = `${what}: ${REASONS[code] ?? _("Askback cannot save right now")}. ${kept}.`;
    if (warning.textContent !== text) warning.replaceChildren(Object.assign(document.createElement("p"), { className: "notice warning", textContent: text }));
  }

  async function save(what = _("Not saved")) {
    const names = [...unsaved];
    unsaved.clear();
    const { code, fingerprints } = await post(new URLSearchParams(fieldsOfParts(form, names).filter(([name]) => !/-(secret|sealed)$/.test(name))));
    const isHeldBack = warning.textContent.startsWith(_("Not sent"));
    if (!fingerprints) {
      names.forEach((name) => unsaved.add(name));
      warn(code, isHeldBack ? _("Not sent") : what);
      if (code !== ANSWERED) saveAfter(RETRY_MS);
      return code;
    }
    for (const name of names) {
      seenField(partNamed(name)).value = fingerprints[name];
      unsaved.has(name) ? keep(partNamed(name)) : forget(name);
    }
    warning.replaceChildren();
    if (status && !unsaved.size) status.textContent = isHeldBack ? _("Draft saved. You can submit now.") : _("Draft saved.");
    return code;
  }

  // One at a time, or an older save could land last.
  const queue = (task) => (saving = saving.then(task));

  function saveAfter(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => queue(() => (unsaved.size || warning.textContent) && save()), delay);
  }

  form.addEventListener("input", ({ target }) => {
    const part = target.closest("[data-part]");
    if (!part || target.matches("[name$=-secret], [type=file]")) return;
    unsaved.add(part.dataset.part);
    isKept = keep(part);
    if (status) status.textContent = "";
    saveAfter(PAUSE_MS);
  });

  // Saving first shows that the server is there, before the page is given up.
  form.addEventListener("submit", async (event) => {
    if (submitting === "now" || event.defaultPrevented) return;
    event.preventDefault();
    if (submitting === "soon") return;
    submitting = "soon";
    const code = await queue(() => save(_("Not sent")));
    submitting = "now";
    if (SUBMITS_AFTER.includes(code)) form.requestSubmit(event.submitter);
    submitting = "no";
  });

  addEventListener("online", () => saveAfter(0));
  document.addEventListener("visibilitychange", () => unsaved.size && queue(() => save()));
  restore(form);
}
