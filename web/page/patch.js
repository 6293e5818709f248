// Redrawing that disturbs nobody: what is on the page is made like a fresh tree, and so keeps its
// focus, its half-typed text and its scrolling.

/** @type {WeakMap<EventTarget, Record<string, EventListener>>} */
const listeners = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  listeners.get(/** @type {EventTarget} */ (event.currentTarget))?.[event.type]?.(event);
}

/**
 * A patch hands them to an older element, so they must find theirs by `currentTarget`.
 * @param {Element} target @param {Record<string, EventListener>} byType
 */
export function listen(target, byType) {
  listeners.set(target, byType);
  Object.keys(byType).forEach((type) => target.addEventListener(type, dispatch));
}

/** Nodes with one key stand for the same thing. @param {Node} node */
function keyOf(node) {
  return node instanceof HTMLElement ? `${node.tagName} ${node.dataset.key}` : "";
}

/** @param {HTMLElement} old @param {HTMLElement} fresh */
function patchAttributes(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // The state says how the control's own edit is going.
    if (name === "data-state" || value === old.getAttribute(name)) {
      continue;
    }
    if (name === "style") {
      old.style.cssText = fresh.style.cssText;
    } else if (value === null) {
      old.removeAttribute(name);
    } else {
      old.setAttribute(name, value);
    }
  }
}

/** A box shows a new `value` by itself, unless it has been typed in. @param {Node} old @param {Node} fresh */
function patch(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (old.nodeValue !== fresh.nodeValue) {
      old.nodeValue = fresh.nodeValue;
    }
    return;
  }
  const box = old instanceof HTMLInputElement && old === document.activeElement ? old : undefined;
  const isAllChosen = box?.selectionStart === 0 && box.selectionEnd === box.value.length;
  const choice = fresh instanceof HTMLSelectElement ? fresh.value : undefined;
  patchAttributes(old, fresh);
  listen(old, listeners.get(fresh) ?? {});
  patchChildren(old, [...fresh.childNodes]);
  if (isAllChosen && box?.value) {
    box.select();
  }
  if (old instanceof HTMLSelectElement && old.value !== choice && old.dataset.state !== "waiting") {
    old.value = choice ?? "";
  }
}

/** @param {HTMLElement} part @param {Node[]} fresh */
export function patchChildren(part, fresh) {
  /** @type {Map<string, ChildNode[]>} */
  const unused = new Map();
  for (const node of [...part.childNodes].reverse()) {
    const twins = unused.get(keyOf(node)) ?? [];
    unused.set(keyOf(node), twins);
    twins.push(node);
  }
  const kept = fresh.map((node) => {
    const old = unused.get(keyOf(node))?.pop();
    if (old) {
      patch(old, node);
    }
    return old ?? node;
  });
  unused.forEach((nodes) => nodes.forEach((node) => node.remove()));
  let next = part.firstChild;
  for (const node of kept) {
    if (node === next) {
      next = next.nextSibling;
    } else {
      part.insertBefore(node, next);
    }
  }
}
