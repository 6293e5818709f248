// All that lies on the floor plan. Labels give way to each other, the most telling first.
import { withoutColours } from "../dom.js";
import { game } from "../game.js";
import { hueOf, npcName } from "../words.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./state.js").MapState} MapState */
/** @typedef {{at: [number, number], text: string, colour: string, ground?: string}} Label */

const routeColours = ["#5cc8ff", "#c79bff", "#6fe3b1", "#ff9ecb", "#c9de6a"];
const figureColours = { present: "#f4f6fb", distant: "#7f8aa0", stalled: "#ff7b72", away: "" };
const accent = "#f2b84b";

/** @param {number} id */
function routeColour(id) {
  return routeColours[(id - 1) % routeColours.length];
}

export class Drawing {
  /** @type {Label[]} */
  #urgent = [];
  /** @type {Label[]} */
  #labels = [];

  /** @param {CanvasRenderingContext2D} pen @param {MapState} state */
  constructor(pen, state) {
    this.pen = pen;
    this.state = state;
    this.camera = state.camera;
  }

  /** @param {Figure[]} figures @param {boolean} withSight For the keyboard, which acts on the middle. */
  draw(figures, withSight) {
    const { pen } = this;
    this.state.floor.draw(pen, this.camera);
    pen.font = "12px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    game.stage.places.forEach((place) => this.#drawPlace(place));
    game.stage.routes.forEach((route) => this.#drawRoute(route));
    this.#drawFigures(figures);
    this.#drawYou();
    this.#drawLabels();
    if (withSight) {
      const [left, top] = this.camera.middle;
      pen.fillStyle = accent;
      pen.fillRect(left - 12, top - 0.5, 24, 1);
      pen.fillRect(left - 0.5, top - 12, 1, 24);
    }
  }

  /** What is above the chosen height fades. @param {Position} position */
  #locate(position) {
    this.pen.globalAlpha = this.state.isAbove(position) ? 0.2 : 1;
    return this.camera.toScreen(position);
  }

  /** @param {[number, number]} at @param {number} radius @param {string} fill @param {string} rim */
  #disc(at, radius, fill, rim) {
    const { pen } = this;
    pen.beginPath();
    pen.arc(...at, radius, 0, 2 * Math.PI);
    pen.fillStyle = fill;
    pen.strokeStyle = rim;
    pen.lineWidth = 1.5;
    pen.fill();
    pen.stroke();
  }

  /** @param {Place} place */
  #drawPlace({ key, name, pos, spots }) {
    const { pen } = this;
    const hue = hueOf(key);
    const at = this.#locate(pos);
    const radius = Math.max(48 * this.camera.scale, 9);
    this.#disc(at, radius, `hsl(${hue} 55% 55% / 0.22)`, `hsl(${hue} 55% 60%)`);
    const labels = name ? this.#urgent : this.#labels;
    labels.push({
      at: [at[0], at[1] + radius + 10],
      text: withoutColours(name) || key,
      colour: `hsl(${hue} 60% 74%)`,
    });
    for (const spot of spots) {
      const [left, top] = this.#locate(spot.pos);
      pen.strokeRect(left - 3.5, top - 3.5, 7, 7);
      if (this.camera.scale > 0.5) {
        this.#labels.push({ at: [left, top + 14], text: spot.key, colour: `hsl(${hue} 40% 66%)` });
      }
    }
  }

  /** @param {Route} route */
  #drawRoute(route) {
    const { id, mode, waypoints } = route;
    const { pen, state } = this;
    const colour = routeColour(id);
    const isChosen = (/** @type {number} */ index) =>
      state.route === id && state.waypoint === index;
    const positions = waypoints.map(({ pos }, index) => (isChosen(index) && state.dragged) || pos);
    positions.forEach((position, index) => {
      const closes = index + 1 === positions.length;
      if (!closes || (mode === "loop" && index > 1)) {
        pen.beginPath();
        pen.moveTo(...this.#locate(position));
        pen.lineTo(...this.#locate(positions[closes ? 0 : index + 1]));
        pen.setLineDash(closes ? [4, 5] : []);
        pen.strokeStyle = colour;
        pen.lineWidth = state.route === id ? 2 : 1;
        pen.stroke();
      }
    });
    pen.setLineDash([]);
    for (const { pos, waypoint, chosen, count } of state.discsOf(route)) {
      const at = this.#locate(pos);
      this.#disc(at, count > 1 ? 12 : 9, chosen ? colour : "#11141b", colour);
      pen.fillStyle = chosen ? "#11141b" : colour;
      pen.fillText(`${waypoint + 1}${count > 1 ? "+" : ""}`, at[0], at[1] + 0.5);
    }
  }

  /** One path for all that look alike keeps a crowd quick. @param {Figure[]} figures */
  #drawFigures(figures) {
    const { pen, state } = this;
    const radius = Math.min(Math.max(15 * this.camera.scale, 3), 12);
    /** @type {Map<string, Path2D>} */
    const paths = new Map();
    for (const figure of figures) {
      const at = this.camera.toScreen(figure.pos);
      if (this.camera.sees(at)) {
        const above = state.isAbove(figure.pos);
        const colour =
          figure.number === state.npc ? accent : figureColours[figure.state] + (above ? "33" : "");
        const path = paths.get(colour) ?? new Path2D();
        paths.set(colour, path);
        addFigure(path, at, radius, game.live.yaws[figure.number]);
        if (!above) {
          this.#label(figure, [at[0], at[1] - radius - 10]);
        }
      }
    }
    pen.globalAlpha = 1;
    for (const [colour, path] of paths) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
  }

  /** @param {Figure} figure @param {[number, number]} at */
  #label({ number, state }, at) {
    const longestLine = 60;
    const speech = this.state.crowd.speechOf(number);
    const name = npcName(number);
    if (speech) {
      const text = `${name}: ${speech.length > longestLine ? `${speech.slice(0, longestLine)}…` : speech}`;
      this.#urgent.unshift({ at: [at[0], at[1] - 3], text, colour: "#11141b", ground: "#f4f6fb" });
    } else if (state === "stalled") {
      this.#urgent.unshift({ at, text: `${name} is stalled`, colour: figureColours.stalled });
    } else if (number === this.state.npc) {
      this.#urgent.unshift({ at, text: name, colour: accent });
    } else {
      this.#labels.push({ at, text: name, colour: "#cfd5e2" });
    }
  }

  #drawYou() {
    const { pos, yaw } = game.live.you;
    const at = this.camera.toScreen(pos);
    const path = new Path2D();
    addFigure(path, at, 5, yaw);
    this.#disc(at, 13, "#f2b84b22", accent);
    this.pen.fillStyle = accent;
    this.pen.fill(path);
    this.#urgent.push({ at: [at[0], at[1] + 24], text: "You", colour: accent });
  }

  #drawLabels() {
    const { pen } = this;
    const mostLabels = 100;
    pen.strokeStyle = "#11141bcc";
    pen.lineWidth = 3;
    pen.lineJoin = "round";
    /** @type {{left: number, right: number, top: number}[]} */
    const taken = [];
    for (const { at, text, colour, ground } of [...this.#urgent, ...this.#labels]) {
      const [middle] = at;
      // Measuring is too slow for a thousand labels, of which most find no room.
      const [left, right] = [middle - text.length * 3.6 - 3, middle + text.length * 3.6 + 3];
      const isFree = (/** @type {number} */ line) =>
        !taken.some(
          (other) => Math.abs(other.top - line) < 17 && other.left < right && other.right > left,
        );
      // Speech moves up rather than go unseen.
      const top = (ground ? [0, 22, 44] : [0]).map((lift) => at[1] - lift).find(isFree);
      if (top === undefined || taken.length >= mostLabels || !this.camera.sees(at)) {
        continue;
      }
      taken.push({ left, right, top });
      if (ground) {
        const width = pen.measureText(text).width + 14;
        pen.beginPath();
        pen.roundRect(middle - width / 2, top - 10, width, 20, 7);
        pen.fillStyle = ground;
        pen.fill();
      } else {
        pen.strokeText(text, middle, top);
      }
      pen.fillStyle = colour;
      pen.fillText(text, middle, top);
    }
  }
}

/** A drop that points the way in which it looks. @param {Path2D} path @param {number[]} at @param {number} radius @param {number} [yaw] */
function addFigure(path, [left, top], radius, yaw) {
  const angle = (-(yaw ?? 0) * Math.PI) / 180;
  const [nose, gap] = yaw === undefined ? [1, 0] : [1.8, 1];
  path.moveTo(left + Math.cos(angle) * radius * nose, top + Math.sin(angle) * radius * nose);
  path.arc(left, top, radius, angle + gap, angle - gap + 2 * Math.PI);
}
