// Until Python has started, records what the player does and echoes letters and colours. It works out nothing:
// replay.js does it all again on the page that Python draws.
import { afterDrawing } from "./board.js";
import { page } from "./draw.js";
import { followAddress, leaveToPython, opensOnBoard, paintBoard } from "./first-paint.js";
import { _ } from "./interface.js";
import { isInOtherField, nameOf, replaying, rowFields, rowsBegun, tilesOf } from "./replay.js";

const MARKS = "byg";
const LONGEST_PRESS_MS = 1_000;
const RESULTS = ":is(.results, .later, .new-day) [data-testid]:not(input, :has(input))";

const screen = document.getElementById("screen");
const minding = new AbortController();
/** What a page before this one recorded, and what was typed before this script came. */
const earlier = history.state?.steps?.length ? history.state : undefined;
const unrecorded = rowFields().flatMap(({ value }, row) => (value ? [{ row, text: value }] : []));
for (const { row } of unrecorded) rowFields()[row].value = "";
const showsSaved = paintBoard(!earlier?.isBelow && !unrecorded.length);
const isBelow = earlier?.isBelow ?? !showsSaved;

const [fields, length] = [rowFields(), tilesOf(0).length];
/** Each row's letters, and what its field held after the last event. They differ while an input method composes. */
const [texts, held] = [fields.map(({ value }) => value), fields.map(({ value }) => value)];
let steps = [];
/** As in solver/app/board/typing.py: the row being typed in, and what came after it was full. */
let run;
let composing;
let lifted = Promise.resolve();
let replay;

const lettersIn = (text) => text.normalize().toLowerCase().replace(/\P{L}/gu, "");
const isWhole = (text) => text.length === length;
const nextRow = () => texts.findIndex((text) => !isWhole(text));
const newestRow = () => texts.findLastIndex(isWhole);

function write(row, letters) {
  texts[row] = letters;
  if (fields[row] !== composing && fields[row].value.toLowerCase() !== letters) fields[row].value = letters;
  held[row] = fields[row].value;
  tilesOf(row).forEach((tile, col) => {
    const letter = (letters[col] ?? "").replace("ß", "ẞ");
    if (tile.textContent === letter) return;
    const greens = screen.querySelectorAll(`.tile[data-col="${col + 1}"][data-mark=g]:not(:empty)`);
    const isGreen = [...greens].some((each) => each.textContent === letter);
    const isPasted = !tile.textContent && tile.hasAttribute("data-shown"); // it has a colour, and waits for its letter
    if (!isPasted) colour(tile, isGreen ? "g" : "b", isGreen);
    Object.assign(tile, { textContent: letter, tabIndex: letter ? 0 : -1 });
    const parts = { row: row + 1, place: col + 1, letter: letter.toUpperCase() || _("empty") };
    tile.setAttribute("aria-label", _("Row {row}, letter {place}, {letter}").replace(/\{(\w+)\}/g, (_all, name) => parts[name]));
    tile.removeAttribute("aria-hidden");
    tile.toggleAttribute("data-tap", Boolean(letter));
  });
  const [board, inUse] = [fields[0].parentElement.parentElement, Math.max(rowsBegun(), nextRow() + 1)];
  fields.forEach(({ parentElement }, place) => {
    parentElement.toggleAttribute("data-spare", place >= inUse);
    parentElement.toggleAttribute("data-next", place === nextRow());
  });
  board.style.setProperty("--rows", String(inUse));
  board.dataset.wanted = String(inUse - 1);
}

function colour(tile, mark, isShown) {
  tile.dataset.mark = mark;
  tile.toggleAttribute("data-shown", isShown);
}

function colourRow(row, markOf) {
  tilesOf(row).forEach((tile, col) => colour(tile, markOf(col) ?? tile.dataset.mark, Boolean(tile.textContent)));
}

/** The next word starts after a space, after a row that was finished with, or once there are letters enough for it. */
function echoKey({ row, key, isOnPage }, before) {
  if (key === "Enter") return;
  run = { row, isOnPage, overflow: "" };
  if (key === "Backspace") return write(row, texts[row].slice(0, -1));
  if (!isWhole(texts[row])) return write(row, texts[row] + lettersIn(key));
  const overflow = (before?.row === row ? before.overflow : "") + key;
  const onward = lettersIn(overflow);
  if (onward && texts[row + 1] === "" && (before?.row !== row || overflow[0] === " " || isWhole(onward))) {
    if (document.activeElement === fields[row]) fields[row + 1].focus();
    composing = undefined;
    write((run.row = row + 1), onward);
  } else run.overflow = overflow.slice(0, length);
  write(row, texts[row]);
}

function echoText({ row, text }) {
  const letters = lettersIn(text);
  const words = letters.length % length ? [letters.slice(0, length)] : (letters.match(RegExp(`.{${length}}`, "g")) ?? [""]);
  words.slice(0, texts.length - row).forEach((word, below) => write(row + below, word));
}

/** Whether it changed the board. */
function echo(step, before) {
  if (step.clears) texts.forEach((_, row) => (write(row, ""), colourRow(row, () => MARKS[0])));
  else if (!fields[step.row]) return false;
  else if (step.key) echoKey(step, before);
  else if ("text" in step) echoText(step);
  else colourRow(step.row, (col) => step.marks?.[col] ?? (col === step.col ? step.mark : undefined));
  return true;
}

function record(step) {
  const before = run;
  run = undefined;
  // Clear is not for a saved game that the player has yet to see.
  steps = step.clears && isBelow ? steps.filter((each) => !("row" in each)) : [...steps, step];
  remember();
  if (!echo(step, before)) return;
  afterDrawing();
  for (const result of screen.querySelectorAll(RESULTS)) {
    result.removeAttribute("data-testid"); // they belong to the board as it was
    Object.assign(result, { inert: true }).classList.add("outdated");
  }
}

/** The record rides on the history entry through a reload: it stays in the tab, and needs no storage. */
function remember(state = { steps, isBelow }) {
  try {
    history.replaceState(state, "");
  } catch {
    // Safari limits how often this may be called; the next step catches up.
  }
}

function cycle(row, col) {
  const tile = tilesOf(row)[col];
  if (tile?.textContent) record({ row, col, mark: MARKS[(MARKS.indexOf(tile.dataset.mark) + 1) % MARKS.length] });
}

function pressKey(key) {
  if (isInOtherField()) return page.typeKey(key);
  const row = run?.isOnPage ? run.row : nextRow();
  record({ row: key === "Backspace" && !texts[row] ? newestRow() : row, key, isOnPage: true });
}

/** A phone's keyboard names no keys, so they are told from how the text has changed. */
function onRowInput(field, place, isComposing) {
  const [now, was] = [field.value, held[place]];
  const isKey = now.length === was.length + 1 && now.startsWith(was);
  const isBackspace = was.length <= length && was && now === was.slice(0, -1);
  const row = Math.min(place, texts.findLastIndex(Boolean) + 1); // no row is skipped
  composing = isComposing && row === place ? field : undefined;
  if (row !== place) write(place, "");
  if (row !== place) fields[row].focus();
  if (now !== was) record(isKey || isBackspace ? { row, key: isKey ? now.at(-1) : "Backspace" } : { row, text: now });
}

function onInput({ target, isComposing }) {
  const { type, value, checked, files } = target;
  if (fields.includes(target)) return onRowInput(target, fields.indexOf(target), isComposing);
  record({ control: nameOf(target), ...(type === "checkbox" ? { checked } : type === "file" ? { files: [...files] } : { value }) });
}

function onClick(event) {
  const target = event.target.closest("button, summary");
  if (!target) return;
  const [{ row, col, marks }, value, control] = [target.dataset, target.value ?? "", nameOf(target)];
  const plays = isWhole(value) && !target.closest("[data-testid=yesterday]") && nextRow() >= 0;
  const chooser = target.parentElement.querySelector(":scope > [type=file]");
  if (chooser) chooser.click(); // only a real tap may open it
  else if (row) cycle(row - 1, col - 1);
  else if (target.matches(".keycap")) pressKey(value);
  else if (marks) record({ control, row: newestRow(), marks });
  else if (plays) record({ control, row: nextRow(), text: value });
  else if (target.localName === "summary") record({ control, open: !target.parentElement.open });
  else record({ control, clears: target.id === "tool-bin" });
}

function onKey(event) {
  const { target, key } = event;
  const row = fields.indexOf(target);
  if (!opensOnBoard() || isInOtherField() || target.matches("select") || event.ctrlKey || event.metaKey || event.altKey) return;
  const moveTo = (place) => (event.preventDefault(), fields[Math.max(0, Math.min(place, rowsBegun()))]?.focus());
  if (/^[1-9]$/.test(key) && key <= length && newestRow() >= 0 && (!texts[row] || isWhole(texts[row]))) {
    event.preventDefault();
    cycle(texts[row] ? row : newestRow(), key - 1);
  } else if (row < 0) {
    if (/^[\p{L}_]$/u.test(key)) fields[nextRow()]?.focus();
  } else if (key === "Enter") {
    record({ row, key });
    if (!texts[row] || isWhole(texts[row])) moveTo(row + 1);
  } else if (key === "ArrowDown") moveTo(row + 1);
  else if (key === "ArrowUp" || (key === "Backspace" && row && !texts[row])) moveTo(row - 1);
}

/** A tile that is replaced under a finger gets no click. */
function holdUntilLifted() {
  lifted = new Promise((resolve) => {
    for (const kind of ["click", "pointercancel"]) addEventListener(kind, () => resolve(), { once: true });
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
}

export const untilLifted = () => lifted;

/** Python is about to draw. No reload needs the record from here on: not even from an earlier entry of the history. */
export function handOver() {
  const focused = /** @type {HTMLInputElement} */ (document.activeElement);
  const isOnScreen = opensOnBoard() && screen.contains(focused);
  const focus = fields.includes(focused) ? fields.indexOf(focused) : nameOf(focused);
  if (steps.length || isOnScreen) replay = replaying({ steps, isBelow, texts, focus: isOnScreen ? focus : "" });
  if (isOnScreen && !focused.matches(":read-write")) focused.blur(); // it may become another button
  minding.abort();
  leaveToPython();
  addEventListener("popstate", () => history.state?.steps && remember(null));
}

/** As far as it can go. Python must not be in the middle of an event. */
export function replayOn() {
  const going = replay;
  replay = undefined; // its own events bring drawings
  if (going && !going.next().done) replay = going;
}

const { signal } = minding;
[...(earlier?.steps ?? []), ...unrecorded].forEach(record);
addEventListener("hashchange", () => (followAddress(), remember()), { signal });
addEventListener("keydown", onKey, { signal });
screen.addEventListener("input", /** @type {any} */ (onInput), { signal });
screen.addEventListener("click", onClick, { signal });
screen.addEventListener("pointerdown", holdUntilLifted, { signal });
