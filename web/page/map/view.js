import { button, element, labelled, refill } from "../dom.js";
import { game, onNews } from "../game.js";
import { Drawing } from "./drawing.js";
import { Floor } from "./floor.js";
import { watchGestures } from "./gestures.js";
import { mapPanel } from "./panel.js";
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
  const act = canvas.matches(":focus-visible") ? "Arrows move the sight. Press Enter" : "Click";
  return state.recording
    ? `${act} to record the next waypoint of route ${state.route}. Escape ends it.`
    : `${act} to stand somewhere, or to choose an NPC. Drag the map or a waypoint.`;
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

/** @returns {View} */
export function mapView() {
  const state = new MapState();
  const canvas = element("canvas", {
    tabindex: 0,
    role: "application",
    "aria-label": "Floor plan",
  });
  const tools = element("div", { class: "row" });
  const hint = element("p", { class: "hint", "aria-live": "polite" });
  /** @type {string | undefined} */
  let fittedMap;
  let missedAt = -Infinity;

  /** @param {number} now */
  function draw(now) {
    requestAnimationFrame(draw);
    if (canvas.clientWidth * canvas.clientHeight === 0 || game.live.terrain < 0) {
      return;
    }
    const pen = preparePen(canvas, state);
    if (fittedMap !== game.stage.map) {
      fittedMap = game.stage.map;
      state.fit();
    }
    new Drawing(pen, state).draw(state.crowd.at(now), canvas.matches(":focus-visible"));
    const advice = now - missedAt < 2000 ? "There is no floor there." : adviceFor(state, canvas);
    if (hint.textContent !== advice) {
      hint.textContent = advice;
    }
  }

  onNews("plan", () => {
    state.floor = new Floor(game.plan);
    refill(
      tools,
      button("−", () => state.camera.zoom(1 / 1.4), { "aria-label": "Zoom out" }),
      button("+", () => state.camera.zoom(1.4), { "aria-label": "Zoom in" }),
      button("Fit", () => state.fit()),
      ...(state.floor.isPlain ? [] : heightControl(state)),
    );
  });
  onNews("live", () => state.crowd.update(performance.now()));
  state.addEventListener("miss", () => (missedAt = performance.now()));
  watchGestures(canvas, state);
  requestAnimationFrame(draw);
  return {
    title: "Map",
    element: element(
      "div",
      { class: "view" },
      element("div", { class: "map" }, canvas, tools, hint),
      mapPanel(state),
    ),
  };
}
