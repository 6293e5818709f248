import { complete } from "./completion.js";
import { spokenLine } from "./desk/talk.js";
import { coloured, element, hasTouchScreen } from "./dom.js";
import { game, onNews } from "./game.js";
import { inspect } from "./link/connection.js";
import { run } from "./link/edits.js";

const mostLines = 2500;
const mostRemembered = 200;

/** @param {LogEvent} entry */
function lineFor(entry) {
  const { event, text = "", kind } = entry;
  if (event === "input") {
    return [element("div", { class: "input" }, text)];
  }
  if (event === "reply") {
    return [element("div", { class: kind }, ...coloured(text))];
  }
  if (event === "gap") {
    return [element("div", { class: "warning" }, "Some lines are left out here.")];
  }
  return event === "speech" ? [spokenLine(entry)] : [];
}

/** @param {HTMLElement} log */
function showNewLines(log) {
  const { events } = game;
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
  log.append(...events.flatMap(lineFor));
  while (log.childElementCount > mostLines) {
    log.firstElementChild?.remove();
  }
  if (atEnd || events.some(({ event }) => event === "input")) {
    log.scrollTop = log.scrollHeight;
  }
}

/** The lines that were typed in this tab. It outlasts a reload. */
class History {
  /** @type {string[]} */
  #lines = JSON.parse(sessionStorage.getItem("history") ?? "[]");
  #back = 0;
  #draft = "";

  /** @param {string} line */
  add(line) {
    this.#lines = [...this.#lines.filter((known) => known !== line), line].slice(-mostRemembered);
    this.#back = 0;
    sessionStorage.setItem("history", JSON.stringify(this.#lines));
  }

  /** @param {number} step 1 goes back. @param {string} shown */
  browse(step, shown) {
    this.#draft = this.#back === 0 ? shown : this.#draft;
    this.#back = Math.min(Math.max(this.#back + step, 0), this.#lines.length);
    return this.#lines[this.#lines.length - this.#back] ?? this.#draft;
  }
}

/** @param {string[]} words They are sorted. */
function sharedStart(words) {
  const [first, last] = [words[0], words[words.length - 1]];
  const length = [...first].findIndex((letter, index) => letter !== last[index]);
  return length < 0 ? first : first.slice(0, length);
}

/** @param {HTMLElement} section */
export function startConsole(section) {
  const history = new History();
  /** @type {Command[]} */
  let commands = [];
  const log = element("div", { id: "log", role: "log", tabindex: 0, "aria-label": "Replies" });
  const box = element("input", {
    id: "command",
    "aria-label": "Command",
    placeholder: hasTouchScreen() ? "/npc help" : "/npc help   (Tab completes, ↑ recalls)",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    maxlength: 8192,
  });
  const suggestions = element("output", { id: "suggestions" });
  const suggest = () =>
    (suggestions.textContent = box.value
      ? complete(commands, box.value).words.slice(0, 40).join("  ")
      : "");

  box.addEventListener("input", suggest);
  box.addEventListener("keydown", (event) => {
    const { begun, words } = complete(commands, box.value);
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (step) {
      box.value = history.browse(step, box.value);
    } else if (event.key === "Tab" && !event.shiftKey && box.value && words.length > 0) {
      box.value =
        box.value.slice(0, box.value.length - begun.length) +
        sharedStart(words) +
        (words.length === 1 ? " " : "");
    } else if (event.key === "Escape") {
      box.value = "";
    } else {
      return;
    }
    event.preventDefault();
    suggest();
  });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (box.value.trim()) {
      history.add(box.value);
      run(box.value);
    }
    box.value = "";
    suggest();
  };
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !(event.target instanceof HTMLInputElement)) {
      box.focus();
    }
  });
  section.append(log, element("form", { onsubmit: submit }, box, suggestions));
  onNews("events", () => showNewLines(log));
  onNews("welcome", async () => {
    commands = (await inspect("commands")) ?? commands;
    suggest();
  });
}
