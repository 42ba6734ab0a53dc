// Looks after the board until Python does: letters flow from row to row, and survive a retry.
const rows = [...document.querySelectorAll("input.row-input")];
const LENGTH = 5;

export const opensOnBoard = () => /^[#/]*(wordle(\/|\?|$)|\?|$)/.test(location.hash);

// The letters ride on the history entry: it stays in the tab, and needs no storage.
export function keepTyped() {
  history.replaceState({ typed: rows.map((input) => input.value) }, "");
}

function restoreTyped() {
  const typed = history.state?.typed;
  if (!typed) return;
  rows.forEach((input, row) => (input.value ||= typed[row] ?? ""));
  history.replaceState(null, "");
}

function moveFocus({ target, key, ctrlKey, metaKey, altKey }) {
  const row = rows.indexOf(target);
  if (row >= 0 && key === "Enter") rows[row + 1]?.focus();
  if (row < 0 && /^[a-z]$/i.test(key) && !(ctrlKey || metaKey || altKey)) {
    rows.find((input) => input.value.length < LENGTH)?.focus();
  }
}

function runOn({ target }) {
  const next = rows[rows.indexOf(target) + 1];
  if (target.value.length !== LENGTH + 1 || !/^[a-z]+$/i.test(target.value) || next?.value !== "") return;
  [target.value, next.value] = [target.value.slice(0, LENGTH), target.value.slice(LENGTH)];
  next.focus();
}

/** Acts until the signal aborts. An address for another screen gets no board meanwhile. */
export function mindBoard(signal) {
  const screen = document.getElementById("screen");
  const tabs = document.querySelector("[data-tabs=wordle]");
  const follow = () => (screen.hidden = tabs.hidden = !opensOnBoard());
  restoreTyped();
  follow();
  addEventListener("hashchange", follow, { signal });
  addEventListener("keydown", moveFocus, { signal });
  screen.addEventListener("input", runOn, { signal });
  signal.addEventListener("abort", () => (screen.hidden = false));
}
