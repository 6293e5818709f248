// Time, undo and scenes.
import { button, labelled, prompt, select } from "./controls.js";
import { element, note, refill, row } from "./dom.js";
import { game, onNews } from "./game.js";
import { inspect } from "./link/connection.js";
import { run } from "./link/edits.js";
import { capitalised, currentCell, dayWord, hourOf, keyFrom, oneDay, weekdays } from "./words.js";

const speeds = [0.25, 0.5, 1, 2, 4, 16, 64];

/**
 * A panel that its button opens, and that keeps up with the stage meanwhile.
 * @param {string} title @param {(close: () => void) => Promise<Node[]> | Node[]} fill
 */
function panel(title, fill) {
  const body = element("div", { class: "stack" });
  const made = element(
    "div",
    { id: `${title}-panel`, popover: "auto", role: "dialog", "aria-label": title },
    body,
  );
  const draw = async () => {
    const children = made.matches(":popover-open") ? await fill(() => made.hidePopover()) : [];
    refill(body, ...(made.matches(":popover-open") ? children : []));
  };
  made.addEventListener("toggle", draw);
  onNews("stage", draw);
  return made;
}

/** @param {string} text @param {string} rest */
function timeButton(text, rest) {
  return button(text, () => run(`/npc time ${rest}`));
}

function clockPanel() {
  const { clock } = game.live;
  return [
    element("h3", {}, "Go to"),
    row(...game.stage.dayparts.map(({ name }) => timeButton(capitalised(name), `set ${name}`))),
    row(...weekdays.map((name, day) => timeButton(name.slice(0, 3), `set ${dayWord(day)}`))),
    prompt("Hour, such as 7:30pm", "Set", (hour) => run(`/npc time set ${hour}`)),
    row(
      timeButton("An hour on", "advance 1h"),
      timeButton("Next daypart", "advance daypart"),
      timeButton("A day on", "advance 1d"),
    ),
    element("h3", {}, "Game minutes in a real minute"),
    prompt(
      "Clock speed",
      "Change",
      (speed) => run(`/npc time speed ${speed}`),
      String(clock.speed),
    ),
    row(timeButton("Clock on", "on"), timeButton("Clock off", "off")),
  ];
}

/** @param {() => void} close */
async function scenePanel(close) {
  /** @type {string[]} */
  const names = (await inspect("scenes")) ?? [];
  /** @param {string} verb @param {string} name */
  const use = async (verb, name) => (await run(`/npc scene ${verb} ${name}`)) && close();
  const { titles } = game.stage;
  const entries = names.map((name) =>
    element(
      "li",
      {},
      button(name, () => use("load", name)),
    ),
  );
  return [
    element("h3", {}, "Save"),
    prompt(
      "Scene name",
      "Save",
      (name) => use("save", keyFrom(name)),
      titles.length === 1 ? titles[0] : "",
    ),
    element("h3", {}, "Load"),
    entries.length > 0
      ? element("ul", { class: "list" }, ...entries)
      : note("No scene is saved yet."),
  ];
}

function describeClock() {
  const { on, time } = game.live.clock;
  const day = Math.floor(time / oneDay);
  const daypart = game.stage.dayparts[currentCell().daypart]?.name;
  const detail = (/** @type {string} */ text) => element("span", { class: "for-wide" }, text);
  return on
    ? [
        detail(`${weekdays[day % 7].slice(0, 3)} `),
        hourOf(time),
        detail(` · ${daypart} · day ${day + 1}`),
      ]
    : [detail("The clock is "), "off"];
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  if (
    (event.ctrlKey || event.metaKey) &&
    event.key.toLowerCase() === "z" &&
    !(event.target instanceof HTMLInputElement)
  ) {
    event.preventDefault();
    run(event.shiftKey ? "/npc redo" : "/npc undo");
  }
}

/** At which it goes on after a pause. */
let chosenSpeed = 1;

/** @param {() => void} redraw */
function speedControls(redraw) {
  const isPaused = game.live.speed === 0;
  chosenSpeed = game.live.speed || chosenSpeed;
  const factors = [...new Set([...speeds, chosenSpeed])].sort((first, second) => first - second);
  const choose = (/** @type {string} */ factor) => {
    chosenSpeed = Number(factor);
    return isPaused ? redraw() : run(`@speed ${factor}`);
  };
  return [
    button(isPaused ? "Play" : "Pause", () => run(`@speed ${isPaused ? chosenSpeed : 0}`), {
      id: "pause",
      "data-key": "pause",
      class: isPaused && "primary",
    }),
    labelled(
      "Speed",
      select(
        factors.map((factor) => [factor, `${factor}×`]),
        chosenSpeed,
        choose,
      ),
    ),
  ];
}

/** @param {HTMLElement} toolbar */
export function startToolbar(toolbar) {
  const time = element("div", { class: "row" });
  const draw = () =>
    refill(
      time,
      ...(game.rehearsal ? speedControls(draw) : []),
      element(
        "button",
        { id: "clock", title: "Set the clock", popovertarget: "Clock-panel" },
        ...describeClock(),
      ),
    );
  toolbar.append(
    time,
    panel("Clock", clockPanel),
    row(
      button("Undo", () => run("/npc undo"), { title: "Ctrl+Z", "data-repeats": true }),
      button("Redo", () => run("/npc redo"), { title: "Ctrl+Shift+Z", "data-repeats": true }),
      element("button", { popovertarget: "Scenes-panel" }, "Scenes"),
    ),
    panel("Scenes", scenePanel),
  );
  document.addEventListener("keydown", undoByKey);
  onNews("live", draw);
}
