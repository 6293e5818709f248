import { game } from "../game.js";
import { withoutColours } from "../words.js";

/** Some who walk, as they are shown: gliding from one report to the next. @template {{pos: Position}} Walker */
class Gliders {
  /** @type {Map<number, Position>} */
  #from = new Map();
  /** @type {Walker[]} */
  #walkers = [];
  #reportedAt = 0;
  #interval = 100;
  #idOf;

  /** @param {(walker: Walker) => number} idOf */
  constructor(idOf) {
    this.#idOf = idOf;
  }

  /** Call it with each report. @param {Walker[]} walkers @param {number} now */
  update(walkers, now) {
    this.#from = new Map(this.at(now).map((walker) => [this.#idOf(walker), walker.pos]));
    this.#walkers = walkers;
    this.#interval = Math.min(now - this.#reportedAt, 300);
    this.#reportedAt = now;
  }

  /** @param {number} now @returns {Walker[]} */
  at(now) {
    const longestStride = 200 * Math.max(game.live.speed, 1);
    const share = Math.min(Math.max((now - this.#reportedAt) / (this.#interval + 1), 0), 1);
    return this.#walkers.map((walker) => {
      const [x, y, z] = walker.pos;
      const [fromX, fromY] = this.#from.get(this.#idOf(walker)) ?? walker.pos;
      const glides = Math.hypot(x - fromX, y - fromY) < longestStride;
      return glides
        ? { ...walker, pos: [fromX + (x - fromX) * share, fromY + (y - fromY) * share, z] }
        : walker;
    });
  }
}

/** NPCs and players, with their latest words and gestures. */
export class Crowd {
  npcs = new Gliders((/** @type {Figure} */ figure) => figure.number);
  players = new Gliders((/** @type {Player} */ player) => player.id);
  /** @type {Map<string, {text: string, until: number}>} */
  #remarks = new Map();

  /** Call it with each report. @param {number} now */
  update(now) {
    this.npcs.update(
      game.figures.filter(({ state }) => state !== "away"),
      now,
    );
    this.players.update(game.live.players, now);
    this.#remarks = new Map([...this.#remarks].filter(([, { until }]) => until > game.live.time));
  }

  /** They count from when they happened, so that a reload brings no old ones back. @param {LogEvent[]} events */
  hear(events) {
    const readingTime = 4000 * Math.max(game.live.speed, 1);
    for (const { event, npc, player, manner, time = -Infinity, text = "" } of events) {
      if (time + readingTime > game.live.time) {
        this.#remarks.set(`${event} ${event === "heard" ? player : npc}`, {
          text: manner === "me" ? `*${withoutColours(text)}*` : withoutColours(text),
          until: time + readingTime,
        });
      }
    }
  }

  /** @param {"speech" | "emote" | "heard"} event @param {number} who An NPC, or for the last a player. */
  remarkOf(event, who) {
    return this.#remarks.get(`${event} ${who}`)?.text;
  }
}
