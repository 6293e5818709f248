// Building elements. Text only ever becomes a text node, so no name or line can be markup.
import { listen, patchChildren } from "./patch.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, unknown>} Attributes Those named `on…` are listeners. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} attributes @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  /** @type {Record<string, EventListener>} */
  const listeners = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      listeners[name.slice(2)] = /** @type {EventListener} */ (value);
    } else if (name === "hue") {
      made.style.setProperty("--hue", String(value));
    } else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      made.setAttribute(name, String(value));
    }
  }
  listen(made, listeners);
  made.append(...nodesOf(children));
  return made;
}

/** @param {Child[]} children */
function nodesOf(children) {
  return children.flatMap((child) =>
    !child ? [] : typeof child === "string" ? [document.createTextNode(child)] : [child],
  );
}

/** A box that loses the focus meanwhile has not been left by its user. */
export let isRedrawing = false;

/**
 * Makes a part hold those children, which must be fresh. Elements with the same `data-key` stay.
 * @param {HTMLElement} part @param {Child[]} children
 */
export function refill(part, ...children) {
  const focused = document.activeElement;
  const hadFocus = part.contains(focused);
  isRedrawing = true;
  patchChildren(part, nodesOf(children));
  isRedrawing = false;
  if (hadFocus && focused !== document.activeElement && focused instanceof HTMLElement) {
    // Never a neighbouring button, which a repeated key would press.
    const holder = part.hasChildNodes() ? part : (part.parentElement ?? part);
    if (!focused.isConnected) {
      holder.tabIndex = -1;
    }
    (focused.isConnected ? focused : holder).focus({ preventScroll: true });
  }
}

/** It takes the key of its first control. @param {Child[]} children */
export function row(...children) {
  const key = children
    .map((child) => child instanceof HTMLElement && child.dataset.key)
    .find(Boolean);
  return element("div", { class: "row", "data-key": key }, ...children);
}

/** @param {string} text */
export function note(text) {
  return element("p", { class: "faint" }, text);
}

/** A line with the game's colour codes. @param {string} text */
export function coloured(text) {
  return `^7${text}`
    .split(/(?=\^\d)/)
    .map((piece) => element("span", { class: `colour-${piece[1]}` }, piece.slice(2)));
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Focuses the first that matches, if one does. @param {Element} part @param {string} selector */
export function focusOn(part, selector) {
  /** @type {HTMLElement | null} */ (part.querySelector(selector))?.focus();
}

export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}
