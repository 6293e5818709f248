// What stands beside the routine grid: the chosen cells' placement, or the fallback.
import { button, field, labelled, optionalSelect, select } from "../controls.js";
import { coloured, element, note, row } from "../dom.js";
import { game, placeWith } from "../game.js";
import { run } from "../link/edits.js";
import { npcName, npcWord, placeName } from "../words.js";
import { lookOf } from "./cells.js";
import { cellsOf, describeTimes, paint, sharedPlacement, strokesTo } from "./placements.js";

let search = "";
/** Its `change` events say that the editor must be drawn anew. */
export const editorNews = new EventTarget();

/** Those that the week has come first. @param {Week} week @param {string | undefined} chosen @param {(key: string) => unknown} onChoice */
function placeChooser(week, chosen, onChoice) {
  const [manyPlaces, mostListed] = [8, 60];
  const { places } = game.stage;
  const rank = (/** @type {Place} */ { key, name }) =>
    week.rules.some(({ options }) => options.place === key) ? 0 : name ? 1 : 2;
  const chips = places
    .filter(
      ({ key, name }) =>
        places.length <= manyPlaces ||
        `${key} ${name}`.toLowerCase().includes(search.toLowerCase()),
    )
    .sort((first, second) => rank(first) - rank(second))
    .slice(0, mostListed)
    .map(({ key }) =>
      button(placeName(key), () => onChoice(key), {
        ...lookOf({ place: key }),
        class: "chip placed",
        "aria-current": key === chosen,
        "data-key": `place ${key}`,
      }),
    );
  const oninput = (/** @type {Event} */ event) => {
    search = /** @type {HTMLInputElement} */ (event.target).value;
    editorNews.dispatchEvent(new Event("change"));
  };
  return [
    places.length > manyPlaces &&
      element("input", {
        type: "search",
        "aria-label": "Find a place",
        placeholder: "Find a place",
        value: search,
        oninput,
      }),
    element(
      "div",
      { class: "row choices", role: "group", "aria-label": "Places", "data-key": "places" },
      ...chips,
      places.length === 0 && note("There are no places yet. The Places view makes one."),
    ),
  ];
}

/** @param {Options} placement */
function activityOf({ wander, patrol, follow }) {
  return (
    (wander && `wander ${wander}`) ||
    (patrol && `patrol ${patrol}`) ||
    (follow && `follow ${follow}`) ||
    "idle"
  );
}

/** Their order does not depend on the chosen one, so that arrow keys step through them. @param {Week} week @param {Options} placement @returns {[string, string][]} */
function activitiesFor(week, placement) {
  const others = game.stage.npcs.filter(({ number }) => number !== week.npc);
  const radii = [...new Set([128, 256, 512, Number(placement.wander ?? 128)])];
  const choices = new Map([
    ["idle", "Stand"],
    ...radii
      .sort((first, second) => first - second)
      .map((radius) => /** @type {const} */ ([`wander ${radius}`, `Wander ${radius}`])),
    ...game.stage.routes.map(
      ({ id, name }) => /** @type {const} */ ([`patrol ${id}`, `Patrol ${name || id}`]),
    ),
    ...others.map(
      ({ number }) => /** @type {const} */ ([`follow ${number}`, `Follow ${npcName(number)}`]),
    ),
  ]);
  const own = activityOf(placement);
  return [...choices.set(own, choices.get(own) ?? own)];
}

/** Each change is one stroke. @param {Week} week @param {Times} times @param {Options} placement */
function detailFields(week, times, placement) {
  const change = async (/** @type {Options} */ options) => {
    // The next field may be left before this one's answer has come.
    const before = { ...placement };
    const accepted = await paint(week, times, Object.assign(placement, options));
    Object.keys(accepted ? {} : options).forEach((name) => (placement[name] = before[name]));
    return accepted;
  };
  /** @param {string} name @param {string[]} values @param {string} none */
  const list = (name, values, none) =>
    optionalSelect(none, values, placement[name] ?? "", (value) =>
      change({ [name]: value || undefined }),
    );
  /** @param {string} label @param {string} name */
  const box = (label, name) =>
    field(label, placement[name], (text) => change({ [name]: text || undefined }));
  const activities = activitiesFor(week, placement);
  const setActivity = (/** @type {string} */ words) => {
    const [name, value] = words.split(" ");
    return change({ wander: undefined, patrol: undefined, follow: undefined, [name]: value });
  };
  const spots = placeWith(placement.place)?.spots ?? [];
  return element(
    "div",
    { class: "fields", "data-key": JSON.stringify([week.npc, week.profile, times]) },
    labelled(
      "Spot",
      list(
        "spot",
        spots.map(({ key }) => key),
        "Any free",
      ),
    ),
    labelled("Activity", select(activities, activityOf(placement), setActivity)),
    labelled("Emote", list("emote", game.stage.emotes, "None")),
    labelled("Speed", list("speed", ["walk", "run"], "Its own")),
    box("Model", "model"),
    box("Yaw", "yaw"),
  );
}

/** @param {Week} week @param {Times} times */
export function placementEditor(week, times) {
  const shared = sharedPlacement(week, times);
  const placement = shared === "mixed" ? undefined : shared;
  const absent = placement?.absent !== undefined;
  // A spot, a position and a pose belong to the place that it leaves.
  const moveTo = (/** @type {string} */ place) => run(...strokesTo(week, times, place));
  return [
    element("h2", {}, describeTimes(times)),
    ...placeChooser(week, placement?.place, moveTo),
    row(
      button("Absent", () => paint(week, times, { absent: "" }), {
        class: "chip absent",
        "aria-current": absent,
      }),
      button("Clear", () => paint(week, times), { title: "Leave it to the fallback" }),
    ),
    placement && !absent && detailFields(week, times, placement),
  ];
}

/** @param {Week} week */
export function fallbackEditor(week) {
  const { kind, place } = week.fallback;
  const profile = game.npcs.get(week.npc)?.profiles.includes(week.profile)
    ? ` profile ${week.profile}`
    : "";
  const set = (/** @type {string} */ words) =>
    run(`/npc fallback ${npcWord(week.npc)} ${words}${profile}`);
  const kinds = Object.entries({
    base: "Its own",
    absent: "Absent",
    hold: "Carry on",
    life: "Habits",
  });
  return [
    element("h2", {}, "When no rule applies"),
    ...placeChooser(week, kind === "place" ? place : undefined, (key) => set(`place ${key}`)),
    row(
      ...kinds.map(([word, title]) =>
        button(title, () => set(word), { class: "chip", "aria-current": word === kind }),
      ),
    ),
    note("Its own is the route, leader, wandering or mark that it has without a routine."),
  ];
}

/** The rules that painting leaves alone, and what is probably not meant. @param {Week} week @param {Times} times */
export function remarksOn(week, times) {
  const cells = cellsOf(week, times);
  /** @param {boolean} here @param {(Node | string)[]} words */
  const entry = (here, ...words) =>
    element(
      "p",
      {},
      element("span", { class: here ? "mark" : "faint" }, here ? "◆ " : "◇ "),
      ...words,
    );
  const advanced = [
    ...week.moves.map(({ quest, step, place }, index) =>
      entry(
        cells.some(({ moves }) => moves.includes(index)),
        `Quest ${quest}, step ${step}: ${placeName(place)}`,
      ),
    ),
    ...week.rules
      .filter((rule) => rule.advanced)
      .map(({ id, words }) =>
        entry(
          cells.some((cell) => cell.advanced.includes(id)),
          `${id}: `,
          ...coloured(words),
        ),
      ),
  ];
  return [
    !week.follows_routine && element("p", { class: "trouble" }, "Its routine is switched off."),
    ...week.flags.map((flag) => element("p", { class: "trouble" }, "⚠ ", ...coloured(flag))),
    advanced.length > 0 && element("h3", {}, "Advanced, and never painted over"),
    ...advanced,
  ];
}
