// The bar over the map that says what a click will make the chosen NPCs do.
import { button, select } from "../controls.js";
import { element, refill, row } from "../dom.js";
import { game, onNews } from "../game.js";
import { run } from "../link/edits.js";
import { count, npcName, placeName, playerWord, withoutColours } from "../words.js";

/** @typedef {import("../map/state.js").MapState} MapState */

/** @type {[MapState["order"], string][]} */
const orders = [
  ["walk", "Walk"],
  ["run", "Run"],
  ["follow", "Follow"],
  ["face", "Face"],
];

/** For those who would rather not aim: whom or where to, by name. @param {MapState} state */
function targetList(state) {
  /** @type {[string, string][]} */
  const players = game.live.players.map((player) => [
    playerWord(player),
    withoutColours(player.name),
  ]);
  /** @type {[string, string][]} */
  const places =
    state.order === "follow"
      ? []
      : game.stage.places.slice(0, 60).map(({ key }) => [key, placeName(key)]);
  return [...players, ...places];
}

/** @param {MapState} state */
export function orderBar(state) {
  const bar = element("div", { class: "orders", role: "toolbar", "aria-label": "Orders" });
  let target = "";
  let players = "";
  const draw = () => {
    bar.hidden = !state.isCommanding;
    if (bar.hidden) {
      refill(bar);
      return;
    }
    const targets = targetList(state);
    target = targets.some(([word]) => word === target) ? target : "";
    const list = select([["", "To…"], ...targets], target, (word) => {
      target = word;
      draw();
    });
    list.setAttribute("aria-label", "Target");
    refill(
      bar,
      row(
        element(
          "b",
          { class: "wide", "data-key": "who" },
          state.npcs.length === 1 ? npcName(state.npcs[0]) : count(state.npcs.length, "NPC"),
        ),
        button("Stop", () => run(`/npc stop ${state.who}`)),
        button("Release", () => run(`/npc release ${state.who}`)),
        button("×", () => state.choose({ npcs: [], adds: false }), {
          class: "icon",
          "aria-label": "Choose nobody",
        }),
      ),
      row(
        ...orders.map(([order, title]) =>
          button(title, () => state.choose({ order }), { "aria-pressed": order === state.order }),
        ),
        list,
        button("Go", () => state.send(target), { disabled: !target }),
      ),
    );
  };
  state.addEventListener("change", draw);
  onNews("live", () => {
    const now = game.live.players.map(({ id, name }) => id + name).join();
    if (now !== players) {
      players = now;
      draw();
    }
  });
  return bar;
}
