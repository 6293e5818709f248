// What things are called on the page, and in commands.
import { game, placeWith } from "./game.js";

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

/** @param {string} text */
export function withoutColours(text) {
  return text.replace(/\^\d/g, "");
}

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
  return withoutColours(placeWith(key)?.name ?? "") || key;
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
  const { time, on } = game.live.clock;
  const begun = dayparts.filter((daypart) => daypart.start <= time % oneDay).length;
  const day = (Math.floor(time / oneDay) + (begun === 0 ? 6 : 0)) % 7;
  return on ? { daypart: (begun || dayparts.length) - 1, day } : { daypart: -1, day: -1 };
}

/** A place has one colour, in every view and whatever other places there are. @param {string} key */
export function hueOf(key) {
  const goldenAngle = 137.5;
  const hash = [...key].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  return (hash * goldenAngle) % 360;
}

/** `the-inn` of "The Inn". What has no such letters is left for the game to refuse. @param {string} name */
export function keyFrom(name) {
  const plain = withoutColours(name)
    .normalize("NFD")
    .replace(/[\p{M}']/gu, "")
    .toLowerCase();
  return plain.match(/[a-z0-9_-]+/g)?.join("-") ?? quoted(name);
}

/** As one word of a command. The games, too, show a double quote as a single one. @param {string} text */
export function quoted(text) {
  return `"${text.replaceAll('"', "'")}"`;
}

/** @param {Player} player */
export function playerWord({ slot, name }) {
  return slot === undefined ? quoted(`@${withoutColours(name)}`) : `@${slot}`;
}

/** What a command needs to mean the pin, with a space before it. Without one it means where you stand. */
export function atPin(otherwise = "") {
  return game.pin ? ` at ${game.pin.join(" ")}` : otherwise;
}

/** @param {number} number @param {string} noun */
export function count(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string[]} names */
export function someOf(names) {
  const most = 12;
  const rest = names.length - most;
  return names.slice(0, most).join(", ") + (rest > 0 ? ` and ${rest} more` : "");
}
