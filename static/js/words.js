// The page carries its scripts' translations, unless it is in English.

const translations = JSON.parse(document.getElementById("translations")?.textContent ?? "{}");

export const _ = (message, values = {}) => (translations[message] ?? message).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
