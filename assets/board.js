// What a board needs that only the browser knows: where its caret is, and how far it has to scroll.
const watcher = new ResizeObserver(([{ target }]) => target.matches(":focus-within") || keepInView(target));
let watched;
/** The row whose tile was last tapped, while the board holds the same words. */
let tapped;

const wordsOn = (board) => `${board.dataset.about} ${[...board.querySelectorAll("input")].map((input) => input.value)}`;

/** Scrolls no more than the wanted row needs. A row that is being tapped stays put. */
function keepInView(board) {
  if (tapped && !(tapped.row.isConnected && tapped.words === wordsOn(board))) tapped = undefined;
  if (!tapped) board.style.gridTemplateRows = "";
  const row = board.children[board.dataset.wanted];
  if (tapped || !row || (row === board.firstChild && !board.hasScrolled)) return; // asking would cost a layout
  const top = row.offsetTop;
  board.hasScrolled = true;
  board.scrollTop = Math.max(Math.min(board.scrollTop, top), top + row.offsetHeight - board.clientHeight);
}

function showCaret() {
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  if (!field?.matches(".row-input")) return;
  const tiles = [...(field.nextElementSibling?.children ?? [])];
  tiles.forEach((tile, col) => tile.toggleAttribute("data-caret", col === Math.min(field.selectionStart, tiles.length - 1)));
}

export function afterDrawing() {
  const board = document.querySelector(".board[data-wanted]");
  if (board !== watched) {
    watcher.disconnect();
    if ((watched = board)) watcher.observe(board);
  }
  if (board) keepInView(board);
  showCaret();
}

for (const kind of ["focusin", "keyup", "click"]) addEventListener(kind, showCaret);

addEventListener("click", ({ target }) => {
  const row = /** @type {Element} */ (target).closest?.(".tile[data-tap]")?.closest(".row");
  if (!row) return;
  const board = row.parentElement;
  tapped = { row, words: wordsOn(board) };
  // A win takes the next row away, which would scroll this one down.
  if (board.scrollTop) board.style.gridTemplateRows = getComputedStyle(board).gridTemplateRows;
}, true);

// A key that took the focus would be pressed again by the real Enter, and would leave the field that it types in.
addEventListener("mousedown", (event) => /** @type {Element} */ (event.target).matches?.(".keycap") && event.preventDefault());

// A letter typed into a box for one letter takes the place of what is there.
addEventListener("focusin", ({ target }) => target instanceof HTMLInputElement && target.matches(".boxes *") && target.select());
