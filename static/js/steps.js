// Adding a row, uploading a file and the like, without leaving the page. The server draws the question anew.

import { _ } from "./words.js";
import { fieldsOfParts, REASONS } from "./drafts.js";

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const CONTROLS = "input:not([type=hidden]), select, textarea";

// Whether a script can clear it alone.
export const isPlain = (question) => !question.querySelector(".schema, [name$=-secret]");

// Only XMLHttpRequest reports how much has been sent.
function post(url, body, onprogress) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = onprogress;
    request.onloadend = () => resolve(request);
    request.open("POST", url);
    request.setRequestHeader("HX-Request", "true");
    request.send(body);
  });
}

export function stepInPlace(form, refresh) {
  let queue = Promise.resolve();
  let waiting = 0;
  let heldBack;

  const complain = (id, textContent) => document.getElementById(`${id}-about`).append(element("p", { className: "error-text", role: "alert", textContent }));

  async function redraw(id, extra, onprogress) {
    const body = new FormData();
    for (const [name, value] of [...fieldsOfParts(form, [id]), ...extra]) body.append(name, value);
    const old = document.getElementById(id);
    const locked = [...old.querySelectorAll(`${CONTROLS}, button`)];
    // What was typed meanwhile would be lost with the old fields.
    const { status, responseText } = await whileLocked(locked, () => post(form.getAttribute("action"), body, onprogress));
    const drawn = status === 200 && new DOMParser().parseFromString(responseText, "text/html").getElementById(id);
    if (!drawn) return [_("That did not go through: {why}.", { why: REASONS[status] ?? _("Askback cannot save right now") })];
    const refusals = [...drawn.querySelectorAll(".error-text")].map((each) => (each.remove(), each.textContent));
    old.replaceWith(drawn);
    htmx.process(drawn);
    refresh();
    // A save that was on its way may land after this one.
    drawn.dispatchEvent(new Event("input", { bubbles: true }));
    return refusals;
  }

  async function whileLocked(controls, task) {
    controls.forEach((each) => (each.disabled = true));
    return task().finally(() => controls.forEach((each) => (each.disabled = false)));
  }

  function enqueue(id, task) {
    waiting += 1;
    queue = queue.then(async () => {
      const refusals = await task();
      refusals.forEach((each) => complain(id, each));
      waiting -= 1;
      if (refusals.length) heldBack = undefined;
      if (!waiting && heldBack) form.requestSubmit(heldBack);
    });
  }

  form.addEventListener("click", (event) => {
    const button = event.target.closest("[name=step], [name=clear]");
    const question = button?.closest(".question");
    if (!button || (button.name === "clear" && isPlain(question))) return;
    event.preventDefault();
    const [, step, target] = button.value.split(" ");
    const near = step === "add" ? target : (button.closest(".group, .question").id);
    enqueue(question.id, async () => {
      const refusals = await redraw(question.id, [[button.name, button.value]]);
      const place = document.getElementById(near);
      const added = step === "add" && [...place.querySelectorAll(":scope > .schema-row")].at(-1);
      ((added || (!place.matches(".group") && place))?.querySelector?.(CONTROLS) ?? place).focus();
      return refusals;
    });
  });

  form.addEventListener("change", ({ target }) => {
    if (target.type !== "file") return;
    const { id } = target.closest(".question");
    const files = [...target.files];
    target.value = "";
    enqueue(id, async () => {
      const refusals = [];
      for (const file of files) {
        if (file.size > target.dataset.mostBytes) {
          refusals.push(_("“{name}” was not added, because it is too large.", { name: file.name }));
          continue;
        }
        const bar = element("progress", { ariaLabel: _("Uploading {name}", { name: file.name }) });
        document.getElementById(id).append(bar);
        const extra = [["step", `${id} upload`], [target.name, file]];
        refusals.push(...(await redraw(id, extra, ({ loaded, total }) => (bar.value = loaded / total))));
        bar.remove();
      }
      if (document.activeElement === document.body) document.getElementById(target.id).focus({ preventScroll: true });
      return refusals;
    });
  });

  // Submitting waits for an upload, or the answers would go without the file.
  form.addEventListener("submit", (event) => {
    heldBack = waiting ? event.submitter : undefined;
    if (waiting) event.preventDefault();
  });
}
