import { button, labelled, prompt, select } from "../controls.js";
import { element, focusOn, note, refill } from "../dom.js";
import { game, onNews, placeWith } from "../game.js";
import { run } from "../link/edits.js";
import { keyFrom, npcName, npcWord, placeName, weekdays } from "../words.js";
import { fallbackCell, occupantsOf, ownCell, sharedCell } from "./cells.js";
import { editorNews, fallbackEditor, placementEditor, remarksOn } from "./editor.js";
import { describeTimes, paint, sharedPlacement, titleOf, weekReader } from "./placements.js";
import { all, dayChooser, fallbackRow, WeekTable } from "./table.js";

const everyone = 0;

class RoutineGrid {
  /** The NPC is chosen once there is one. An empty profile is each one's active profile. */
  #filter = { npc: NaN, profile: "", place: "", day: "" };
  /** @type {Week[]} */
  #weeks = [];
  #filters = element("div", { class: "row" });
  #editor = element("section", { "aria-label": "Placement" });
  #remarks = element("section");
  #profiles = element("section");
  #table = new WeekTable("Routine grid", {
    contentOf: (times, { daypart }) => this.#contentOf(times, daypart),
    onChoice: () => this.#drawSide(),
    onDrag: (source) => this.#spread(source),
    onKey: (key, source) => this.#onKey(key, source),
  });
  element = this.#table.view(
    this.#filters,
    element(
      "p",
      { class: "legend" },
      element(
        "span",
        { class: "for-mouse" },
        "Drag a placement to paint with it. Keys: Shift+arrows choose, Space paints, Enter edits, Delete clears. ",
      ),
      element("span", { class: "mark" }, "◆"),
      " advanced ",
      element("span", { class: "mark trouble" }, "⚠"),
      " conflict",
    ),
    this.#editor,
    this.#remarks,
    this.#profiles,
  );
  #read = weekReader(
    this.element,
    () =>
      this.#filter.npc
        ? `week ${this.#filter.npc} ${this.#filter.profile}`
        : `weeks ${this.#filter.profile}`,
    (weeks) => {
      this.#weeks = weeks;
      this.#draw();
    },
  );

  constructor() {
    onNews("stage", () => this.refresh());
    editorNews.addEventListener("change", () => this.#drawSide());
  }

  /** The chosen NPC's, once it has been read. */
  get #week() {
    return this.#weeks.find(({ npc }) => npc === this.#filter.npc);
  }

  #profileNames() {
    const npc = game.npcs.get(this.#filter.npc);
    return [...new Set((npc ? [npc] : game.stage.npcs).flatMap(({ profiles }) => profiles))];
  }

  refresh() {
    const { npcs } = game.stage;
    const filter = this.#filter;
    if (filter.npc !== everyone && !game.npcs.has(filter.npc)) {
      filter.npc = (npcs.find(({ rules }) => rules > 0) ?? npcs.at(0))?.number ?? NaN;
    }
    filter.profile = this.#profileNames().includes(filter.profile) ? filter.profile : "";
    filter.place = placeWith(filter.place) ? filter.place : "";
    this.#read();
  }

  /** @param {Partial<{npc: number, profile: string, place: string, day: string}>} filter */
  #choose(filter) {
    Object.assign(this.#filter, filter);
    this.refresh();
  }

  #draw() {
    const { npc, profile, place, day } = this.#filter;
    const cast = [...game.stage.npcs].sort(
      (first, second) => Math.sign(second.rules) - Math.sign(first.rules),
    );
    const active = game.npcs.get(npc)?.profile;
    /** @template T @param {T[]} items @param {(item: T) => [string | number, string]} choice */
    const choices = (items, choice) => items.map(choice);
    refill(
      this.#filters,
      labelled(
        "Character",
        select(
          [[everyone, "Everyone"], ...choices(cast, ({ number }) => [number, npcName(number)])],
          npc,
          (number) => this.#choose({ npc: Number(number), profile: "" }),
        ),
      ),
      labelled(
        "Profile",
        select(
          [["", active ? `Active: ${active}` : "Active"], ...this.#profileNames()],
          profile,
          (name) => this.#choose({ profile: name }),
        ),
      ),
      active &&
        profile &&
        profile !== active &&
        button("Switch to it", () => run(`/npc routine ${npcWord(npc)} ${profile}`), {
          class: "primary",
        }),
      labelled(
        "Place",
        select(
          [["", "Any"], ...choices(game.stage.places, ({ key }) => [key, placeName(key)])],
          place,
          (key) => this.#choose({ place: key }),
        ),
      ),
      dayChooser(day, (index) => this.#choose({ day: index })),
      this.#table.rangeButton(() => this.#draw()),
    );
    const dayparts = [...game.stage.dayparts.keys()];
    const days = day ? [Number(day)] : [...weekdays.keys()];
    this.#table.draw(
      this.#week ? [all, ...dayparts, fallbackRow] : dayparts,
      this.#week && !day ? [all, ...days] : days,
    );
    this.#drawSide();
  }

  /** @param {Times} times @param {number} daypart */
  #contentOf(times, daypart) {
    if (!this.#week) {
      return sharedCell(this.#weeks, times, this.#filter.place);
    }
    return daypart === fallbackRow
      ? fallbackCell(this.#week)
      : ownCell(this.#week, times, this.#filter.place);
  }

  #drawSide() {
    const week = this.#week;
    const { times, isOnFallback } = this.#table;
    refill(
      this.#editor,
      ...(!week
        ? this.#occupants(times)
        : isOnFallback
          ? fallbackEditor(week)
          : placementEditor(week, times)),
    );
    refill(this.#remarks, ...(week ? remarksOn(week, times) : []));
    refill(this.#profiles, ...(week ? this.#profileTools(week) : []));
  }

  /** @param {Times} times */
  #occupants({ dayparts, days }) {
    const first = { dayparts: dayparts.slice(0, 1), days: days.slice(0, 1) };
    const mostListed = 60;
    const occupants = occupantsOf(this.#weeks, first, this.#filter.place);
    const entries = occupants.slice(0, mostListed).map(({ week, placement, proviso }) =>
      element(
        "li",
        {},
        button(`${npcName(week.npc)}: ${titleOf(placement)} ${proviso}`.trim(), () =>
          this.#choose({ npc: week.npc }),
        ),
      ),
    );
    return [
      element("h2", {}, describeTimes(first)),
      element("ul", { class: "list" }, ...entries),
      occupants.length > mostListed && note(`${occupants.length - mostListed} more`),
      note(
        game.npcs.size > 0
          ? "Choose a character to paint its week."
          : "There are no NPCs yet. The Map view makes one.",
      ),
    ];
  }

  /** @param {Week} week */
  #profileTools({ npc, profile }) {
    const word = npcWord(npc);
    const isKnown = this.#profileNames().includes(profile);
    const copy = async (/** @type {string} */ typed) => {
      const name = keyFrom(typed);
      const lines = isKnown
        ? [`/npc profile ${word} copy ${profile} ${name}`]
        : [profile, name].map((each) => `/npc profile ${word} add ${each}`);
      return (await run(...lines)) && this.#choose({ profile: name });
    };
    return [
      element("h3", {}, `A copy of the profile ${profile}`),
      prompt("New profile", "Copy", copy),
    ];
  }

  /** Paints the chosen block with what those cells have. @param {Times} source */
  #spread(source) {
    const placement =
      this.#week && !this.#table.isOnFallback && sharedPlacement(this.#week, source);
    if (this.#week && placement && placement !== "mixed") {
      paint(this.#week, this.#table.times, placement);
    }
  }

  /** @param {string} key @param {Times} source */
  #onKey(key, source) {
    const clear = () =>
      this.#week && !this.#table.isOnFallback && paint(this.#week, this.#table.times);
    const action = {
      " ": () => this.#spread(source),
      Enter: () => focusOn(this.#editor, "input, button"),
      Delete: clear,
      Backspace: clear,
    }[key];
    action?.();
    return action !== undefined;
  }
}

/** @returns {View} */
export function gridView() {
  const grid = new RoutineGrid();
  return { title: "Routines", element: grid.element, onShow: () => grid.refresh() };
}
