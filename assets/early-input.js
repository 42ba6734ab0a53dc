// Until Python has started, records what the player does and echoes letters and colours. It works out nothing:
// solver/web/wordle/solve/early.py replays the record through the helper's own moves.
import { followAddress, opensOnBoard, showsSavedBoard, takeAway } from "./first-paint.js";

const MARKS = "byg";
const LENGTH = 5;
const LONGEST_PRESS_MS = 1_000;

const screen = document.getElementById("screen");
const inputs = /** @type {HTMLInputElement[]} */ ([...screen.querySelectorAll("input.row-input")]);
const tilesOf = (row) => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(`[data-row="${row + 1}"][data-col]`)]);
const isWhole = (input, row) => input.value.length >= tilesOf(row).length;
const nextRow = () => inputs.findIndex((input, row) => !isWhole(input, row));
const newestRow = () => inputs.findLastIndex(isWhole);
const minding = new AbortController();
/** Each has the `action` of its control and its `value`, and says whether the `saved` board was on show. */
const steps = [];
/** The row that the page's own keys are typing in. */
let keyedRow;
let lifted = Promise.resolve();

/** With no saved board to show, the rows have no tiles yet. */
function addTiles() {
  inputs.forEach((input, row) => {
    const tiles = Object.assign(document.createElement("div"), { className: "tiles" });
    for (let col = 1; col <= LENGTH; col++) {
      const tile = Object.assign(document.createElement("button"), { type: "button", className: "tile" });
      Object.assign(tile.dataset, { row: row + 1, col, mark: MARKS[0] });
      tiles.append(tile);
    }
    input.after(tiles);
    input.parentElement.toggleAttribute("data-spare", row > 0);
    echoLetters(row, input.value);
  });
  echoLetters(0, inputs[0].value);
  inputs[0].closest(".board").classList.add("live");
}

function echoLetters(row, text) {
  const [tiles, letters] = [tilesOf(row), text.normalize().toLowerCase().replace(/\P{L}/gu, "").replaceAll("ß", "ẞ")];
  if (inputs[row].value !== text) inputs[row].value = text;
  tiles.forEach((tile, col) => {
    const letter = letters[col] ?? "";
    if (tile.textContent !== letter) tile.textContent = letter;
    tile.tabIndex = letter ? 0 : -1;
    tile.setAttribute("aria-label", `Row ${row + 1}, letter ${col + 1}, ${letter.toUpperCase() || "empty"}`);
    tile.removeAttribute("aria-hidden");
    tile.toggleAttribute("data-tap", Boolean(letter));
    tile.toggleAttribute("data-caret", col === Math.min(letters.length, tiles.length - 1));
    if (!letters) tile.dataset.mark = MARKS[0];
    if (!letter) tile.removeAttribute("data-shown");
  });
  if (letters) inputs[row].parentElement.removeAttribute("data-spare");
  if (letters.length >= tiles.length) inputs[row + 1]?.parentElement.removeAttribute("data-spare");
  const board = inputs[0].parentElement.parentElement;
  board.style.setProperty("--rows", String(board.querySelectorAll(".row:not([data-spare])").length));
}

function echoMarks(row, markOf) {
  tilesOf(row).forEach((tile, col) => {
    tile.dataset.mark = markOf(col) ?? tile.dataset.mark;
    tile.toggleAttribute("data-shown", Boolean(tile.textContent));
  });
}

const ECHOES = {
  type: ({ row, value }) => inputs[row] && echoLetters(row, value),
  play: ({ value }) => nextRow() >= 0 && echoLetters(nextRow(), value),
  mark: ({ row, col, value }) => echoMarks(row, (each) => (each === col ? value : undefined)),
  colour: ({ value }) => echoMarks(newestRow(), (col) => value[col]),
  clear: () => inputs.forEach((_, row) => echoLetters(row, "")),
};

function record(step) {
  const last = steps.at(-1);
  if (step.action === "type" && last?.action === "type" && last.row === step.row && step.value.startsWith(last.value)) steps.pop();
  steps.push({ saved: showsSavedBoard, ...step });
  keyedRow = undefined;
  remember({ steps });
  if (!ECHOES[step.action]) return;
  ECHOES[step.action](step);
  // The results belong to the board as it was.
  for (const result of screen.querySelectorAll("[data-testid]:not(input, [data-testid=keyboard])")) {
    result.removeAttribute("data-testid");
    Object.assign(result, { inert: true }).classList.add("outdated");
  }
}

/** The record rides on the history entry through a reload: it stays in the tab, and needs no storage. */
function remember(state) {
  try {
    history.replaceState(state, "");
  } catch {
    // Safari limits how often this may be called; the next step catches up.
  }
}

function typed(row, value) {
  const length = tilesOf(row).length;
  const isTwoWords = new RegExp(`^\\p{L}{${2 * length}}$`, "u").test(value) && inputs[row + 1]?.value === "";
  record({ action: "type", row, value: isTwoWords ? value.slice(0, length) : value });
  if (!isTwoWords) return row;
  record({ action: "type", row: row + 1, value: value.slice(length) });
  if (document.activeElement === inputs[row]) inputs[row + 1].focus();
  return row + 1;
}

function cycle(row, col) {
  const tile = tilesOf(row)[col];
  if (tile?.textContent) record({ action: "mark", row, col, value: MARKS[(MARKS.indexOf(tile.dataset.mark) + 1) % 3] });
}

function pressKey(key) {
  const row = key === "Backspace" ? inputs.findLastIndex((input) => input.value) : (keyedRow ?? nextRow());
  if (key === "Enter" || row < 0) keyedRow = undefined;
  else keyedRow = typed(row, key === "Backspace" ? inputs[row].value.slice(0, -1) : inputs[row].value + key);
}

function onInput({ target }) {
  const { dataset, name, value, checked } = target;
  if (inputs.includes(target)) typed(inputs.indexOf(target), value);
  else if (dataset.input) record({ action: dataset.input, name, value, checked });
}

function onClick(event) {
  const button = event.target.closest("button");
  if (!button) return;
  const { row, col, click } = button.dataset;
  if (row && col) cycle(row - 1, col - 1);
  else if (click === "press") pressKey(button.value);
  else if (click) record({ action: click, value: button.value });
}

function onKey(event) {
  const { target, key } = event;
  const row = inputs.indexOf(target);
  const isInOtherField = row < 0 && target.matches("input:read-write, textarea, select");
  if (!opensOnBoard() || isInOtherField || event.ctrlKey || event.metaKey || event.altKey) return;
  if (/^[1-8]$/.test(key) && newestRow() >= 0) {
    event.preventDefault();
    cycle(row >= 0 && isWhole(target, row) ? row : newestRow(), key - 1);
  }
  if (row >= 0 && key === "Enter") inputs[row + 1]?.focus();
  if (row < 0 && /^\p{L}$/u.test(key)) inputs[nextRow()]?.focus();
}

/** A tile that is replaced under a finger gets no click. */
function holdUntilLifted() {
  lifted = new Promise((resolve) => {
    for (const kind of ["click", "pointercancel"]) addEventListener(kind, () => resolve(), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}

export const untilLifted = () => lifted;

/** Clears the screen for Python, and gives it the record as JSON. */
export function handOver() {
  const [focused, top] = [/** @type {HTMLInputElement} */ (document.activeElement), scrollY];
  const { row, col, input } = focused?.dataset ?? {};
  minding.abort();
  takeAway();
  queueMicrotask(() => {
    // Python has drawn by now.
    if (top && opensOnBoard()) scrollTo(0, top);
    if (document.activeElement !== document.body && inputs.includes(focused)) return;
    const twin = inputs.includes(focused)
      ? screen.querySelectorAll("input.row-input")[inputs.indexOf(focused)]
      : screen.querySelector(row ? `[data-row="${row}"][data-col="${col}"]` : `.field[data-input="${input}"]`);
    if (twin instanceof HTMLElement) twin.focus();
  });
  return JSON.stringify(steps);
}

/** Python has started, so no reload needs the record: not even from an earlier entry of the history. */
export function forgetSteps() {
  const forget = () => history.state?.steps && remember(null);
  forget();
  addEventListener("popstate", forget);
}

const { signal } = minding;
const early = inputs.map((input) => (showsSavedBoard ? "" : input.value)); // typed before this script came
if (!showsSavedBoard) addTiles();
for (const step of history.state?.steps ?? []) record(step);
early.forEach((text, row) => text && typed(row, text));
followAddress();
addEventListener("hashchange", followAddress, { signal });
addEventListener("keydown", onKey, { signal });
screen.addEventListener("input", onInput, { signal });
screen.addEventListener("click", onClick, { signal });
screen.addEventListener("pointerdown", holdUntilLifted, { signal });
