// A button for each script, and the steps of the one that is open.
import { button, field, prompt } from "../controls.js";
import { element, focusOn, note, refill, row } from "../dom.js";
import { game, onNews } from "../game.js";
import { inspect } from "../link/connection.js";
import { run, runByPlace } from "../link/edits.js";
import { count, keyFrom } from "../words.js";

/** @typedef {import("../map/state.js").MapState} MapState */
/** @typedef {Step & {id: number}} KnownStep */

let lastId = 0;

/**
 * A step has no name, so it is known again by its words, and one that was reworded by its place.
 * @param {KnownStep[]} before @param {Step[]} steps @returns {KnownStep[]}
 */
function recognise(before, steps) {
  const unclaimed = new Set(before);
  const claim = (/** @type {KnownStep | undefined} */ step) =>
    step && unclaimed.delete(step) ? step.id : undefined;
  const ids = steps.map(({ words }, index) =>
    claim(before[index]?.words === words ? before[index] : undefined),
  );
  return steps
    .map((step, index) => ({
      ...step,
      id: ids[index] ?? claim([...unclaimed].find(({ words }) => words === step.words)),
    }))
    .map((step, index) => ({
      ...step,
      id: step.id ?? claim(before.length === steps.length ? before[index] : undefined) ?? ++lastId,
    }));
}

/** @param {string} words */
function withoutCommand(words) {
  return words.replace(/^\/?npc\s+/i, "");
}

class Scripts {
  #open = "";
  /** @type {KnownStep[]} */
  #steps = [];
  #shownRuns = "";
  element = element("section", { "aria-label": "Scripts" });

  /** @param {MapState} state */
  constructor(state) {
    this.state = state;
    onNews("stage", () => {
      this.#draw();
      this.#read();
    });
    onNews("live", () => JSON.stringify(game.live.runs) !== this.#shownRuns && this.#draw());
  }

  async #read() {
    const name = this.#open;
    const steps = name ? await inspect(`script ${name}`) : [];
    if (name === this.#open && steps !== undefined) {
      this.state.steps = this.#steps = recognise(this.#steps, steps ?? []);
      this.#draw();
    }
  }

  /** @param {string} name */
  #toggle(name) {
    this.#open = this.#open === name ? "" : name;
    this.state.steps = this.#steps = [];
    this.#draw();
    this.#read();
  }

  /** @param {KnownStep} step @param {(number: number) => string} words */
  #edit(step, words) {
    const [name, known] = [this.#open, this.#steps];
    const lineFor = (/** @type {KnownStep[]} */ steps) => {
      const number = steps.findIndex(({ id }) => id === step.id) + 1;
      return number > 0 ? `/npc script ${name} ${words(number)}` : undefined;
    };
    return runByPlace(lineFor(known) ?? step.words, async () => {
      const steps = await inspect(`script ${name}`);
      const isStillOpen = this.#steps.some(({ id }) => id === step.id);
      return lineFor(recognise(isStillOpen ? this.#steps : known, steps ?? []));
    });
  }

  /** @param {KnownStep} step @param {number} index @param {boolean} isPlaying */
  #stepRow(step, index, isPlaying) {
    /** @param {string} sign @param {string} label @param {(number: number) => string} words */
    const tool = (sign, label, words, disabled = false) =>
      button(sign, () => disabled || this.#edit(step, words), {
        class: "icon",
        "aria-label": `${label} step ${index + 1}`,
        "aria-disabled": disabled,
      });
    return element(
      "li",
      { "data-key": step.id, "aria-current": isPlaying && "step" },
      element("span", { class: "faint" }, String(index + 1)),
      field(
        `Step ${index + 1}`,
        step.words,
        (words) => this.#edit(step, (number) => `set ${number} ${withoutCommand(words)}`),
        false,
      ),
      tool("↑", "Raise", (number) => `move ${number} ${number - 1}`, index === 0),
      tool(
        "↓",
        "Lower",
        (number) => `move ${number} ${number + 1}`,
        index + 1 === this.#steps.length,
      ),
      tool("×", "Delete", (number) => `delete ${number}`),
    );
  }

  /** @param {Script} script @param {Live["runs"]} runs */
  #editor({ name, steps, repeats }, runs) {
    const command = `/npc script ${name}`;
    return [
      element(
        "ol",
        { class: "steps" },
        ...this.#steps.map((step, index) =>
          this.#stepRow(
            step,
            index,
            runs.some((each) => each.step === index + 1),
          ),
        ),
      ),
      prompt("New step", "Add", (words) => run(`${command} add ${withoutCommand(words)}`), "", {
        placeholder: "say guard Who goes there?",
        autocapitalize: "none",
      }),
      steps > 0 &&
        row(
          button("Repeat", () => run(`${command} repeat ${repeats ? "off" : "on"}`), {
            "aria-pressed": repeats,
          }),
          button("Check", () => run(`${command} check`)),
        ),
    ];
  }

  /** @param {Script} script */
  #card(script) {
    const { name, steps } = script;
    const runs = game.live.runs.filter((each) => each.script === name);
    const reached = Math.max(0, ...runs.map(({ step }) => step));
    const progress = `${runs.some(({ paused }) => paused) ? "paused at " : ""}${reached} of ${steps}${runs.length > 1 ? ` (${runs.length} runs)` : ""}`;
    return element(
      "li",
      { class: "card stack", "data-key": name },
      row(
        button(`▶ ${name}`, () => run(`/npc play ${name}`), {
          class: "wide play",
          "aria-label": `Play ${name}`,
          disabled: steps === 0,
        }),
        element(
          "small",
          { class: "faint" },
          runs.length > 0 ? (script.picks ? `step ${reached}` : progress) : count(steps, "step"),
        ),
        button("Halt", () => run(`/npc halt ${name}`), {
          "aria-label": `Halt ${name}`,
          disabled: steps === 0,
        }),
        button("Steps", () => this.#toggle(name), {
          "aria-label": `Steps of ${name}`,
          "aria-expanded": name === this.#open,
        }),
      ),
      element("progress", { max: steps, value: reached, "aria-label": `Progress of ${name}` }),
      ...(name === this.#open ? this.#editor(script, runs) : []),
    );
  }

  #draw() {
    this.#shownRuns = JSON.stringify(game.live.runs);
    const { scripts } = game.stage;
    // A script is made by its first step.
    const isNew = this.#open !== "" && !scripts.some(({ name }) => name === this.#open);
    const cards = [
      ...scripts,
      ...(isNew ? [{ name: this.#open, steps: 0, repeats: false, picks: false }] : []),
    ];
    refill(
      this.element,
      element("h3", {}, "Scripts"),
      cards.length > 0
        ? element("ul", { class: "stack" }, ...cards.map((script) => this.#card(script)))
        : note("There are none yet."),
      prompt("Name of a new script", "Make", (name) => {
        this.#open = "";
        this.#toggle(keyFrom(name));
        focusOn(this.element, '[aria-label="New step"]');
      }),
    );
  }
}

/** @param {MapState} state */
export function scriptSection(state) {
  return new Scripts(state).element;
}
