// The browser's calendar beside a date's text field, which stays free to take "3 March 2027".

export function pickDates(form) {
  const fieldOf = (calendar) => calendar.closest(".formatted").querySelector("input[type=text]");

  form.addEventListener("click", ({ target }) => {
    const calendar = target.closest(".date-picker")?.querySelector("input");
    if (!calendar) return;
    const typed = fieldOf(calendar).value.trim();
    calendar.value = /^\d{4}-\d\d-\d\d$/.test(typed) ? typed : "";
    calendar.showPicker();
  });

  form.addEventListener("change", ({ target }) => {
    if (!target.matches(".date-picker input")) return;
    fieldOf(target).value = target.value;
    fieldOf(target).dispatchEvent(new Event("input", { bubbles: true }));
  });
}
