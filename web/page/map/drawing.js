// All that lies on the floor plan. Labels give way to each other, the most telling first.
import { game } from "../game.js";
import { walksOf } from "../desk/walks.js";
import { hueOf, npcName, withoutColours } from "../words.js";

/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {import("./state.js").MapState} MapState */
/** @typedef {{at: [number, number], text: string, colour: string, ground?: string}} Label */

const routeColours = ["#5cc8ff", "#c79bff", "#6fe3b1", "#ff9ecb", "#c9de6a"];
const figureColours = { present: "#f4f6fb", distant: "#7f8aa0", stalled: "#ff7b72", away: "" };
const [accent, playerColour, walkColour, dark] = ["#f2b84b", "#58a6ff", "#6fe3b1", "#11141b"];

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

  /** @param {number} now @param {boolean} withSight For the keyboard, which acts on the middle. */
  draw(now, withSight) {
    const { pen } = this;
    this.state.floor.draw(pen, this.camera);
    pen.font = "12px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    game.stage.places.forEach((place) => this.#drawPlace(place));
    game.stage.routes.forEach((route) => this.#drawRoute(route));
    if (this.state.isDesk) {
      this.#drawWalks();
    }
    this.state.crowd.players.at(now).forEach((player) => this.#drawPlayer(player));
    this.#drawFigures(this.state.crowd.npcs.at(now));
    this.#drawTools();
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
  #drawPlace({ key, name, pos, spots, radius: reach }) {
    const { pen } = this;
    const hue = hueOf(key);
    const at = this.#locate(pos);
    const radius = Math.max(reach * this.camera.scale, 6);
    this.#disc(at, radius, `hsl(${hue} 55% 55% / 0.14)`, `hsl(${hue} 55% 60%)`);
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
    const positions = waypoints.map(
      (each) => (state.route === id && state.waypoint === each.id && state.dragged) || each.pos,
    );
    positions.forEach((position, index) => {
      const closes = index + 1 === positions.length;
      if (!closes || (mode === "loop" && index > 1)) {
        pen.beginPath();
        pen.moveTo(...this.#locate(position));
        pen.lineTo(...this.#locate(positions[closes ? 0 : index + 1]));
        pen.setLineDash(closes ? [4, 5] : []);
        pen.strokeStyle = colour;
        pen.lineWidth = state.route === id && !state.isDesk ? 2 : 1;
        pen.globalAlpha *= state.isDesk ? 0.35 : 1;
        pen.stroke();
      }
    });
    pen.setLineDash([]);
    for (const { pos, index, chosen, count } of state.isDesk ? [] : state.discsOf(route)) {
      const at = this.#locate(pos);
      this.#disc(at, count > 1 ? 12 : 9, chosen ? colour : dark, colour);
      pen.fillStyle = chosen ? dark : colour;
      pen.fillText(`${index + 1}${count > 1 ? "+" : ""}`, at[0], at[1] + 0.5);
    }
  }

  /** @param {[number, number]} from @param {[number, number]} to @param {string} colour @param {number[]} dashes */
  #line(from, to, colour, dashes) {
    const { pen } = this;
    pen.beginPath();
    pen.moveTo(...from);
    pen.lineTo(...to);
    pen.setLineDash(dashes);
    pen.strokeStyle = colour;
    pen.lineWidth = 1.5;
    pen.stroke();
    pen.setLineDash([]);
  }

  /** Those of the open script, with their steps' numbers. */
  #drawWalks() {
    const walks = walksOf(this.state.steps);
    for (const { from, to } of walks) {
      from.forEach((start) =>
        this.#line(this.camera.toScreen(start), this.#locate(to), walkColour, [7, 4]),
      );
    }
    for (const { to, step } of walks) {
      const at = this.#locate(to);
      this.#disc(at, 9, walkColour, dark);
      this.pen.fillStyle = dark;
      this.pen.fillText(String(step), at[0], at[1] + 0.5);
    }
  }

  /** One path for all that look alike keeps a crowd quick. @param {Figure[]} figures */
  #drawFigures(figures) {
    const { pen, state } = this;
    const radius = Math.min(Math.max(15 * this.camera.scale, figures.length > 200 ? 3 : 5), 12);
    /** @type {Map<string, Path2D>} */
    const paths = new Map();
    const chosen = new Set(state.npcs);
    pen.globalAlpha = 1;
    for (const figure of figures) {
      const at = this.camera.toScreen(figure.pos);
      if (this.camera.sees(at)) {
        const above = state.isAbove(figure.pos);
        const colour = chosen.has(figure.number)
          ? accent
          : figureColours[figure.state] + (above ? "33" : "");
        const path = paths.get(colour) ?? new Path2D();
        paths.set(colour, path);
        addFigure(path, at, radius, figure.yaw);
        if (figure.goal) {
          this.#line(at, this.camera.toScreen(figure.goal), `${accent}99`, [2, 4]);
        }
        if (!above) {
          this.#label(figure, [at[0], at[1] - radius - 10], chosen.has(figure.number));
        }
      }
    }
    for (const [colour, path] of paths) {
      pen.fillStyle = colour;
      pen.fill(path);
    }
  }

  /** @param {string} name @param {string} speech @param {[number, number]} at @param {string} ground */
  #bubble(name, speech, [left, top], ground) {
    const longestLine = Math.min(60, Math.floor(this.camera.width / 7) - name.length - 4);
    const text = `${name}: ${speech.length > longestLine ? `${speech.slice(0, longestLine)}…` : speech}`;
    this.#urgent.unshift({ at: [left, top - 3], text, colour: dark, ground });
  }

  /** @param {Figure} figure @param {[number, number]} at @param {boolean} isChosen */
  #label({ number, state, order, emote }, at, isChosen) {
    const { crowd } = this.state;
    const speech = crowd.remarkOf("speech", number);
    const doings = [order, crowd.remarkOf("emote", number) ?? emote].filter(Boolean);
    const text = [npcName(number), ...doings].join(" · ");
    if (speech) {
      this.#bubble(npcName(number), speech, at, figureColours.present);
    } else if (state === "stalled") {
      this.#urgent.unshift({
        at,
        text: `${npcName(number)} is stalled`,
        colour: figureColours.stalled,
      });
    } else if (isChosen) {
      this.#urgent.unshift({ at, text, colour: accent });
    } else {
      (doings.length > 0 ? this.#urgent : this.#labels).push({ at, text, colour: "#cfd5e2" });
    }
  }

  /** @param {Player} player */
  #drawPlayer({ id, name, pos, yaw, spectator }) {
    const at = this.camera.toScreen(pos);
    const colour = id === game.you ? accent : playerColour;
    const path = new Path2D();
    addFigure(path, at, 5, yaw);
    this.pen.globalAlpha = spectator || this.state.isAbove(pos) ? 0.45 : 1;
    this.#disc(at, 13, `${colour}22`, colour);
    this.pen.fillStyle = colour;
    this.pen.fill(path);
    const text = id === game.you ? "You" : withoutColours(name);
    const speech = this.state.crowd.remarkOf("heard", id);
    this.#urgent.push({ at: [at[0], at[1] + 24], text, colour });
    if (speech) {
      this.#bubble(text, speech, [at[0], at[1] - 24], "#b6d7ff");
    }
  }

  /** The pin, and the frame that is being dragged. */
  #drawTools() {
    const { pen, state } = this;
    if (game.pin) {
      const [left, top] = this.camera.toScreen(game.pin);
      this.#line([left, top], [left, top - 14], accent, []);
      this.#disc([left, top - 16], 4, accent, dark);
    }
    if (state.frame) {
      const [[left, top], [right, bottom]] = state.frame;
      pen.strokeStyle = accent;
      pen.strokeRect(left, top, right - left, bottom - top);
    }
  }

  #drawLabels() {
    const { pen } = this;
    const mostLabels = 100;
    pen.strokeStyle = `${dark}cc`;
    pen.lineWidth = 3;
    pen.lineJoin = "round";
    /** @type {{left: number, right: number, top: number}[]} */
    const taken = [];
    for (const { at, text, colour, ground } of [...this.#urgent, ...this.#labels]) {
      const half = Math.min(text.length * 3.3 + 8, this.camera.width / 2);
      const middle = ground ? Math.min(Math.max(at[0], half), this.camera.width - half) : at[0];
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
