// The browser's calendar beside a date's text field, which stays free to take "3 March 2027".

export function pickDates(form) {
  const fieldOf = (calendar) => calendar.closest(".formatted").querySelector("input[type=text]");

  form.addEventListener("click", ({ target }) => {
    const calendar = target.closest(".date-picker")?.querySelector("input");
    if (!calendar) return;
    const typed = fieldOf(calendar).value.trim();
    calendar.value = typed.replace(" ", "T"); // It empties itself if that is not in its format.
    calendar.showPicker();
  });

  // The guess is posted only once the question is touched, or an idle window would seem to have edited it.
  form.addEventListener("input", ({ target }) => {
    const zones = target.closest(".question")?.querySelector("select[data-guess]");
    if (zones?.dataset.guess) zones.options[0].value = zones.dataset.guess;
  }, { capture: true });

  form.addEventListener("change", ({ target }) => {
    if (!target.matches(".date-picker input")) return;
    fieldOf(target).value = target.value.replace("T", " ");
    fieldOf(target).dispatchEvent(new Event("input", { bubbles: true }));
  });
}

export function guessZones(form) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  for (const zones of form.querySelectorAll("select[data-guess='']")) {
    if ([...zones.options].some((option) => option.value === here)) zones.dataset.guess = zones.options[0].text = here;
  }
}

export function showLocalTimes() {
  const { lang } = document.documentElement;
  const format = new Intl.DateTimeFormat(lang === "en" ? "en-GB" : lang, { day: "numeric", month: "short", year: "numeric", hour: "2-digit", minute: "2-digit", timeZoneName: "short" });
  for (const time of document.querySelectorAll("[data-session] time")) {
    const text = format.format(new Date(time.dateTime));
    if (time.textContent !== text) time.textContent = text;
  }
}
