import { ask, game, run } from "../game.js";
import { Camera } from "./camera.js";
import { Crowd } from "./crowd.js";
import { Floor } from "./floor.js";

/** What the map shows and what is chosen on it, and the commands that a click stands for. */
export class MapState extends EventTarget {
  camera = new Camera();
  crowd = new Crowd();
  floor = new Floor(game.plan);
  route = 1;
  /** @type {number | undefined} An index in that route. */
  waypoint;
  /** @type {Position | undefined} Where that waypoint is being dragged to. */
  dragged;
  /** @type {number | undefined} */
  npc;
  recording = false;
  /** @type {Promise<unknown>} Quick clicks keep their order. */
  #lastClick = Promise.resolve();

  /** @param {Partial<Pick<MapState, "route" | "waypoint" | "npc" | "recording">>} choices */
  choose(choices) {
    Object.assign(this, choices);
    this.dispatchEvent(new Event("change"));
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
      game.live.you,
      ...game.live.stage.npcs,
      ...places,
      ...routes.flatMap((route) => route.waypoints),
    ];
    this.camera.fit(this.floor.isPlain ? things.map(({ pos }) => pos) : this.floor.corners);
  }

  /** A route's discs. Of several waypoints on one point, the chosen or else the first stands for all. @param {Route} route */
  discsOf({ id, waypoints }) {
    /** @type {Map<string, {pos: Position, route: number, waypoint: number, chosen: boolean, count: number}>} */
    const discs = new Map();
    waypoints.forEach((each, waypoint) => {
      const chosen = this.route === id && this.waypoint === waypoint;
      const pos = (chosen && this.dragged) || each.pos;
      const twin = discs.get(pos.join());
      const disc = twin && !chosen ? twin : { pos, route: id, waypoint, chosen };
      discs.set(pos.join(), { ...disc, count: (twin?.count ?? 0) + 1 });
    });
    return [...discs.values()];
  }

  /** The item nearest to a point of the canvas, if one is within reach. @template {{pos: Position}} Item @param {Item[]} items @param {number[]} point */
  pick(items, [left, top]) {
    let reach = 12;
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

  /** Where a body would stand at a point of the canvas. @param {number[]} point @param {number} [near] A height, which picks the storey. */
  async footingAt(point, near) {
    // The plan's heights are rough, so the stub lets a body drop from a little higher.
    const lift = this.floor.isPlain ? 0 : 8;
    const [x, y] = this.camera.toWorld(point).map(Math.round);
    const height = this.floor.heightAt([x, y], near);
    if (height === undefined) {
      this.dispatchEvent(new Event("miss"));
      return undefined;
    }
    return /** @type {Position} */ (await ask("footing", `${x} ${y} ${height + lift}`));
  }

  /** Walks there, facing the way it went, and records a waypoint if it is recording. @param {number[]} point */
  standAt(point) {
    const footing = this.footingAt(point);
    const recorded = this.recording ? [`/npc route ${this.route} add`] : [];
    const walk = async () => {
      const position = await footing;
      const [fromX, fromY] = game.live.you.pos;
      if (position) {
        const yaw =
          Math.round((Math.atan2(position[1] - fromY, position[0] - fromX) * 180) / Math.PI + 360) %
          360;
        await run(`@at ${position.join(" ")} ${yaw}`, ...recorded);
      }
    };
    this.#lastClick = this.#lastClick.then(walk, walk);
  }

  /** @param {number[]} point */
  async moveWaypointTo(point) {
    const index = this.waypoint ?? 0;
    const command = `/npc route ${this.route} tweak ${index + 1} at`;
    const moved = game.stage.routes.find(({ id }) => id === this.route)?.waypoints[index];
    try {
      const position = await this.footingAt(point, moved?.pos[2]);
      if (position) {
        await run(`${command} ${position.join(" ")}`);
      }
    } finally {
      this.dragged = undefined;
    }
  }
}
