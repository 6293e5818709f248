import { button, labelled } from "../controls.js";
import { orderBar } from "../desk/orders.js";
import { scriptSection } from "../desk/scripts.js";
import { talkSection } from "../desk/talk.js";
import { triggerSection } from "../desk/triggers.js";
import { element, hasTouchScreen } from "../dom.js";
import { game, onNews } from "../game.js";
import { zoomStep } from "./camera.js";
import { castPanel } from "./cast-panel.js";
import { Drawing } from "./drawing.js";
import { Floor } from "./floor.js";
import { watchGestures } from "./gestures.js";
import { routePanel } from "./route-panel.js";
import { MapState } from "./state.js";

/** @param {MapState} state */
function heightControl({ floor }) {
  const [lowest, highest] = floor.heights;
  const reading = element("output", {}, "all");
  const slider = element("input", {
    type: "range",
    min: lowest,
    max: highest + 8,
    step: 8,
    value: highest + 8,
  });
  slider.addEventListener("input", () => {
    const height = Number(slider.value);
    floor.cutAt(height >= highest ? Infinity : height);
    reading.textContent = height >= highest ? "all" : slider.value;
  });
  return [labelled("Up to height", slider), reading];
}

/** @param {MapState} state @param {HTMLCanvasElement} canvas */
function adviceFor(state, canvas) {
  const point = hasTouchScreen() ? "Tap" : "Click";
  const act = canvas.matches(":focus-visible") ? "Arrows move the sight. Press Enter" : point;
  if (state.floor.isPlain && !game.rehearsal) {
    return "This map has no floor plan yet.";
  }
  if (state.recording) {
    return `${act} to record the next waypoint of route ${state.route}. Escape ends it.`;
  }
  if (state.isCommanding) {
    return `${act} on ${state.order === "follow" ? "whom to follow" : "the floor or a player"}.`;
  }
  return `${act} to choose an NPC, or ${game.rehearsal ? "to stand somewhere" : "to set the pin"}.`;
}

/** @param {HTMLCanvasElement} canvas @param {MapState} state @returns {CanvasRenderingContext2D} */
function preparePen(canvas, { camera }) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  [camera.width, camera.height] = [canvas.clientWidth, canvas.clientHeight];
  const [width, height] = [camera.width, camera.height].map((size) =>
    Math.round(size * devicePixelRatio),
  );
  if (canvas.width !== width || canvas.height !== height) {
    [canvas.width, canvas.height] = [width, height];
  }
  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  return pen;
}

/** The desk and the editor of routes, which share one map. @returns {View[]} */
export function stageViews() {
  const state = new MapState();
  const canvas = element("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "Floor plan",
  });
  const tools = element("div", { class: "row tools" });
  const hint = element("p", { class: "hint", "aria-live": "polite" });
  /** @type {string | undefined} */
  let fittedMap;
  let missedAt = -Infinity;

  /** @param {number} now */
  function draw(now) {
    requestAnimationFrame(draw);
    if (canvas.clientWidth * canvas.clientHeight === 0 || game.live.revision < 0) {
      return;
    }
    const pen = preparePen(canvas, state);
    if (fittedMap !== `${game.stage.map} ${state.floor.isPlain}`) {
      fittedMap = `${game.stage.map} ${state.floor.isPlain}`;
      state.fit();
    }
    new Drawing(pen, state).draw(now, canvas.matches(":focus-visible"));
    const advice = now - missedAt < 2000 ? "There is no floor there." : adviceFor(state, canvas);
    if (hint.textContent !== advice) {
      hint.textContent = advice;
    }
  }

  onNews("plan", () => {
    state.floor = new Floor(game.plan);
    // A new floor has a slider of its own.
    tools.replaceChildren(
      button("−", () => state.camera.zoom(1 / zoomStep), {
        class: "icon",
        "aria-label": "Zoom out",
        "data-repeats": true,
      }),
      button("+", () => state.camera.zoom(zoomStep), {
        class: "icon",
        "aria-label": "Zoom in",
        "data-repeats": true,
      }),
      button("Fit", () => state.fit()),
      ...(state.floor.isPlain ? [] : heightControl(state)),
    );
  });
  onNews("live", () => state.crowd.update(performance.now()));
  onNews("events", () => state.crowd.hear(game.events));
  let map = "";
  onNews("stage", () => {
    // Another map has other NPCs and routes under the same numbers.
    if (map !== game.stage.map) {
      map = game.stage.map;
      state.choose({ npcs: [], waypoint: undefined, recording: false });
    }
  });
  state.addEventListener("miss", () => (missedAt = performance.now()));
  watchGestures(canvas, state);
  requestAnimationFrame(draw);
  const desk = element(
    "aside",
    { "aria-label": "Desk" },
    talkSection(state),
    scriptSection(state),
    triggerSection(),
  );
  const routes = routePanel(state);
  const shared = element(
    "div",
    { class: "view stage" },
    element(
      "div",
      { class: "map" },
      canvas,
      tools,
      element("div", { class: "foot" }, hint, orderBar(state)),
    ),
    element("div", { class: "sides" }, castPanel(state), desk, routes),
  );
  return ["Desk", "Map"].map((title) => ({
    title,
    element: shared,
    onShow: () => {
      const isDesk = title === "Desk";
      [desk.hidden, routes.hidden] = [!isDesk, isDesk];
      state.choose({ isDesk, recording: state.recording && !isDesk });
    },
  }));
}
