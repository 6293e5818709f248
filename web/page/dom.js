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
let isRedrawing = false;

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

/** The second click of a double one, or a key that is held, would hit whatever has moved there. */
export function ignoreRepeats() {
  /** @param {Event} event @param {boolean} isRepeat */
  const guard = (event, isRepeat) => {
    const target = /** @type {Element} */ (event.target);
    if (isRepeat && target.closest("button:not([data-repeats])")) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("click", (event) => guard(event, event.detail > 1), true);
  document.addEventListener(
    "keydown",
    (event) => guard(event, event.repeat && event.key === "Enter"),
    true,
  );
}

/**
 * Shows on a control that its edit is under way, or has failed.
 * @param {HTMLElement} control @param {unknown} outcome False, at once or in a promise, is a failure.
 */
async function awaitOutcome(control, outcome) {
  if (outcome instanceof Promise) {
    control.dataset.state = "waiting";
    outcome = await outcome;
  }
  control.dataset.state = outcome === false ? "failed" : "";
  return outcome !== false;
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

/** It cannot be pressed again while its edit is under way. @param {string} text @param {() => unknown} action @param {Attributes} attributes */
export function button(text, action, attributes = {}) {
  const onclick = (/** @type {Event} */ event) => {
    const pressed = /** @type {HTMLElement} */ (event.currentTarget);
    if (pressed.dataset.state !== "waiting" || "repeats" in pressed.dataset) {
      awaitOutcome(pressed, action());
    }
  };
  return element("button", { type: "button", "data-key": text, onclick, ...attributes }, text);
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  control.setAttribute("aria-label", text);
  return element("label", { "data-key": text }, text, control);
}

/**
 * It goes back to `chosen` if its edit fails.
 * @param {(string | [string | number, string])[]} choices Values, or values with their texts.
 * @param {string | number} chosen
 * @param {(value: string) => unknown} onChoice
 */
export function select(choices, chosen, onChoice) {
  const options = choices.map((choice) => {
    const [value, text] = typeof choice === "string" ? [choice, choice] : choice;
    return element(
      "option",
      { value, "data-key": value, selected: String(value) === String(chosen) },
      text,
    );
  });
  const onchange = async (/** @type {Event} */ event) => {
    const list = /** @type {HTMLSelectElement} */ (event.currentTarget);
    if (!(await awaitOutcome(list, onChoice(list.value)))) {
      list.selectedIndex = Math.max(
        [...list.options].findIndex((option) => option.defaultSelected),
        0,
      );
    }
  };
  return element("select", { onchange }, ...options);
}

/** @type {WeakMap<HTMLInputElement, string>} What each box has last sent. */
const sent = new WeakMap();

/**
 * What is typed stays in the box until `onText` has succeeded with it.
 * @param {HTMLInputElement} box @param {(text: string) => unknown} onText
 */
async function commit(box, onText) {
  const text = box.value;
  if (box.dataset.state === "waiting" && text === sent.get(box)) {
    return;
  }
  sent.set(box, text);
  if (!(await awaitOutcome(box, onText(text.trim())))) {
    return;
  }
  if (box.value === text) {
    box.form?.reset();
  } else if (box.required && box.value.startsWith(text)) {
    // The next line has been begun already.
    box.value = box.value.slice(text.length);
  }
}

/** A form with one text box. @param {Attributes} attributes @param {(box: HTMLInputElement) => unknown} onEnter @param {Child[]} children */
function textForm(attributes, onEnter, ...children) {
  const boxOf = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (
      /** @type {Element} */ (event.currentTarget).querySelector("input")
    );
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onEnter(boxOf(event));
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Escape") {
      boxOf(event).form?.reset();
      boxOf(event).dataset.state = "";
    }
  };
  return element("form", { ...attributes, onsubmit, onkeydown }, ...children);
}

/**
 * A text box and a button that belong together.
 * @param {string} label @param {string} verb @param {(text: string) => unknown} onText @param {Attributes} attributes Of the box.
 */
export function prompt(label, verb, onText, value = "", attributes = {}) {
  return textForm(
    { class: "row", "data-key": label },
    (box) => commit(box, onText),
    element("input", {
      class: "wide",
      "aria-label": label,
      placeholder: label,
      required: true,
      autocomplete: "off",
      value,
      ...attributes,
    }),
    element("button", {}, verb),
  );
}

/**
 * A box that shows a value, and changes it on Enter or when it is left.
 * @param {string} label @param {string | undefined} value @param {(text: string) => unknown} onText
 */
export function field(label, value, onText, showsLabel = true) {
  const box = element("input", {
    "aria-label": label,
    autocomplete: "off",
    spellcheck: "false",
    value: value ?? "",
  });
  const change = (/** @type {HTMLInputElement} */ live) =>
    live.value !== live.defaultValue && commit(live, onText);
  const onfocusout = (/** @type {Event} */ event) => {
    const live = /** @type {HTMLInputElement} */ (event.target);
    const hasFailed = live.dataset.state === "failed" && live.value === sent.get(live);
    // It stays the active element when its window loses the focus.
    if (!isRedrawing && !hasFailed && live !== document.activeElement) {
      change(live);
    }
  };
  return textForm(
    { class: "field", "data-key": showsLabel ? label : "field", onfocusout },
    change,
    showsLabel ? labelled(label, box) : box,
  );
}

/** A line with the game's colour codes. @param {string} text */
export function coloured(text) {
  return `^7${text}`
    .split(/(?=\^\d)/)
    .map((piece) => element("span", { class: `colour-${piece[1]}` }, piece.slice(2)));
}

/** @param {string} text */
export function withoutColours(text) {
  return text.replace(/\^\d/g, "");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
