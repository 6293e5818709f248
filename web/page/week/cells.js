// What a cell of the routine grid shows.
import { element } from "../dom.js";
import { hourOf, hueOf, npcName } from "../words.js";
import {
  cellOf,
  cellsOf,
  detailsOf,
  fallbackTitle,
  placementOf,
  sharedPlacement,
  shownRule,
  titleOf,
  visitTo,
} from "./placements.js";

/** @typedef {import("./table.js").Content} Content */

/** @param {Options} placement */
export function lookOf({ place, absent }) {
  return { class: absent === undefined ? "placed" : "absent", hue: place ? hueOf(place) : 220 };
}

/** @param {Cell[]} cells */
function marksOf(cells) {
  const advanced = cells.some((cell) => cell.advanced.length + cell.moves.length > 0);
  return element(
    "span",
    { class: "marks" },
    advanced && element("span", { class: "mark", role: "img", "aria-label": "advanced" }, "◆"),
    cells.some((cell) => cell.conflict) &&
      element("span", { class: "mark trouble", role: "img", "aria-label": "conflict" }, " ⚠"),
  );
}

/** At most a few, and then how many more. @template Item @param {Item[]} items @param {number} most @param {(item: Item) => HTMLElement} show */
function fewOf(items, most, show) {
  return items.length > most + 1
    ? [...items.slice(0, most).map(show), element("small", {}, `${items.length - most} more`)]
    : items.map(show);
}

/** Where the NPC goes after the cell's start, and when. @param {Week} week @param {Cell} cell */
function changesIn(week, { stretches }) {
  const titles = stretches.map(({ rule }) => {
    const placement = placementOf(week, rule);
    return placement ? titleOf(placement) : fallbackTitle(week.fallback);
  });
  return stretches.flatMap(({ from }, index) =>
    index > 0 && titles[index] !== titles[index - 1] ? [`${hourOf(from)} ${titles[index]}`] : [],
  );
}

/** @param {Week} week @param {Cell} cell */
function emptyTitle(week, { stretches: [first] }) {
  const held = placementOf(week, first.rule);
  return held ? `Still ${titleOf(held)}` : fallbackTitle(week.fallback);
}

/** @param {Week} week @param {Times} times @param {string} place To highlight, or "". @returns {Content} */
export function ownCell(week, times, place) {
  const cells = cellsOf(week, times);
  const placement = sharedPlacement(week, times, shownRule);
  const dimmed = place && !cells.some((cell) => visitTo(week, cell, place)) ? "dimmed" : "";
  const classes = `${dimmed} ${cells.length === 1 && cells[0].conflict ? "conflict" : ""}`;
  const marks = cells.length === 1 && marksOf(cells);
  const changes = cells.length === 1 ? changesIn(week, cells[0]) : [];
  const later = fewOf(changes, 1, (change) => element("small", {}, change));
  if (!placement || placement === "mixed") {
    const text = placement ?? (cells.length === 1 ? emptyTitle(week, cells[0]) : "");
    return {
      class: classes,
      title: changes.length > 0 ? [text, ...changes].join("\n") : undefined,
      children: [element("small", {}, text), ...later, marks],
    };
  }
  const look = lookOf(placement);
  const [title, details] = [titleOf(placement), detailsOf(placement)];
  return {
    ...look,
    class: `${look.class} ${classes}`,
    title: [`${title} ${details}`, ...changes].join("\n"),
    children: [
      element("b", {}, title),
      cells.length === 1 && element("small", {}, details),
      ...later,
      marks,
    ],
  };
}

/** @param {Week} week @returns {Content} */
export function fallbackCell({ fallback }) {
  const look =
    fallback.kind === "place"
      ? lookOf({ place: fallback.place })
      : fallback.kind === "absent"
        ? lookOf({ absent: "" })
        : {};
  return {
    ...look,
    children: [element("b", {}, `When no rule applies: ${fallbackTitle(fallback)}`)],
  };
}

/** Everyone who has somewhere to be in that cell, or who is at `place`. @param {Week[]} weeks @param {Times} times @param {string} place */
export function occupantsOf(weeks, { dayparts: [daypart], days: [day] }, place) {
  return weeks.flatMap((week) => {
    const found = visitTo(week, cellOf(week, daypart, day), place);
    return found ? [{ week, ...found }] : [];
  });
}

/** @param {Week[]} weeks @param {Times} times One cell. @param {string} place @returns {Content} */
export function sharedCell(weeks, times, place) {
  const chips = fewOf(occupantsOf(weeks, times, place), 3, ({ week, placement, proviso }) => {
    const look = lookOf(placement);
    const title = `${npcName(week.npc)}: ${titleOf(placement)}`;
    return element(
      "span",
      {
        ...look,
        class: `chip ${look.class} ${proviso ? "sometimes" : ""}`,
        title: `${title} ${proviso}`.trim(),
      },
      place ? npcName(week.npc) : title,
      proviso && element("i", {}, ` ${proviso}`),
    );
  });
  const marks =
    !place &&
    marksOf(
      weeks
        .filter((week) => week.follows_routine)
        .map((week) => cellOf(week, times.dayparts[0], times.days[0])),
    );
  return { class: place && chips.length === 0 ? "dimmed" : "", children: [...chips, marks] };
}
