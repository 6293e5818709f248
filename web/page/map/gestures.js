// The mouse, fingers and the keyboard on the canvas.
import { game } from "../game.js";
import { npcWord, playerWord } from "../words.js";
import { zoomStep } from "./camera.js";

/** @typedef {import("./state.js").MapState} MapState */

/** @param {MapState} state @param {number[]} point */
function waypointAt(state, point) {
  const isEditing = !state.isDesk && !state.recording;
  const found = state.pick(
    isEditing ? game.stage.routes.flatMap((route) => state.discsOf(route)) : [],
    point,
  );
  return found && { route: found.route, waypoint: found.waypoint };
}

/** @param {MapState} state @param {number[]} point @param {boolean} withShift */
function click(state, point, withShift) {
  const now = performance.now();
  const players = state.isCommanding ? state.crowd.players.at(now) : [];
  const someone = state.pick([...state.crowd.npcs.at(now), ...players], point);
  const waypoint = waypointAt(state, point);
  const adding = withShift || state.adds;
  // While it records, a click is always a step, so that a passer-by cannot take it.
  if (state.recording) {
    state.standAt(point);
  } else if (someone && "id" in someone) {
    state.send(playerWord(someone));
  } else if (someone) {
    const isTarget =
      state.isCommanding &&
      ["follow", "face"].includes(state.order) &&
      !adding &&
      !state.npcs.includes(someone.number);
    state.choose({ ...waypoint });
    if (isTarget) {
      state.send(npcWord(someone.number));
    } else {
      state.chooseNpc(someone.number, adding);
    }
  } else if (waypoint) {
    state.choose(waypoint);
  } else if (state.isCommanding) {
    state.sendTo(point);
  } else {
    state.standAt(point);
  }
}

/** @param {MapState} state @param {number[][]} corners */
function chooseWithin(state, [first, second]) {
  const within = state.crowd.npcs
    .at(performance.now())
    .filter(
      ({ pos }) =>
        !state.isAbove(pos) &&
        state.camera
          .toScreen(pos)
          .every((at, axis) => (at - first[axis]) * (at - second[axis]) <= 0),
    );
  state.choose({ npcs: [...new Set([...state.npcs, ...within.map(({ number }) => number)])] });
}

class Pointers {
  /** @type {Map<number, number[]>} Where each that is down is. */
  #points = new Map();
  /** @type {{start: number[], moved: boolean, frames: boolean, waypoint: ReturnType<typeof waypointAt>} | undefined} */
  #press;
  #lastTap = { point: [0, 0], time: -Infinity };

  /** @param {MapState} state */
  constructor(state) {
    this.state = state;
  }

  /** True if a drag was under way. */
  cancel() {
    const wasDragging = this.#press?.moved ?? false;
    this.#press = this.state.dragged = this.state.frame = undefined;
    return wasDragging;
  }

  /** @param {PointerEvent} event @param {number[]} point */
  down(event, point) {
    const { state } = this;
    this.#points.set(event.pointerId, point);
    if (this.#points.size > 1) {
      this.cancel();
      return;
    }
    const found = waypointAt(state, point);
    // A finger that means to move the map must not take a waypoint along.
    const holds =
      event.pointerType !== "touch" ||
      (found?.route === state.route && found.waypoint === state.waypoint);
    this.#press = {
      start: point,
      moved: false,
      frames: event.shiftKey,
      waypoint: holds ? found : undefined,
    };
  }

  /** @param {PointerEvent} event @param {number[]} point */
  move(event, point) {
    const { state } = this;
    const [last, press] = [this.#points.get(event.pointerId), this.#press];
    const slack = event.pointerType === "touch" ? 10 : 4;
    if (!last || (press && !press.moved && distance(point, press.start) < slack)) {
      return;
    }
    this.#points.set(event.pointerId, point);
    const other = [...this.#points].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      state.camera.zoom(distance(point, other) / Math.max(distance(last, other), 1), other);
    } else if (press?.frames) {
      state.frame = [press.start, point];
    } else if (press?.waypoint) {
      if (!press.moved) {
        state.choose(press.waypoint);
      }
      state.dragged = [...state.camera.toWorld(point), -Infinity];
    } else if (press) {
      state.camera.drag(point[0] - last[0], point[1] - last[1]);
    }
    this.#press = press && { ...press, moved: true };
  }

  /** @param {PointerEvent} event @param {number[]} point */
  up(event, point) {
    const { state } = this;
    const press = this.#press;
    this.#points.delete(event.pointerId);
    if (event.type === "pointercancel") {
      this.cancel();
    } else if (press && !press.moved) {
      const last = this.#lastTap;
      this.#lastTap = { point, time: event.timeStamp };
      if (event.timeStamp - last.time > 500 || distance(point, last.point) > 10) {
        click(state, press.start, event.shiftKey);
      }
    } else if (state.frame) {
      chooseWithin(state, state.frame);
    } else if (press?.waypoint) {
      state.moveWaypointTo(point);
    }
    this.#press = state.frame = undefined;
  }
}

/** @param {number[]} first @param {number[]} second */
function distance(first, second) {
  return Math.hypot(first[0] - second[0], first[1] - second[1]);
}

/** @param {HTMLCanvasElement} canvas @param {MapState} state */
function watchPointers(canvas, state) {
  const pointers = new Pointers(state);
  const pointOf = (/** @type {PointerEvent} */ event) => [event.offsetX, event.offsetY];
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      pointers.down(event, pointOf(event));
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    canvas.style.cursor = waypointAt(state, pointOf(event)) ? "grab" : "";
    pointers.move(event, pointOf(event));
  });
  canvas.addEventListener("pointerup", (event) => pointers.up(event, pointOf(event)));
  canvas.addEventListener("pointercancel", (event) => pointers.up(event, pointOf(event)));
  // Before the canvas's own Escape, which would take the choice away.
  document.addEventListener(
    "keydown",
    (event) => event.key === "Escape" && pointers.cancel() && event.stopPropagation(),
    true,
  );
}

/** @param {HTMLCanvasElement} canvas @param {MapState} state */
export function watchGestures(canvas, state) {
  const { camera } = state;
  watchPointers(canvas, state);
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
      "+": () => camera.zoom(zoomStep),
      "=": () => camera.zoom(zoomStep),
      "-": () => camera.zoom(1 / zoomStep),
      Home: () => state.fit(),
      Enter: () => event.repeat || click(state, camera.middle, event.shiftKey),
      Escape: () => state.choose({ recording: false, waypoint: undefined, npcs: [] }),
    }[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  });
}
