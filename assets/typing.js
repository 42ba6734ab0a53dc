// Looks after the board until Python does. It shows letters and taps, and hands them over: it works out nothing.
import { showsSavedBoard, takeAway } from "./picture.js";

const MARKS = "byg";
const LENGTH = 5;
const LONGEST_WORD = 8;
const LONGEST_PRESS_MS = 1_000;

const screen = document.getElementById("screen");
const inputs = [...screen.querySelectorAll("input.row-input")];
const tilesOf = (place) => [...screen.querySelectorAll(`button[data-row="${place + 1}"][data-col]`)];
const minding = new AbortController();
/** By row: the `text` if it was edited, the `marks` of the tiles tapped, and whether it is a `saved` row. */
const edits = {};
/** The other controls that were used, which only Python can answer. */
const pressed = new Set();
let lifted = Promise.resolve();

export const opensOnBoard = () => /^[#/]*(wordle\/?)?$/.test(location.hash);

/** With no picture to show, the rows have no tiles yet. */
function addTiles() {
  inputs.forEach((input, place) => {
    const tiles = Object.assign(document.createElement("div"), { className: "tiles" });
    for (let col = 1; col <= LENGTH; col++) {
      const tile = Object.assign(document.createElement("button"), { type: "button", className: "tile" });
      Object.assign(tile.dataset, { row: place + 1, col, mark: MARKS[0] });
      tiles.append(tile);
    }
    input.after(tiles);
    input.parentElement.toggleAttribute("data-spare", place > 0);
    showRow(place);
  });
  inputs[0].closest(".board").classList.add("live");
}

function showRow(place) {
  const [tiles, marks] = [tilesOf(place), edits[place]?.marks ?? {}];
  const letters = inputs[place].value.toLowerCase().replace(/[^a-z]/g, "");
  tiles.forEach((tile, col) => {
    const letter = letters[col] ?? "";
    if (tile.textContent !== letter) tile.textContent = letter;
    tile.dataset.mark = marks[col] ?? tile.dataset.mark;
    tile.tabIndex = letter ? 0 : -1;
    tile.setAttribute("aria-label", `Row ${place + 1}, letter ${col + 1}, ${letter.toUpperCase() || "empty"}`);
    tile.removeAttribute("aria-hidden");
    tile.toggleAttribute("data-tap", Boolean(letter));
    tile.toggleAttribute("data-caret", col === Math.min(letters.length, tiles.length - 1));
    if (Object.keys(marks).length) tile.toggleAttribute("data-shown", Boolean(letter));
  });
  if (letters) inputs[place].parentElement.removeAttribute("data-spare");
  if (letters.length >= tiles.length) inputs[place + 1]?.parentElement.removeAttribute("data-spare");
}

function edit(place, { text, marks, saved = showsSavedBoard }) {
  const before = (edits[place] ??= { saved, marks: {} });
  Object.assign(before.marks, marks);
  if (text !== undefined) before.text = text;
  if (text !== undefined && inputs[place].value !== text) inputs[place].value = text;
  showRow(place);
  outdateResults();
  remember({ edits });
}

/** They belong to the board as it was. */
function outdateResults() {
  for (const result of screen.querySelectorAll("[data-testid]:not(input, [data-testid=keyboard])")) {
    result.removeAttribute("data-testid");
    result.style.opacity = 0.3;
    result.inert = true;
  }
}

/** The edits ride on the history entry through a reload: it stays in the tab, and needs no storage. */
function remember(state) {
  try {
    history.replaceState(state, "");
  } catch {
    // Safari limits how often this may be called; the next edit catches up.
  }
}

function typed({ target }) {
  const [place, text] = [inputs.indexOf(target), target.value];
  if (place < 0) return;
  const runsOn = text.length > LONGEST_WORD && /^[a-z]+$/i.test(text) && inputs[place + 1]?.value === "";
  const length = tilesOf(place).length;
  edit(place, { text: runsOn ? text.slice(0, length) : text });
  if (!runsOn) return;
  edit(place + 1, { text: text.slice(length) });
  inputs[place + 1].focus();
}

const nextRow = () => inputs.findIndex((input, place) => input.value.length < tilesOf(place).length);

/** A key of the page's own keyboard. */
function pressKey(key) {
  let place = nextRow();
  if (key === "Backspace" && !inputs[place]?.value) place = (place < 0 ? inputs.length : place) - 1;
  if (place < 0 || key === "Enter") return;
  edit(place, { text: key === "Backspace" ? inputs[place].value.slice(0, -1) : inputs[place].value + key });
}

function clicked(event) {
  const control = event.target.closest("button, input:not(.row-input)");
  if (!control) return;
  const { row, col, mark, click } = control.dataset;
  if (row && col) {
    if (control.textContent) edit(row - 1, { marks: { [col - 1]: MARKS[(MARKS.indexOf(mark) + 1) % MARKS.length] } });
  } else if (click === "press") {
    pressKey(control.value);
  } else if (click === "play") {
    if (nextRow() >= 0) edit(nextRow(), { text: control.value });
  } else if (control.type === "checkbox") {
    if (!pressed.delete(control)) pressed.add(control);
  } else {
    event.preventDefault();
    if (Object.keys(edits).length) return; // it was drawn for the board as it was
    pressed.add(control);
    control.style.opacity = 0.6;
  }
}

function moveFocus({ target, key, ctrlKey, metaKey, altKey }) {
  const place = inputs.indexOf(target);
  if (!opensOnBoard() || ctrlKey || metaKey || altKey) return;
  if (place >= 0 && key === "Enter") inputs[place + 1]?.focus();
  if (place < 0 && /^[a-z]$/i.test(key)) inputs[nextRow()]?.focus();
}

/** A tile that is replaced under a finger gets no click. */
function holdUntilLifted() {
  lifted = new Promise((resolve) => {
    for (const kind of ["click", "pointercancel"]) addEventListener(kind, resolve, { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}

export const untilLifted = () => lifted;

/** Clears the screen for Python, and gives it the edits as JSON. */
export function handOver() {
  const [focused, top] = [document.activeElement, scrollY];
  minding.abort();
  takeAway();
  queueMicrotask(() => {
    // Python has drawn by now.
    const { row, col } = focused?.dataset ?? {};
    const field = screen.querySelectorAll("input.row-input")[inputs.indexOf(focused)];
    if (top && opensOnBoard()) scrollTo(0, top);
    if (document.activeElement === document.body) (row ? tilesOf(row - 1)[col - 1] : field)?.focus();
  });
  return JSON.stringify(edits);
}

/** Python has started, so no reload needs the edits: not even from an earlier entry of the history. */
export function forgetEdits() {
  const forget = () => history.state?.edits && remember(null);
  forget();
  addEventListener("popstate", forget);
}

/** Once Python has drawn the saved board. A control of the picture stands for the one that reads the same. */
export function pressAgain() {
  const reading = ({ type, name, value, textContent, dataset, ariaLabel }) =>
    [type, name, value, textContent, dataset.click, dataset.marks, ariaLabel].join();
  for (const control of pressed) {
    [...screen.querySelectorAll("button, input")].find((each) => reading(each) === reading(control))?.click();
  }
  pressed.clear();
}

/** An address for another screen gets no board meanwhile. */
function followAddress() {
  screen.hidden = !opensOnBoard();
}

const { signal } = minding;
const early = inputs.map((input) => (showsSavedBoard ? "" : input.value)); // typed before this script came
if (!showsSavedBoard) addTiles();
for (const [place, kept] of Object.entries(history.state?.edits ?? {})) if (inputs[place]) edit(Number(place), kept);
early.forEach((text, place) => text && edit(place, { text }));
followAddress();
addEventListener("hashchange", followAddress, { signal });
addEventListener("keydown", moveFocus, { signal });
screen.addEventListener("input", typed, { signal });
screen.addEventListener("click", clicked, { signal });
screen.addEventListener("pointerdown", holdUntilLifted, { signal });
