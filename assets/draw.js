// Patches the page from the trees that Python's views make, and sends their events back. See solver/app/elements.py.
// A tree is [tag, properties, children]. An `on_` property holds the number of a move.
// @ts-expect-error: the build puts this file in place
import { h, render } from "../vendor/preact/preact.mjs";
import { afterDrawing } from "./board.js";

const FIELD = "input:read-write, textarea, select";
const CONTROLLED = { input: true, textarea: true, select: true };
/** Preact would set these as properties, where any text counts as true. Their capitals make it use attributes. */
const NAMES = { cls: "class", spellcheck: "Spellcheck", autocorrect: "Autocorrect" };

/** For each `on_` property: its event, and what goes to Python. */
const EVENTS = {
  on_click: ["onClick", () => [], ({ currentTarget }) => currentTarget.localName === "summary"],
  on_submit: ["onSubmit", () => [], () => true],
  on_animation_end: ["onAnimationEnd", () => []],
  on_close: ["onClose", () => []],
  on_input: ["onInput", ({ target }) => ["value", [target.value]]],
  on_check: ["onInput", ({ target }) => ["value", [target.checked]]],
  on_toggle: ["onToggle", ({ target }) => ["value", [target.open]]],
  on_edit: ["onInput", edit],
  on_key: ["onKeyDown", key, (_, isUsed) => isUsed],
  on_paste: ["onPaste", (event) => (pictureIn(event) ? null : ["value", [pastedText(event)]]), (_, isUsed) => isUsed],
  on_file: ["onChange", chosen],
};

/** Python, once it has started. */
let handle;
let isDrawing = false;
/** The screen's `on_page_` properties. */
let pageMoves = {};
/** The field whose own event is being answered. */
let edited;
/** The id that is kept in view until the user does anything. */
let revealed;
/** The control that the pointer last went down on. */
let clicked;

function send(part, number, [kind, values, file] = []) {
  const focused = document.activeElement;
  const focus = [focused?.id ?? "", Boolean(focused?.matches(FIELD))];
  return Boolean(handle && number && !isDrawing && handle(JSON.stringify([part, number, focus, kind, values]), file));
}

function edit(event) {
  const { target, inputType, data } = event;
  const wasComposing = Boolean(target.isComposing);
  target.isComposing = Boolean(event.isComposing);
  if (event.type === "compositionend" && !wasComposing) return null;
  const isTyped = /^(delete|insertLine|insertComp)/.test(inputType || "insertComp") || data?.length === 1;
  return ["edit", [target.value, wasComposing || target.isComposing, !isTyped, target.isComposing]];
}

/** Autofill sends key events that have no key. */
function key(event) {
  if (!event.key || event.altKey || event.isComposing || event.defaultPrevented) return null;
  const { key: name, shiftKey, ctrlKey, metaKey, target } = event;
  if (name === "Tab") clicked = undefined;
  return ["key", [name, shiftKey, ctrlKey || metaKey, target.localName ?? "body", target === clicked]];
}

function chosen({ target }) {
  const [file] = target.files;
  queueMicrotask(() => (target.value = "")); // so that the same file can be chosen again
  return file ? ["file", [], file] : null;
}

const pastedText = (event) => event.clipboardData.getData("text");

/** A spreadsheet copies its cells as text and as a picture; a file manager adds the file's name. */
function pictureIn(event) {
  const [[file], text] = [event.clipboardData.files, pastedText(event).trim()];
  return pageMoves.on_page_file && file && (!text || text.includes(file.name) || text.includes("://")) ? file : null;
}

function listener(part, number, [, describe, prevents]) {
  return (event) => {
    // An element that has gone may still get an event, such as a late toggle, and its number is now another move's.
    const message = event.currentTarget.isConnected && describe(event);
    if (!message) return;
    const isPrevented = prevents?.(event, false);
    edited = event.target;
    const isUsed = send(part, number, message);
    edited = undefined;
    if (isPrevented || (isUsed && prevents?.length === 2)) event.preventDefault();
  };
}

function vnode(tree, part) {
  if (!tree || tree === true) return null;
  if (typeof tree !== "object") return String(tree).includes("\u2066") ? withEnglish(tree) : tree;
  if (typeof tree[0] !== "string" || tree[1]?.constructor !== Object) return tree.map((each) => vnode(each, part));
  const [tag, given, children] = tree;
  const props = tag === "button" ? { type: "button" } : {};
  for (const name in given) {
    const value = given[name];
    if (value === null) continue;
    if (name.startsWith("on_")) {
      if (name in EVENTS && value) props[EVENTS[name][0]] = listener(part, value, EVENTS[name]);
      if (name === "on_edit") props.oncompositionend = props.onInput;
    } else if (name === "modal" || (CONTROLLED[tag] && name === (given.type === "checkbox" ? "checked" : "value"))) {
      props.ref = (element) => element && (element.wanted = value);
    } else if (name.startsWith("aria_")) props[attributeName(name)] = String(value);
    else if (name.startsWith("data_")) props[attributeName(name)] = value === true ? "" : value === false ? null : value;
    else props[attributeName(name)] = value;
  }
  return h(tag, props, children.map((child) => vnode(child, part)));
}

/** As `in_english` of solver/messages.py marks it. */
const withEnglish = (text) => text.split(/[\u2066\u2069]/).map((part, at) => (at % 2 ? h("span", { lang: "en" }, part) : part));

const attributeName = (name) => (NAMES[name] ??= name.replace(/_$/, "").replaceAll("_", "-"));

/** The user changes these too, so what was last drawn is no guide. */
function settle(element) {
  const { wanted, settled } = element;
  element.settled = wanted;
  if (wanted === undefined) return;
  if (element.localName === "dialog") {
    if (wanted !== element.open) wanted ? element.showModal() : element.close();
  } else if (element.type === "checkbox") element.checked = wanted;
  else {
    // Rewriting a field upsets a phone's keyboard, so one is left alone while it composes, or if only its case differs.
    const isComposing = element.isComposing && (element === edited || wanted === settled);
    const isAlike = element.getAttribute("autocapitalize") === "characters" && element.value.toLowerCase() === wanted;
    if (element.value !== wanted && !isComposing && !isAlike) element.value = wanted;
  }
}

/** Fills an element from a tree. */
export function patch(element, tree) {
  render(vnode(tree, element.id), element);
}

export function settleFields(element) {
  element.querySelectorAll("input, textarea, select, dialog").forEach(settle);
}

/** After the title, the flags and the first paint come pairs: a part's id and its tree, for those that changed. */
function draw(head, ...parts) {
  const [title, flags, firstPaint] = JSON.parse(head);
  isDrawing = true;
  try {
    if (document.title !== title) document.title = title;
    for (const name in flags) document.documentElement.toggleAttribute(name, flags[name]);
    for (let at = 0; at < parts.length; at += 2) {
      const tree = JSON.parse(parts[at + 1]);
      if (parts[at] === "screen") pageMoves = tree?.[1] ?? {};
      patch(document.getElementById(parts[at]), tree);
    }
    settleFields(document);
    afterDrawing();
    document.getElementById(revealed)?.scrollIntoView({ block: "nearest" });
  } finally {
    isDrawing = false;
  }
  window.cluewise.firstPaint.drawn(firstPaint, parts);
}

function connect(python) {
  handle = python;
  const onPage = (name, message) => Boolean(message) && send("screen", pageMoves[name], message);
  document.addEventListener("keydown", (event) => onPage("on_page_key", key(event)) && event.preventDefault());
  document.addEventListener("paste", (event) => {
    const [file, isInField] = [pictureIn(event), /** @type {Element} */ (event.target).matches?.(FIELD)];
    if (file) event.preventDefault();
    if (file) onPage("on_page_file", ["file", [], file]);
    else if (!isInField) onPage("on_page_paste", ["value", [pastedText(event)]]);
  });
  for (const kind of ["dragover", "drop"]) {
    document.addEventListener(kind, (/** @type {DragEvent} */ event) => {
      if (!pageMoves.on_page_file || !event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      if (kind === "drop") onPage("on_page_file", chosen({ target: { files: event.dataTransfer.files } }));
    });
  }
  for (const kind of ["pointerdown", "keydown", "wheel", "hashchange"]) addEventListener(kind, () => (revealed = undefined), true);
  addEventListener("pointerdown", (/** @type {any} */ { target }) => {
    const control = target.closest?.("button, summary, a, label");
    if (!target.matches?.(".keycap, #tap-shield")) clicked = control?.control ?? control;
  });
  window.cluewise.shared?.then((item) =>
    item instanceof File ? onPage("on_page_file", ["file", [], item]) : onPage("on_page_shared", ["value", [item ?? ""]]),
  );
}

/** What Python calls. */
export const page = {
  draw,
  connect,
  focus(id, select, scroll) {
    const element = /** @type {HTMLInputElement} */ (document.getElementById(id));
    element?.focus({ preventScroll: !scroll });
    if (select) element?.select();
    else if (element?.matches(".row-input")) element.setSelectionRange(element.value.length, element.value.length);
  },
  reveal(id) {
    document.getElementById((revealed = id))?.scrollIntoView({ block: "nearest" });
  },
  /** Once Python has finished with the key's own event. */
  typeKey(name) {
    const field = /** @type {HTMLInputElement} */ (document.activeElement);
    queueMicrotask(() => {
      if (name === "Enter" || !field.setRangeText) return;
      const [start, end, isLetter] = [field.selectionStart, field.selectionEnd, name !== "Backspace"];
      field.setRangeText(isLetter ? name : "", isLetter || start < end ? start : Math.max(start - 1, 0), end, "end");
      field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText", data: name[0] }));
    });
  },
};
