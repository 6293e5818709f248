import { withoutColours } from "../dom.js";
import { game } from "../game.js";

/** The NPCs as they are shown: gliding from one report to the next, with their latest words. */
export class Crowd {
  /** @type {Map<number, Position>} */
  #from = new Map();
  /** @type {Figure[]} */
  #figures = [];
  #reportedAt = 0;
  #interval = 100;
  /** @type {Map<number, {text: string, until: number}>} */
  #speech = new Map();

  /** Call it with each report. @param {number} now */
  update(now) {
    const readingTime = 4000;
    this.#from = new Map(this.at(now).map(({ number, pos }) => [number, pos]));
    this.#figures = game.live.stage.npcs.filter(({ state }) => state !== "away");
    this.#interval = Math.min(now - this.#reportedAt, 300);
    this.#reportedAt = now;
    for (const { event, npc, manner, text = "" } of game.live.events) {
      if (event === "speech" && npc) {
        this.#speech.set(npc, {
          text: manner === "me" ? `*${withoutColours(text)}*` : withoutColours(text),
          until: game.live.time + readingTime * Math.max(game.live.speed, 1),
        });
      }
    }
    this.#speech = new Map([...this.#speech].filter(([, { until }]) => until > game.live.time));
  }

  /** @param {number} now @returns {Figure[]} */
  at(now) {
    const longestStride = 200 * Math.max(game.live.speed, 1);
    const share = Math.min(Math.max((now - this.#reportedAt) / (this.#interval + 1), 0), 1);
    return this.#figures.map((figure) => {
      const [x, y, z] = figure.pos;
      const [fromX, fromY] = this.#from.get(figure.number) ?? figure.pos;
      const glides = Math.hypot(x - fromX, y - fromY) < longestStride;
      return glides
        ? { ...figure, pos: [fromX + (x - fromX) * share, fromY + (y - fromY) * share, z] }
        : figure;
    });
  }

  /** @param {number} npc */
  speechOf(npc) {
    return this.#speech.get(npc)?.text;
  }
}
