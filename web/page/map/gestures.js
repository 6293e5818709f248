// The mouse and the keyboard on the canvas.
import { game } from "../game.js";

/** @typedef {import("./state.js").MapState} MapState */

/** @param {MapState} state @param {number[]} point */
function waypointAt(state, point) {
  const all = game.stage.routes.flatMap((route) => state.discsOf(route));
  const found = state.pick(all, point);
  return found && { route: found.route, waypoint: found.waypoint };
}

/** While it records, a click is always a step, so that a passer-by cannot take it. @param {MapState} state @param {number[]} point */
function click(state, point) {
  const figure = state.pick(state.crowd.at(performance.now()), point);
  const waypoint = waypointAt(state, point);
  if (state.recording || !(figure || waypoint)) {
    state.standAt(point);
  } else {
    state.choose({ ...waypoint, npc: figure?.number ?? state.npc });
  }
}

/** @param {HTMLCanvasElement} canvas @param {MapState} state */
function watchPointer(canvas, state) {
  const slack = 4;
  /** @type {{last: number[], moved: boolean, waypoint: ReturnType<typeof waypointAt>} | undefined} */
  let press;
  canvas.addEventListener("pointerdown", (event) => {
    const point = [event.offsetX, event.offsetY];
    if (event.button === 0) {
      press = { last: point, moved: false, waypoint: waypointAt(state, point) };
      canvas.setPointerCapture(event.pointerId);
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    const point = [event.offsetX, event.offsetY];
    if (!press) {
      canvas.style.cursor = waypointAt(state, point) ? "grab" : "";
      return;
    }
    const [right, down] = [point[0] - press.last[0], point[1] - press.last[1]];
    if (!press.moved && Math.hypot(right, down) < slack) {
      return;
    }
    if (!press.waypoint) {
      state.camera.drag(right, down);
    } else {
      if (!press.moved) {
        state.choose(press.waypoint);
      }
      state.dragged = [...state.camera.toWorld(point), -Infinity];
    }
    press = { ...press, last: point, moved: true };
  });
  canvas.addEventListener("pointerup", (event) => {
    if (press && !press.moved) {
      click(state, press.last);
    } else if (press?.waypoint) {
      state.moveWaypointTo([event.offsetX, event.offsetY]);
    }
    press = undefined;
  });
  canvas.addEventListener("pointercancel", () => (press = state.dragged = undefined));
}

/** @param {HTMLCanvasElement} canvas @param {MapState} state */
export function watchGestures(canvas, state) {
  const { camera } = state;
  watchPointer(canvas, state);
  const zoom = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    camera.zoom(0.998 ** pixels, [event.offsetX, event.offsetY]);
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && state.recording) {
      state.choose({ recording: false });
    }
  });
  canvas.addEventListener("keydown", (event) => {
    const step = event.shiftKey ? 5 : 40;
    const action = {
      ArrowLeft: () => camera.drag(step, 0),
      ArrowRight: () => camera.drag(-step, 0),
      ArrowUp: () => camera.drag(0, step),
      ArrowDown: () => camera.drag(0, -step),
      "+": () => camera.zoom(1.4),
      "=": () => camera.zoom(1.4),
      "-": () => camera.zoom(1 / 1.4),
      Home: () => state.fit(),
      Enter: () => click(state, camera.middle),
      Escape: () => state.choose({ recording: false, waypoint: undefined, npc: undefined }),
    }[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}
