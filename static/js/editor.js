// Moving and removing the rows of the playbook form. Their order on the page is the order that is saved.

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
    button.focus();
  });
  stub.append(undo);
  row.replaceWith(stub);
  undo.focus();
}

function reveal(element) {
  for (let fold = element?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

if (form) {
  let isUnsaved = "unsaved" in form.dataset;

  form.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-move], [data-remove]");
    if (!button) return;
    (button.dataset.move ? move : remove)(button.closest(".row"), button);
    isUnsaved = true;
  });
  form.addEventListener("input", ({ target }) => {
    isUnsaved = true;
    const echo = form.querySelector(`[data-echoes="${target.id}"]`);
    if (echo && target.value.trim()) echo.textContent = target.value;
  });
  form.addEventListener("htmx:load", ({ target }) => {
    if (target.matches(".row")) target.querySelector("input:not([type=hidden]), textarea, select").focus();
  });
  form.addEventListener("submit", () => (isUnsaved = false));
  addEventListener("hashchange", () => reveal(document.getElementById(location.hash.slice(1))));
  addEventListener("beforeunload", (event) => {
    if (isUnsaved) event.preventDefault();
  });
}
