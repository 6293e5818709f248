// Time, undo and scenes.
import { button, element, labelled, note, prompt, refill, row, select } from "./dom.js";
import { game, inspect, onNews, run } from "./game.js";
import { capitalised, currentCell, dayWord, hourOf, oneDay, weekdays } from "./words.js";

const speeds = [0.25, 0.5, 1, 2, 4, 16, 64];
let lastScene = "";

/**
 * A button that opens a panel, which is filled anew each time.
 * @param {HTMLElement} opener @param {string} title @param {(close: () => void) => Promise<Node[]> | Node[]} fill
 */
function withPanel(opener, title, fill) {
  const body = element("div", { class: "stack" });
  const panel = element(
    "div",
    { id: `${title}-panel`, popover: "auto", role: "dialog", "aria-label": title },
    body,
  );
  opener.setAttribute("popovertarget", panel.id);
  panel.addEventListener("toggle", async () => {
    refill(body, ...(panel.matches(":popover-open") ? await fill(() => panel.hidePopover()) : []));
  });
  return [opener, panel];
}

/** @param {string} text @param {string} rest */
function timeButton(text, rest) {
  return button(text, () => run(`/npc time ${rest}`));
}

function clockPanel() {
  const { clock } = game.live.stage;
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
  const names = await inspect("scenes");
  /** @param {string} verb @param {string} name */
  const use = async (verb, name) => {
    if (await run(`/npc scene ${verb} ${name}`)) {
      lastScene = name;
      close();
    }
  };
  const entries = names.map((name) =>
    element(
      "li",
      {},
      button(name, () => use("load", name)),
    ),
  );
  return [
    element("h3", {}, "Save"),
    prompt("Scene name", "Save", (name) => use("save", name), lastScene),
    element("h3", {}, "Load"),
    entries.length > 0
      ? element("ul", { class: "list" }, ...entries)
      : note("No scene is saved yet."),
  ];
}

function describeClock() {
  const { on, time } = game.live.stage.clock;
  const day = Math.floor(time / oneDay);
  const daypart = game.stage.dayparts[currentCell().daypart]?.name;
  return on
    ? `${weekdays[day % 7].slice(0, 3)} ${hourOf(time)} · ${daypart} · day ${day + 1}`
    : "The clock is off";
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

/** @param {HTMLElement} toolbar */
export function startToolbar(toolbar) {
  const clock = element("button", { id: "clock", title: "Set the clock" });
  const speed = select(
    speeds.map((factor) => [factor, `${factor}×`]),
    1,
    (factor) => run(`@speed ${factor}`),
  );
  const pause = button(
    "Pause",
    () => run(`@speed ${game.live.speed === 0 ? speed.value || 1 : 0}`),
    { id: "pause" },
  );
  toolbar.append(
    row(pause, labelled("Speed", speed), ...withPanel(clock, "Clock", clockPanel)),
    row(
      button("Undo", () => run("/npc undo"), { title: "Ctrl+Z" }),
      button("Redo", () => run("/npc redo"), { title: "Ctrl+Shift+Z" }),
      ...withPanel(element("button", {}, "Scenes"), "Scenes", scenePanel),
    ),
  );
  document.addEventListener("keydown", undoByKey);

  let shownSpeed = 1;
  onNews("live", () => {
    if (clock.textContent !== describeClock()) {
      clock.textContent = describeClock();
    }
    if (shownSpeed !== game.live.speed) {
      shownSpeed = game.live.speed;
      pause.textContent = shownSpeed === 0 ? "Play" : "Pause";
      pause.classList.toggle("primary", shownSpeed === 0);
      speed.value = shownSpeed === 0 ? speed.value : String(shownSpeed);
    }
  });
}
