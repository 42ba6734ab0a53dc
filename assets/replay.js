// Does again, as events on the page that Python has drawn, what early-input.js recorded. A step is one of these:
//   { row, key, isOnPage }               a letter, Backspace or Enter; perhaps one of the page's own keys
//   { row, text }                        all that a row's field came to hold at once
//   { row, col, mark }                   a tile, and the colour that its tap gave it
//   { control, value, checked, files }   a field, by `nameOf`
//   { control, open, row, text }         a summary or a button; one that plays a word also has its row and text
// Rows and columns count from 0.
const screen = document.getElementById("screen");

export const rowFields = () => /** @type {HTMLInputElement[]} */ ([...screen.querySelectorAll("input.row-input")]);
export const tilesOf = (row) => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(`.tile[data-row="${row + 1}"]`)]);
export const rowsBegun = () =>
  1 + rowFields().findLastIndex((field) => field.value || field.parentElement.querySelector("[data-shown]"));
export const isInOtherField = () => document.activeElement.matches(":is(input, textarea):read-write:not(.row-input)");

/** The same for a control in the first paint and in Python's drawing. */
export function nameOf(control) {
  const { localName, className, id, name, value, textContent } = control;
  const own = id || name || (localName === "button" && value) || control.getAttribute("aria-label");
  return `${localName} ${className} ${own || control.dataset.testid || textContent}`;
}

const named = (name) =>
  /** @type {any} */ ([...screen.querySelectorAll("button, summary, input, select, textarea")].find((each) => nameOf(each) === name));

function enter(field, value, data = value) {
  field.value = value;
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: data ? "insertText" : "deleteContent", data }));
}

function useControl(control, { value, checked, files, open }) {
  if (files) {
    const transfer = new DataTransfer();
    for (const file of files) transfer.items.add(file);
    Object.assign(control, { files: transfer.files }).dispatchEvent(new Event("change", { bubbles: true }));
  } else if (value !== undefined) enter(control, value);
  else if (checked !== undefined ? checked !== control.checked : open !== (control.parentElement.open ?? null)) control.click();
}

/** Python may have begun the tile with another colour, and the player went by what was on show. */
function tap(row, { col, mark }) {
  for (let taps = 0; taps < 4; taps++) {
    tilesOf(row)[col]?.click();
    if (tilesOf(row)[col]?.dataset.mark === mark) return;
  }
}

function type(field, { key, text, isOnPage }, isBelowOthers) {
  // The page's keys choose their own row, which could be a half-typed one of the saved board.
  const keycap = isOnPage && !isBelowOthers && !isInOtherField() && screen.querySelector(`.keycap[value="${key}"]`);
  if (keycap instanceof HTMLElement) keycap.click();
  else if (key === "Enter") field.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  else if (key === "Backspace") enter(field, field.value.slice(0, -1), "");
  else enter(field, text ?? field.value + key, text ?? key);
}

/** Rows that found no room are pasted, and Python then says what became of them. */
function paste(text) {
  const event = Object.assign(new Event("paste", { bubbles: true }), { clipboardData: { files: [], getData: () => text } });
  screen.dispatchEvent(event);
}

/**
 * It pauses until the next drawing while it has to wait for the helper, for a search, or for an answer.
 * With `isBelow` the saved board was out of sight, so the rows go below its own. `texts` has what each row came to
 * hold, and `focus` is the row or the name of the control that had the focus.
 */
export function* replaying({ steps, isBelow, texts, focus }) {
  while (!screen.querySelector("#wordle .row-input")) yield;
  const offset = isBelow ? rowsBegun() : 0;
  const isHalfTyped = offset > 0 && rowFields()[offset - 1].value.length < tilesOf(0).length;
  const isAskingLanguage = (field) => /[^ -~]/.test(field?.value ?? "") && screen.querySelector("#question");
  let last;
  for (const step of steps) {
    const row = step.row + offset;
    while (!(row === last && "key" in step) && isAskingLanguage(rowFields()[last])) yield;
    while (step.control && !step.text && !named(step.control) && document.documentElement.dataset.state === "busy") yield;
    const [control, field] = [step.control && named(step.control), rowFields()[row]];
    if (control) useControl(control, step);
    else if (field && step.mark) tap(row, step);
    else if (field) type(field, step, isHalfTyped);
    last = row;
  }
  const homeless = steps.length && isBelow ? texts.slice(Math.max(rowFields().length - offset, 0)).join(" ").trim() : "";
  if (homeless) paste(homeless);
  const focused = typeof focus === "number" ? rowFields()[focus + offset] : named(focus);
  if (focused && focused !== document.activeElement) focused.focus({ preventScroll: true });
}
