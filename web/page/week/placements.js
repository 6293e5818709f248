// Reading weeks as the plugin draws them, and wording the command that paints one.
import { game, placeWith } from "../game.js";
import { inspect } from "../link/connection.js";
import { run } from "../link/edits.js";
import {
  capitalised,
  dayWord,
  hourOf,
  npcName,
  npcWord,
  placeName,
  quoted,
  weekdays,
} from "../words.js";

/** @type {Cell} */
const emptyCell = {
  rule: null,
  stretches: [{ from: 0, rule: null, held: false }],
  advanced: [],
  moves: [],
  conflict: false,
};
const notPlacement = [
  "id",
  "name",
  "profile",
  "time",
  "days",
  "daypart",
  "if",
  "priority",
  "enabled",
];

/** @param {Week} week @param {number} daypart @param {number} day */
export function cellOf(week, daypart, day) {
  return week.cells?.[daypart]?.[day] ?? emptyCell;
}

/** @param {Week} week @param {Times} times */
export function cellsOf(week, { dayparts, days }) {
  return dayparts.flatMap((daypart) => days.map((day) => cellOf(week, daypart, day)));
}

/** @param {Week} week @param {string | null} id */
function optionsOf(week, id) {
  return week.rules.find((each) => each.id === id)?.options;
}

/** The options that say where a rule puts its NPC, and what it does there. @param {Week} week @param {string | null} id @returns {Options | undefined} */
export function placementOf(week, id) {
  const options = optionsOf(week, id);
  return (
    options &&
    Object.fromEntries(Object.entries(options).filter(([name]) => !notPlacement.includes(name)))
  );
}

/** The rule that a cell begins with, which may be an advanced one. @param {Cell} cell */
export function shownRule({ stretches: [first] }) {
  return first.held ? null : first.rule;
}

/**
 * What all those cells have: a placement, none, or "mixed".
 * @param {Week} week @param {Times} times @param {(cell: Cell) => string | null} ruleOf
 */
export function sharedPlacement(week, times, ruleOf = (cell) => cell.rule) {
  const all = cellsOf(week, times).map((cell) => placementOf(week, ruleOf(cell)));
  return all.every((each) => JSON.stringify(each) === JSON.stringify(all[0])) ? all[0] : "mixed";
}

/** @param {Options} placement */
export function titleOf({ place, absent, patrol, follow }) {
  if (place || absent !== undefined) {
    return place ? placeName(place) : "Absent";
  }
  if (patrol || follow) {
    return patrol
      ? `Route ${patrol}`
      : `With ${follow === "none" ? "nobody" : npcName(Number(follow))}`;
  }
  return "At a position";
}

/** @param {Options} placement */
export function detailsOf({ place, spot, emote, model, wander, patrol, follow }) {
  return [
    spot,
    emote,
    model,
    wander && "wanders",
    place && patrol && "patrols",
    place && follow && "follows",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Week["fallback"]} fallback */
export function fallbackTitle({ kind, place }) {
  const titles = { place: placeName(place), absent: "Absent", hold: "Carries on", life: "Habits" };
  return (
    titles[/** @type {keyof titles} */ (kind)] ??
    (place ? `Its own, via ${placeName(place)}` : "Its own")
  );
}

/** @typedef {"rule" | "part" | "window" | "held" | "fallback" | "sometimes"} Visit */

/** @param {Cell} cell @param {Stretch} stretch @returns {Visit} */
function visitIn(cell, { rule, held }) {
  if (rule === null || held) {
    return held ? "held" : "fallback";
  }
  if (rule === cell.rule) {
    return "rule";
  }
  return cell.advanced.includes(rule) ? "window" : "part";
}

/**
 * How an NPC comes to be at a place in one cell, if it does. For the place "", where it is first.
 * `proviso` is empty if it is there all the time, come what may.
 * @param {Week} week @param {Cell} cell @param {string} place @returns {{visit: Visit, placement: Options, proviso: string} | undefined}
 */
export function visitTo(week, cell, place) {
  if (!week.follows_routine) {
    return undefined;
  }
  const { fallback } = week;
  /** @type {Options | undefined} */
  const otherwise = fallback.kind === "place" ? { place: fallback.place } : undefined;
  const placements = cell.stretches.map(({ rule }) =>
    rule === null ? otherwise : optionsOf(week, rule),
  );
  /** @type {Options[]} What depends on more than the clock. */
  const chances = [
    ...cell.moves.map((move) => ({
      place: week.moves[move].place,
      if: `quest ${week.moves[move].quest}`,
    })),
    ...cell.advanced.map((id) => optionsOf(week, id) ?? {}).filter((options) => options.if),
  ];
  const isMeant = (/** @type {Options | undefined} */ options) =>
    options && (!place || options.place === place);
  const first = placements.findIndex(isMeant);
  const placement = placements[first];
  if (!placement) {
    const chance = chances.find(isMeant);
    return chance && { visit: "sometimes", placement: chance, proviso: `if ${chance.if}` };
  }
  const isElsewhere = (/** @type {Options | undefined} */ other) =>
    !other || titleOf(other) !== titleOf(placement);
  const end = placements.findIndex((other, index) => index > first && isElsewhere(other));
  const rival = chances.find(isElsewhere);
  const provisos = [
    placement.if && `if ${placement.if}`,
    first > 0 && `from ${hourOf(cell.stretches[first].from)}`,
    end > 0 && `until ${hourOf(cell.stretches[end].from)}`,
    rival && `unless ${rival.if}`,
  ];
  return {
    visit: visitIn(cell, cell.stretches[first]),
    placement,
    proviso: provisos.filter(Boolean).join(", "),
  };
}

/** `mon-fri,sun`. @param {number[]} days They ascend. @param {(day: number) => string} word */
function dayRanges(days, word, dash = "-", comma = ",") {
  const ends = days.filter((day) => !days.includes(day + 1));
  const starts = days.filter((day) => !days.includes(day - 1));
  return starts
    .map((start, index) =>
      start === ends[index] ? word(start) : word(start) + dash + word(ends[index]),
    )
    .join(comma);
}

/** @param {Times} times */
export function describeTimes({ dayparts, days }) {
  const names = dayparts.map((index) => game.stage.dayparts[index]?.name);
  const when =
    days.length === 7 ? "every day" : dayRanges(days, (day) => weekdays[day], " to ", ", ");
  return capitalised(
    `${when}, ${names.length === game.stage.dayparts.length ? "all day" : names.join(", ")}`,
  );
}

/** @param {Pick<Week, "npc" | "profile">} week @param {Times} times @param {Options} placement */
function stroke({ npc, profile }, { dayparts, days }, placement) {
  const spots = placeWith(placement.place)?.spots ?? [];
  const options = {
    profile: game.npcs.get(npc)?.profiles.some((name) => name !== profile) ? profile : undefined,
    days: days.length < 7 ? dayRanges(days, dayWord) : undefined,
    daypart:
      dayparts.length < game.stage.dayparts.length
        ? dayparts.map((index) => game.stage.dayparts[index].name).join(",")
        : undefined,
    ...placement,
    // A rule goes on naming a spot that has been deleted.
    spot: spots.find(({ key }) => key === placement.spot)?.key,
    model: placement.model && quoted(placement.model),
  };
  const words = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name} ${value}`.trim()],
  );
  return `/npc rule ${npcWord(npc)} paint ${words.join(" ")}`;
}

/** One command and one undo step. Without a placement it clears. @param {Week} week @param {Times} times @param {Options} [placement] */
export function paint(week, times, placement = { clear: "" }) {
  return run(stroke(week, times, placement));
}

/** Leaves alone the cells in which it is at that place already, with all their details. @param {Week} week @param {Times} times @param {string} place */
export function strokesTo(week, { dayparts, days }, place) {
  /** @type {Map<string, Times>} */
  const blocks = new Map();
  for (const daypart of dayparts) {
    const others = days.filter(
      (day) => placementOf(week, cellOf(week, daypart, day).rule)?.place !== place,
    );
    const block = blocks.get(others.join()) ?? { dayparts: [], days: others };
    blocks.set(others.join(), block);
    block.dayparts.push(daypart);
  }
  return [...blocks.values()]
    .filter((block) => block.days.length > 0)
    .map((block) => stroke(week, block, { place }));
}

/** A few at a time, since each costs the server's frame a tenth of a millisecond. @param {string} topic @param {() => boolean} isWanted */
async function readWeeks(topic, isWanted) {
  const piece = game.rehearsal ? 250 : 16;
  const last = game.stage.npcs.at(-1)?.number ?? 0;
  /** @type {Week[]} */
  const weeks = [];
  while (isWanted()) {
    const answer = await inspect(`first ${piece} after ${weeks.at(-1)?.npc ?? 0} ${topic}`);
    if (!Array.isArray(answer)) {
      return answer === undefined ? undefined : [answer ?? []].flat();
    }
    weeks.push(...answer);
    if (answer.length < piece || answer[piece - 1].npc >= last) {
      return weeks;
    }
  }
  return undefined;
}

/**
 * Keeps a view's weeks fresh while it is shown. An answer to another topic than it now has is dropped.
 * @param {HTMLElement} view @param {() => string} topic @param {(weeks: Week[]) => void} onWeeks
 */
export function weekReader(view, topic, onWeeks) {
  let [isReading, isStale] = [false, false];
  return async () => {
    isStale = true;
    if (isReading) {
      return;
    }
    for (isReading = true; isStale;) {
      isStale = false;
      const asked = topic();
      const weeks = await readWeeks(asked, () => !view.hidden && asked === topic());
      if (weeks && asked === topic()) {
        onWeeks(weeks);
      }
    }
    isReading = false;
  };
}
