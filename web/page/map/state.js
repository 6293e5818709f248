import { hasTouchScreen } from "../dom.js";
import { game, routeWith, yourPlayer } from "../game.js";
import { ask } from "../link/connection.js";
import { run, runByPlace } from "../link/edits.js";
import { npcWord } from "../words.js";
import { Camera } from "./camera.js";
import { Crowd } from "./crowd.js";
import { Floor } from "./floor.js";

/** What the map shows and what is chosen on it, and the commands that a click stands for. */
export class MapState extends EventTarget {
  camera = new Camera();
  crowd = new Crowd();
  floor = new Floor(game.plan);
  route = 1;
  /** @type {number | undefined} The id of one of that route's. */
  waypoint;
  /** @type {Position | undefined} Where that waypoint is being dragged to. */
  dragged;
  /** @type {number[]} */
  npcs = [];
  /** @type {number[][] | undefined} Two corners on the canvas, while NPCs are being chosen by them. */
  frame;
  recording = false;
  /** On the desk a click gives orders, and elsewhere it edits. */
  isDesk = false;
  /** What the chosen NPCs do about the next click. @type {"walk" | "run" | "follow" | "face"} */
  order = "walk";
  /** A click on an NPC adds it to those that are chosen, as with Shift. */
  adds = false;
  /** @type {Step[]} Those of the script that is open on the desk. */
  steps = [];
  /** @type {Promise<unknown>} Quick clicks keep their order. */
  #lastClick = Promise.resolve();

  /** @param {Partial<MapState>} choices */
  choose(choices) {
    Object.assign(this, choices);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {number} npc @param {boolean} adding */
  chooseNpc(npc, adding = this.adds) {
    const others = this.npcs.filter((each) => each !== npc);
    this.choose({
      npcs: !adding ? [npc] : others.length < this.npcs.length ? others : [...others, npc],
    });
  }

  /** The chosen NPCs, as a command's `<who>`. */
  get who() {
    return this.npcs.map(npcWord).join(",");
  }

  /** Whether a click on the map is an order. */
  get isCommanding() {
    return this.isDesk && this.npcs.length > 0;
  }

  /** @param {Position} position */
  isAbove(position) {
    const headroom = 40;
    return position[2] > this.floor.ceiling + headroom;
  }

  /** Shows the whole floor, or else all that is on the stage. */
  fit() {
    const { routes, places } = game.stage;
    const things = [
      { pos: [0, 0, 0] },
      ...game.live.players,
      ...game.figures,
      ...places,
      ...routes.flatMap((route) => route.waypoints),
    ];
    this.camera.fit(this.floor.isPlain ? things.map(({ pos }) => pos) : this.floor.corners);
  }

  /** A route's discs. Of several waypoints on one point, the chosen or else the first stands for all. @param {Route} route */
  discsOf({ id, waypoints }) {
    /** @type {Map<string, {pos: Position, route: number, waypoint: number, index: number, chosen: boolean, count: number}>} */
    const discs = new Map();
    waypoints.forEach((each, index) => {
      const waypoint = each.id;
      const chosen = this.route === id && this.waypoint === waypoint;
      const pos = (chosen && this.dragged) || each.pos;
      const twin = discs.get(pos.join());
      const disc = twin && !chosen ? twin : { pos, route: id, waypoint, index, chosen };
      discs.set(pos.join(), { ...disc, count: (twin?.count ?? 0) + 1 });
    });
    return [...discs.values()];
  }

  /** The item nearest to a point of the canvas, if one is within reach. @template {{pos: Position}} Item @param {Item[]} items @param {number[]} point */
  pick(items, [left, top]) {
    let reach = hasTouchScreen() ? 22 : 12;
    let nearest;
    for (const item of items) {
      const [x, y] = this.camera.toScreen(item.pos);
      const distance = Math.hypot(x - left, y - top);
      if (distance <= reach && !this.isAbove(item.pos)) {
        [reach, nearest] = [distance, item];
      }
    }
    return nearest;
  }

  /** By the plan alone. A game server has none until its mesh is ready. @param {number[]} point @param {number} [near] @returns {Position | undefined} */
  #floorAt(point, near) {
    const [x, y] = this.camera.toWorld(point).map(Math.round);
    const height =
      this.floor.isPlain && !game.rehearsal ? undefined : this.floor.heightAt([x, y], near);
    if (height === undefined) {
      this.dispatchEvent(new Event("miss"));
      return undefined;
    }
    return [x, y, Math.round(height)];
  }

  /** Where a body would stand at a point of the canvas. @param {number[]} point @param {number} [near] A height, which picks the storey. @returns {Promise<Position | undefined>} */
  async footingAt(point, near) {
    // The plan's heights are rough, so a body is dropped from a little higher.
    const lift = this.floor.isPlain ? 0 : 8;
    const rough = this.#floorAt(point, near);
    return rough && ((await ask({ footing: [rough[0], rough[1], rough[2] + lift] })) ?? rough);
  }

  /** Gives the chosen NPCs the chosen order. @param {string} where As a command has it. */
  send(where) {
    const verb =
      this.order === "face" || (this.order === "follow" && !where.startsWith("at "))
        ? this.order
        : "goto";
    return run(`/npc ${verb} ${this.who} ${where}${this.order === "run" ? " run" : ""}`);
  }

  /** The plan's own height is near enough, and an order should not wait for an answer. @param {number[]} point */
  sendTo(point) {
    const position = this.#floorAt(point);
    return position && this.send(`at ${position.join(" ")}`);
  }

  /** Makes that point "here", and records a waypoint there if it is recording. @param {number[]} point */
  standAt(point) {
    const footing = this.footingAt(point);
    const record = this.recording ? [`/npc route ${this.route} add`] : [];
    const walk = async () => {
      const position = await footing;
      if (position && game.rehearsal) {
        const [fromX, fromY] = yourPlayer()?.pos ?? position;
        const turn = Math.atan2(position[1] - fromY, position[0] - fromX);
        await run(
          `@at ${position.join(" ")} ${Math.round((turn * 180) / Math.PI + 360) % 360}`,
          ...record,
        );
      } else if (position) {
        game.pin = position;
        this.choose({});
        await Promise.all(record.map((line) => run(`${line} at ${position.join(" ")}`)));
      }
    };
    this.#lastClick = this.#lastClick.then(walk, walk);
  }

  /** What runs a command on the waypoint that is now chosen, whatever its number is by then. */
  waypointEditor() {
    const { route, waypoint } = this;
    return (/** @type {string} */ verb, options = "") => {
      const word = () => {
        const waypoints = routeWith(route)?.waypoints ?? [];
        const number = waypoints.findIndex(({ id }) => id === waypoint) + 1;
        return number > 0 ? `/npc route ${route} ${verb} ${number} ${options}`.trim() : undefined;
      };
      return runByPlace(word() ?? `${verb} ${options}`, word);
    };
  }

  /** @param {number[]} point */
  async moveWaypointTo(point) {
    const edit = this.waypointEditor();
    const route = routeWith(this.route);
    const position = await this.footingAt(
      point,
      route?.waypoints.find(({ id }) => id === this.waypoint)?.pos[2],
    );
    if (position) {
      await edit("tweak", `at ${position.join(" ")}`);
    }
    this.dragged = undefined;
  }
}
