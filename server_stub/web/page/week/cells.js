// What a cell of the routine grid shows.
import { element } from "../dom.js";
import { hueOf, npcName } from "../words.js";
import {
  cellsOf,
  detailsOf,
  fallbackTitle,
  placementOf,
  sharedPlacement,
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

/** @param {Week} week @param {Times} times @param {string} place To highlight, or "". @returns {Content} */
export function ownCell(week, times, place) {
  const cells = cellsOf(week, times);
  const placement = sharedPlacement(week, times);
  const dimmed = place && !cells.some((cell) => visitTo(week, cell, place)) ? "dimmed" : "";
  const classes = `${dimmed} ${cells.length === 1 && cells[0].conflict ? "conflict" : ""}`;
  const marks = cells.length === 1 && marksOf(cells);
  const later = placementOf(week, cells[0].later);
  const night =
    cells.length === 1 &&
    cells[0].later !== cells[0].rule &&
    element("small", {}, `00:00 ${later ? titleOf(later) : "fallback"}`);
  if (!placement || placement === "mixed") {
    const text = placement ?? (cells.length === 1 ? fallbackTitle(week.fallback) : "");
    return { class: classes, children: [element("small", {}, text), night, marks] };
  }
  const look = lookOf(placement);
  const [title, details] = [titleOf(placement), detailsOf(placement)];
  return {
    ...look,
    class: `${look.class} ${classes}`,
    title: `${title} ${details}`,
    children: [
      element("b", {}, title),
      cells.length === 1 && element("small", {}, details),
      night,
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

/** At most a few, and then how many more. @param {HTMLElement[]} chips */
export function fewOf(chips, most = 3) {
  return chips.length > most + 1
    ? [...chips.slice(0, most), element("small", {}, `${chips.length - most} more`)]
    : chips;
}

/** Everyone whom a rule places in that cell, or who is at `place`. @param {Week[]} weeks @param {Times} times @param {string} place */
export function occupantsOf(weeks, times, place) {
  return weeks.flatMap((week) => {
    const [cell] = cellsOf(week, times);
    const visit = place ? visitTo(week, cell, place) : cell.rule !== null && "rule";
    const placement = place ? { place } : placementOf(week, cell.rule);
    return visit && placement ? [{ week, visit, placement }] : [];
  });
}

/** @param {Week[]} weeks @param {Times} times @param {string} place @returns {Content} */
export function sharedCell(weeks, times, place) {
  const chips = occupantsOf(weeks, times, place).map(({ week, visit, placement }) => {
    const look = lookOf(placement);
    const title = `${npcName(week.npc)}: ${titleOf(placement)}`;
    return element(
      "span",
      { ...look, class: `chip ${look.class} ${visit}`, title },
      place ? npcName(week.npc) : title,
    );
  });
  const cells = weeks.flatMap((week) => cellsOf(week, times));
  return {
    class: place && chips.length === 0 ? "dimmed" : "",
    children: [...fewOf(chips), !place && marksOf(cells)],
  };
}
