// A one-line field drops the line breaks of what is pasted, which would spoil a private key or a file's text.

export function keepPastedLines(form) {
  form.addEventListener("paste", (event) => {
    const field = event.target;
    const text = event.clipboardData.getData("text");
    if (!field.matches("[type=password], .schema [type=text]") || !text.trim().includes("\n")) return;
    event.preventDefault();
    const box = document.createElement("textarea");
    for (const { name, value } of field.attributes) if (name !== "type" && name !== "value") box.setAttribute(name, value);
    box.value = field.value.slice(0, field.selectionStart) + text + field.value.slice(field.selectionEnd);
    field.replaceWith(box);
    box.focus();
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
