// What things are called on the page, and in commands.
import { withoutColours } from "./dom.js";
import { game } from "./game.js";

export const weekdays = [
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
  "Sunday",
];
export const oneDay = 24 * 3600 * 1000;

/** @param {number} number */
export function npcName(number) {
  const npc = game.npcs.get(number);
  return withoutColours(npc?.name || npc?.key || "") || `NPC ${number}`;
}

/** @param {number} number */
export function npcWord(number) {
  return game.npcs.get(number)?.key || String(number);
}

/** @param {string} key */
export function placeName(key) {
  return withoutColours(game.stage.places.find((place) => place.key === key)?.name ?? "") || key;
}

/** @param {number} day */
export function dayWord(day) {
  return weekdays[day].slice(0, 3).toLowerCase();
}

/** @param {string} word */
export function capitalised(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** `08:30`. @param {number} time */
export function hourOf(time) {
  return new Date(time % oneDay).toISOString().slice(11, 16);
}

/** The cell that the clock is in. A night belongs to the day on which it begins. */
export function currentCell() {
  const { dayparts } = game.stage;
  const { time, on } = game.live.stage.clock;
  const begun = dayparts.filter((daypart) => daypart.start <= time % oneDay).length;
  const day = (Math.floor(time / oneDay) + (begun === 0 ? 6 : 0)) % 7;
  return on ? { daypart: (begun || dayparts.length) - 1, day } : { daypart: -1, day: -1 };
}

/** @type {WeakMap<Place[], Map<string, number>>} */
const hues = new WeakMap();

/**
 * A place has one colour in every view. Those with names get the ones that differ most.
 * @param {string} key
 */
export function hueOf(key) {
  const goldenAngle = 137.5;
  const { places } = game.stage;
  if (!hues.has(places)) {
    const ranked = [...places].sort((first, second) => Number(!first.name) - Number(!second.name));
    hues.set(
      places,
      new Map(ranked.map((place, index) => [place.key, (25 + index * goldenAngle) % 360])),
    );
  }
  return hues.get(places)?.get(key) ?? 0;
}

/** @param {string[]} names */
export function someOf(names, most = 12) {
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
