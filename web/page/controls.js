// Buttons, lists and text boxes, which show how the edits that they make are going.
import { element, isRedrawing } from "./dom.js";

/** @typedef {import("./dom.js").Attributes} Attributes */
/** @typedef {import("./dom.js").Child} Child */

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

/**
 * A list that may be left at "". It has `chosen` even if `values` no longer does.
 * @param {string} none The text for "".
 * @param {string[]} values @param {string} chosen @param {(value: string) => unknown} onChoice
 */
export function optionalSelect(none, values, chosen, onChoice) {
  return select([["", none], ...new Set([...values, chosen].filter(Boolean))], chosen, onChoice);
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
