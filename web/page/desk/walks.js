import { game, placeWith } from "../game.js";
import { withoutColours } from "../words.js";

/** Where the NPCs of that key, number, group or name are now. @param {string} word */
function positionsOf(word) {
  const wanted = word.toLowerCase();
  return game.stage.npcs
    .filter(({ number, key, name, groups }) =>
      ["all", String(number), key, withoutColours(name).toLowerCase(), ...groups].includes(wanted),
    )
    .flatMap(({ number }) =>
      game.live.npcs[number] ? [{ number, pos: game.live.npcs[number].pos }] : [],
    );
}

/** @type {{steps?: Step[], live?: Live, walks: {step: number, from: Position[], to: Position}[]}} */
let known = { walks: [] };

/** Where a script's steps would take its NPCs, from where they are. Those to players are left out. @param {Step[]} steps */
export function walksOf(steps) {
  if (known.steps === steps && known.live === game.live) {
    return known.walks;
  }
  /** @type {Map<number, Position>} */
  const reached = new Map();
  const whereabouts = (/** @type {string} */ word) =>
    positionsOf(word).map(({ number, pos }) => ({ number, pos: reached.get(number) ?? pos }));
  const walks = steps.flatMap(({ walk }, index) => {
    const name = walk?.to;
    const to = typeof name === "string" ? (whereabouts(name)[0] ?? placeWith(name))?.pos : name;
    if (!walk || !to) {
      return [];
    }
    const walkers = walk.who.flatMap(whereabouts);
    walkers.forEach(({ number }) => reached.set(number, to));
    return [{ step: index + 1, from: walkers.map(({ pos }) => pos), to }];
  });
  known = { steps, live: game.live, walks };
  return walks;
}
