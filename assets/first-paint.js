// What is on the page until Python has started: the screen as it was last drawn, or else the new board that the build
// drew (solver/site/opening.py). Python's first drawing then takes these elements over.
import { afterDrawing } from "./board.js";
import { BUILD, stored } from "./build.js";
import { patch, settleFields } from "./draw.js";
import { _, language } from "./interface.js";

const KEY = "picture";
const KEEP_AFTER_MS = 150;
const OPENING = JSON.parse(document.getElementById("opening").textContent);
/** The settings that leave a new board's advice as it is. */
const HARMLESS = ["high_contrast", "symbols", "remember", "german", "length", ...(language === "en" ? ["language_offered"] : [])];
/** What a new day takes off the screen. */
const OF_ONE_DAY = ["board", "boards", "letters", "days"];

const [tab, device] = [stored("sessionStorage"), stored("localStorage")];
const html = document.documentElement;
const screen = document.getElementById("screen");
const message = document.getElementById("loading-text");
const BOARD_TEXT = message.textContent;
export let loadingText = BOARD_TEXT;
/** The JSON of the screen as Python last drew it, and the picture of it that has yet to be stored. */
let lastScreen, waiting, timer;

const isStored = (name) => Boolean(tab.get(name) ?? device.get(name));
const path = () => location.hash.replace(/^[#/]*/, "");
export const opensOnBoard = () => /^(wordle\/?)?$/.test(path());

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A short hash of the build, and of the stored values that a picture was drawn from. */
function fingerprint(names) {
  const text = JSON.stringify([BUILD.id, language, names.map((name) => [tab.get(name), device.get(name)])]);
  let [low, high] = [0x811c9dc5, 0x1505];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = (Math.imul(high, 33) + text.charCodeAt(at)) | 0;
  }
  return `${low} ${high}`;
}

/** The picture in that storage, if it still shows what is stored. */
function pictureIn(storage) {
  const picture = parsed(storage.get(KEY));
  return Array.isArray(picture?.names) && picture.fingerprint === fingerprint(picture.names) ? picture : undefined;
}

/** After each of Python's drawings. A screen that offers no picture may have outdated the last one. */
export function keepPicture(firstPaint, parts) {
  for (let at = 0; at < parts.length; at += 2) if (parts[at] === "screen") lastScreen = parts[at + 1];
  clearTimeout(timer);
  if (firstPaint) {
    waiting = [lastScreen, ...firstPaint];
    timer = setTimeout(storePicture, KEEP_AFTER_MS);
  } else {
    waiting = undefined;
    for (const storage of [tab, device]) if (storage.get(KEY) && !pictureIn(storage)) storage.remove(KEY);
  }
}

/** Beside the board, so that it lasts no longer than that does. */
function storePicture() {
  if (!waiting) return;
  const [tree, names, isOnDevice, staleAt, isHome] = waiting;
  waiting = undefined;
  for (const storage of [tab, device]) storage.remove(KEY);
  if (!names.some(isStored)) return;
  (isOnDevice ? device : tab).put(KEY, JSON.stringify({ names, fingerprint: fingerprint(names), staleAt, isHome, tree }));
}

/** Drawn apart, so that Preact does not know the elements, and without the numbers of its moves. */
function paint(tree) {
  const canvas = document.createElement("div");
  try {
    patch(canvas, JSON.parse(tree.replace(/("on_\w+": ?)\d+/g, "$1null")));
    canvas.querySelectorAll("dialog").forEach((dialog) => dialog.remove());
    settleFields(canvas);
  } catch {
    return false; // it was damaged
  }
  if (!canvas.querySelector(".row-input")) return false;
  screen.replaceChildren(...canvas.childNodes);
  return true;
}

/** The build's new board keeps its advice and controls unless something stored could make Python draw others. */
function showOpening(settings, isNewDay) {
  const isUsual = ([name, value]) => !value || value === "en" || HARMLESS.includes(name);
  const names = OPENING.drawnFrom.filter((name) => name !== "settings" && !(isNewDay && OF_ONE_DAY.includes(name)));
  if (names.some(isStored) || !Object.entries(settings).every(isUsual)) {
    screen.querySelectorAll(".bar > *, .ways, .results > *, .below > *").forEach((part) => part.remove());
  }
}

/** Whether the rows that it shows are those of the saved board. */
export function paintBoard(mayShowSaved) {
  const text = device.get("settings");
  const settings = text ? (parsed(text)?.data ?? { damaged: true }) : {};
  const isContrast = settings.high_contrast === true || matchMedia("(prefers-contrast: more)").matches;
  html.toggleAttribute("data-contrast", isContrast);
  html.toggleAttribute("data-symbols", isContrast || settings.symbols === true);

  const picture = pictureIn(tab) ?? pictureIn(device);
  const isNewDay = Date.now() >= 1000 * (picture?.staleAt ?? Infinity);
  const isWanted = picture && mayShowSaved && !isNewDay && (picture.isHome || path());
  const isSaved = Boolean(isWanted) && paint(picture.tree);
  if (!isSaved) showOpening(settings, isNewDay && picture.isHome);
  applyStyles(screen);
  screen.removeAttribute("data-bare");
  followAddress();
  if (isSaved) afterDrawing();
  return isSaved;
}

function applyStyles(root) {
  for (const element of root.querySelectorAll("[data-style]")) element.style.cssText = element.dataset.style;
}

/** An address for another screen gets no board meanwhile, and a shared link gets a picture of its own. */
export function followAddress() {
  const place = OPENING.places[path().split(/[?/]/)[0]] ?? "wordle";
  const own = [...document.querySelectorAll("template")].find(({ dataset }) => path().match(dataset.for));
  const host = document.getElementById("loading-screen");
  screen.hidden = !opensOnBoard();
  host.hidden = !own;
  host.replaceChildren(own ? document.importNode(own.content, true) : "");
  applyStyles(host);
  for (const part of host.querySelectorAll("[data-testid]")) part.removeAttribute("data-testid");
  for (const link of document.querySelectorAll("#places a")) {
    link.setAttribute("aria-current", String(link.getAttribute("href") === `#/${place}`));
  }
  loadingText = opensOnBoard() ? BOARD_TEXT : (own?.dataset.text ?? _("Loading…"));
  if (html.dataset.state === "loading") message.textContent = loadingText;
}

/**
 * Preact reuses the elements that it finds, by tag and in order, so a row keeps the focus and a phone its keyboard.
 * It would only blank an attribute that is also a property, and knows nothing of what a field holds.
 */
export function leaveToPython() {
  if (screen.hidden) screen.replaceChildren();
  screen.hidden = false;
  for (const element of /** @type {NodeListOf<any>} */ (screen.querySelectorAll("*"))) {
    if (element.localName === "input" && element.type !== "checkbox") element.value = "";
    if ("wanted" in element) element.wanted = element.settled = undefined;
    for (const name of element.getAttributeNames()) {
      if (name in element && element[name] !== "file") element.removeAttribute(name);
    }
  }
}

addEventListener("pagehide", storePicture);
document.addEventListener("visibilitychange", storePicture);
