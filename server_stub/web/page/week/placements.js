// Reading weeks as the plugin draws them, and wording the command that paints one.
import { game, inspect, run } from "../game.js";
import { capitalised, dayWord, npcName, npcWord, placeName, weekdays } from "../words.js";

/** @type {Cell} */
const emptyCell = { rule: null, later: null, advanced: [], moves: [], conflict: false };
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

/** The options that say where a rule puts its NPC, and what it does there. @param {Week} week @param {string | null} id @returns {Options | undefined} */
export function placementOf(week, id) {
  const rule = week.rules.find((each) => each.id === id);
  return (
    rule &&
    Object.fromEntries(
      Object.entries(rule.options).filter(([name]) => !notPlacement.includes(name)),
    )
  );
}

/** What all those cells have: a placement, none, or "mixed". @param {Week} week @param {Times} times */
export function sharedPlacement(week, times) {
  const all = cellsOf(week, times).map(({ rule }) => placementOf(week, rule));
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

/**
 * How an NPC comes to be at a place in one cell, if it does.
 * @param {Week} week @param {Cell} cell @param {string} place @returns {"rule" | "fallback" | "sometimes" | undefined}
 */
export function visitTo(week, cell, place) {
  const leadsThere = (/** @type {string | null} */ id) => placementOf(week, id)?.place === place;
  if (!week.follows_routine) {
    return undefined;
  }
  if (
    cell.rule === null
      ? week.fallback.kind === "place" && week.fallback.place === place
      : leadsThere(cell.rule)
  ) {
    return cell.rule === null ? "fallback" : "rule";
  }
  return [cell.later, ...cell.advanced].some(leadsThere) ||
    cell.moves.some((move) => week.moves[move].place === place)
    ? "sometimes"
    : undefined;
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

/**
 * One command and one undo step. Without a placement it clears.
 * @param {Pick<Week, "npc" | "profile">} week @param {Times} times @param {Options} [placement]
 */
export function paint({ npc, profile }, { dayparts, days }, placement = { clear: "" }) {
  const options = {
    profile: game.npcs.get(npc)?.profiles.some((name) => name !== profile) ? profile : undefined,
    days: days.length < 7 ? dayRanges(days, dayWord) : undefined,
    daypart:
      dayparts.length < game.stage.dayparts.length
        ? dayparts.map((index) => game.stage.dayparts[index].name).join(",")
        : undefined,
    ...placement,
    model: placement.model && `"${placement.model}"`,
  };
  const words = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name} ${value}`.trim()],
  );
  return run(`/npc rule ${npcWord(npc)} paint ${words.join(" ")}`);
}

/**
 * Keeps a view's weeks fresh while it is shown. An answer that a later question has overtaken is dropped.
 * @param {HTMLElement} view @param {() => string} topic @param {(weeks: Week[]) => void} onWeeks
 */
export function weekReader(view, topic, onWeeks) {
  let asked = 0;
  return async () => {
    const turn = ++asked;
    const answer = view.hidden ? undefined : await inspect(topic()).catch(() => undefined);
    if (turn === asked && answer !== undefined) {
      onWeeks([answer ?? []].flat());
    }
  };
}
