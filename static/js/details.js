// An option's details field is fetched when the option is picked. With no connection, the copy in <noscript> serves.

export function revealDetails(option) {
  const copy = option.querySelector(".slot > noscript");
  if (copy) copy.parentElement.innerHTML = copy.textContent;
}

export function fetchDetailsSafely(form) {
  form.addEventListener("htmx:afterRequest", ({ target }) => target.matches(".option input") && revealDetails(target.closest(".option")));
  // A field that is already there may hold text.
  form.addEventListener("htmx:beforeSwap", (event) => {
    if (event.target.matches(".slot:has(textarea)")) event.preventDefault();
  });
}
