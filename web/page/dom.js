// Building elements. Text only ever becomes a text node, so no name or line can be markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes Those named `on…` are listeners.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      made.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (name === "hue") {
      made.style.setProperty("--hue", String(value));
    } else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      made.setAttribute(name, String(value));
    }
  }
  made.append(...children.filter(isShown));
  return made;
}

/** @param {Child} child @returns {child is Node | string} */
function isShown(child) {
  return Boolean(child);
}

/**
 * Replaces what a part holds. The control with the same `data-key` gets the keyboard's focus back,
 * or else the part keeps it, and lists stay where they were scrolled to.
 * @param {HTMLElement} part
 * @param {Child[]} children
 */
export function refill(part, ...children) {
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const scrolled = [...part.querySelectorAll(".list, .choices")].map((list) => list.scrollTop);
  part.replaceChildren(...children.filter(isShown));
  part
    .querySelectorAll(".list, .choices")
    .forEach((list, index) => (list.scrollTop = scrolled[index] ?? 0));
  if (focused) {
    refocus(part, focused.getAttribute("data-key"));
  }
}

/** Never a neighbouring button, which a repeated key would press. @param {HTMLElement} part @param {string | null} key */
function refocus(part, key) {
  const successor = key && part.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) {
    successor.focus({ preventScroll: true });
  } else {
    const holder = part.hasChildNodes() ? part : (part.parentElement ?? part);
    holder.tabIndex = -1;
    holder.focus({ preventScroll: true });
  }
}

/** @param {Child[]} children */
export function row(...children) {
  return element("div", { class: "row" }, ...children);
}

/** @param {string} text */
export function note(text) {
  return element("p", { class: "faint" }, text);
}

/** @param {string} text @param {() => unknown} action @param {Record<string, unknown>} attributes */
export function button(text, action, attributes = {}) {
  return element(
    "button",
    { type: "button", "data-key": text, onclick: action, ...attributes },
    text,
  );
}

/** @param {string} text @param {HTMLElement} control */
export function labelled(text, control) {
  control.setAttribute("aria-label", text);
  control.dataset.key = text;
  return element("label", {}, text, control);
}

/**
 * @param {(string | [string | number, string])[]} choices Values, or values with their texts.
 * @param {string | number} chosen
 * @param {(value: string) => unknown} onChoice
 */
export function select(choices, chosen, onChoice = () => {}) {
  const options = choices.map((choice) => {
    const [value, text] = typeof choice === "string" ? [choice, choice] : choice;
    return element("option", { value, selected: String(value) === String(chosen) }, text);
  });
  const list = element("select", { onchange: () => onChoice(list.value) }, ...options);
  return list;
}

/**
 * A text box and a button that belong together.
 * @param {string} label @param {string} verb @param {(text: string) => unknown} onSubmit
 */
export function prompt(label, verb, onSubmit, value = "") {
  const box = element("input", {
    class: "wide",
    "aria-label": label,
    "data-key": label,
    placeholder: label,
    required: true,
    value,
  });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onSubmit(box.value.trim());
  };
  return element(
    "form",
    { class: "row", onsubmit: submit },
    box,
    element("button", { "data-key": verb }, verb),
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
