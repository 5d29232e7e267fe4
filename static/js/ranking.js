// Dragging and arrow buttons for a ranking. They only fill in the boxes that hold each choice's place.

import { _ } from "./words.js";

const boxOf = (row) => row.querySelector("input");

// "Other" and "None of these" get a place only from someone who moves them or types one.
function number(list, moved) {
  const rows = [...list.children];
  const ranked = rows.filter((row) => !("aside" in row.dataset) || row === moved || boxOf(row).value).slice(0, list.dataset.most || undefined);
  for (const row of rows) boxOf(row).value = ranked.indexOf(row) + 1 || "";
  const place = moved && boxOf(moved).value;
  const said = moved ? `${moved.querySelector(".option-label").textContent}: ${place ? _("place {place}", { place }) : _("no place")}` : _("The places are filled in.");
  list.nextElementSibling.querySelector("[role=status]").textContent = said;
  list.dispatchEvent(new Event("input", { bubbles: true }));
}

// Its neighbour is what moves, so that the row keeps the focus and the pointer.
function shift(row, by) {
  const neighbour = by < 0 ? row.previousElementSibling : row.nextElementSibling;
  if (neighbour) by < 0 ? row.after(neighbour) : row.before(neighbour);
  return neighbour;
}

function middleOf(row) {
  const box = row?.getBoundingClientRect();
  return box && box.top + box.height / 2;
}

// Places that were typed come first, so that a move does not undo them.
function sortByPlace(list) {
  const placeOf = (row) => Number(boxOf(row).value) || list.children.length + 1;
  const sorted = [...list.children].sort((a, b) => placeOf(a) - placeOf(b));
  if (sorted.some((row, index) => row !== list.children[index])) list.append(...sorted);
}

export function rankByMoving(form) {
  form.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-move]");
    if (!button) return;
    const list = button.closest(".question").querySelector(".ranking");
    const row = button.closest(".rank");
    sortByPlace(list);
    if (row) shift(row, Number(button.dataset.move));
    number(list, row);
    button.focus();
  });

  form.addEventListener("pointerdown", (event) => {
    const grip = event.target.closest(".grip");
    if (!grip) return;
    event.preventDefault();
    const row = grip.closest(".rank");
    sortByPlace(row.parentElement);
    grip.setPointerCapture(event.pointerId);
    row.classList.add("dragged");
    grip.onpointermove = ({ clientY }) => {
      let hasMoved = false;
      while (clientY < middleOf(row.previousElementSibling)) hasMoved = shift(row, -1);
      while (clientY > middleOf(row.nextElementSibling)) hasMoved = shift(row, 1);
      if (hasMoved) number(row.parentElement, row);
    };
    grip.onlostpointercapture = () => {
      grip.onpointermove = null;
      row.classList.remove("dragged");
    };
  });
}
