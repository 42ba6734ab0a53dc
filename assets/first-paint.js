// The first paint: shows the picture that Python last took of the helper, until Python is back.
// A picture is a tree of [name, attributes, children]. An element of index.html is named by its number, and
// is reused where it stands, so a field keeps its focus when the picture is taken away.
import { BUILD, stored } from "./build.js";

const KEY = "picture";
const SVG = "http://www.w3.org/2000/svg";
const PLACES = ["sessionStorage", "localStorage"];

const screen = document.getElementById("screen");
const frame = [screen, ...screen.querySelectorAll("*")];
const bare = frame.map((element) => [attributesOf(element), [...element.childNodes]]);
const numbers = new Map(frame.map((element, number) => [element, number]));
const message = document.getElementById("loading-text");
const BOARD_TEXT = message.textContent;
export let loadingText = BOARD_TEXT;
let waiting;
let isNewDay = false;

function attributesOf(element) {
  return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
}

function setAttributes(element, attributes) {
  for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") element.style.cssText = value; // the page's policy refuses the attribute
    else element.setAttribute(name, value);
  }
}

/** Moves no child that is already in its place. */
function setChildren(element, children) {
  for (const child of [...element.childNodes]) if (!children.includes(child)) child.remove();
  children.forEach((child, place) => {
    if (element.childNodes[place] !== child) element.insertBefore(child, element.childNodes[place] ?? null);
  });
}

/** Leaves out what is hidden or folded away: it could be a spoiler. */
function describe(node) {
  if (node instanceof Text) return node.data;
  const isFolded = node.matches("details:not([open])");
  const children = [...(node.hidden ? [] : node.childNodes)].filter((child) =>
    isFolded ? child.localName === "summary" : !["#comment", "TEMPLATE"].includes(child.nodeName),
  );
  const state = node.matches(".row-input") ? { value: node.value } : node.checked ? { checked: true } : {};
  return [numbers.get(node) ?? node.localName, attributesOf(node), children.map(describe), state];
}

function draw(description, isInSvg = false) {
  if (typeof description === "string") return new Text(description);
  const [name, attributes, children, state] = description;
  const isSvg = isInSvg || name === "svg";
  const element = frame[name] ?? (isSvg ? document.createElementNS(SVG, name) : document.createElement(name));
  setAttributes(element, attributes);
  setChildren(element, children.map((child) => draw(child, isSvg)));
  return Object.assign(element, state);
}

/** A checksum of the build, and of the stored values that a picture was drawn from. */
function fingerprint(names) {
  const text = JSON.stringify([BUILD.id, names.map((name) => PLACES.map((place) => stored(place).get(name)))]);
  let [low, high] = [0x811c9dc5, 0x1505];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = (Math.imul(high, 33) + text.charCodeAt(at)) | 0;
  }
  return `${low} ${high}`;
}

/** Take a picture once Python has finished drawing. `place` is the storage that holds the board. */
export function keep(place, staleAt, ...names) {
  if (!waiting) queueMicrotask(take);
  waiting = { place, staleAt, names };
}

function take() {
  const { place, staleAt, names } = waiting;
  waiting = undefined;
  forget();
  if (!frame[1].isConnected) return; // another screen is open
  stored(place).put(KEY, JSON.stringify({ names, staleAt, fingerprint: fingerprint(names), tree: describe(screen) }));
}

export function forget() {
  for (const place of PLACES) stored(place).remove(KEY);
}

/** Back to index.html as it was served, which is what Python builds on. */
export function takeAway() {
  frame.forEach((element, number) => {
    setAttributes(element, bare[number][0]);
    setChildren(element, bare[number][1]);
  });
  for (const input of screen.querySelectorAll("input")) input.value = "";
}

function showKept(place) {
  try {
    const picture = JSON.parse(stored(place).get(KEY));
    if (!picture || picture.fingerprint !== fingerprint(picture.names)) return false;
    isNewDay = Date.now() >= 1000 * (picture.staleAt ?? Infinity);
    if (isNewDay) return false;
    draw(picture.tree);
    return true;
  } catch {
    takeAway(); // it was damaged
    return false;
  }
}

const settings = stored("localStorage").get("settings") ?? "";
const isSet = (name) => settings.includes(`"${name}": true`);
const isContrast = isSet("high_contrast") || matchMedia("(prefers-contrast: more)").matches;
document.documentElement.toggleAttribute("data-contrast", isContrast);
document.documentElement.toggleAttribute("data-symbols", isContrast || isSet("symbols"));

/** The build's picture of a new board, unless something stored would make Python draw another. */
function showOpening() {
  const opening = /** @type {HTMLTemplateElement} */ (document.getElementById("opening"));
  const { unlessStored, unlessSet } = opening.dataset;
  const isStored = (name) => !(isNewDay && name === "board") && PLACES.some((place) => stored(place).get(name));
  if (/"language": (?!"en")/.test(settings)) return;
  if (unlessSet.split(" ").some(isSet) || unlessStored.split(" ").some(isStored)) return;
  frame[1].toggleAttribute("data-fresh", true);
  for (const part of document.importNode(opening.content, true).querySelectorAll("[data-into]")) {
    screen.querySelector(part.getAttribute("data-into")).append(...part.children);
  }
}

export const opensOnBoard = () => /^[#/]*(wordle\/?)?$/.test(location.hash);

/** An address for another screen gets no board meanwhile, and a shared link gets a picture of its own. */
export function followAddress() {
  const path = location.hash.replace(/^[#/]*/, "");
  const route = opensOnBoard() ? "wordle" : path.split(/[?/]/)[0];
  const own = [...document.querySelectorAll("template")].find(({ dataset }) => dataset.for && path.match(dataset.for));
  const host = document.getElementById("loading-screen");
  screen.hidden = !opensOnBoard();
  host.hidden = !own;
  host.replaceChildren(own ? document.importNode(own.content, true) : "");
  for (const part of host.querySelectorAll("[data-testid]")) part.removeAttribute("data-testid");
  for (const link of document.querySelectorAll("#places a")) {
    link.setAttribute("aria-current", String(link.getAttribute("data-routes").split(" ").includes(route)));
  }
  loadingText = opensOnBoard() ? BOARD_TEXT : (own?.dataset.text ?? "Loading…");
  if (document.documentElement.dataset.state === "loading") message.textContent = loadingText;
}

/** Whether the rows on the screen are those of the saved board. */
export const showsSavedBoard = PLACES.some(showKept);
if (!showsSavedBoard) showOpening();
