// The weeks from one place's side.
import { button, labelled, prompt, select } from "../controls.js";
import { element, focusOn, note, refill, row } from "../dom.js";
import { game, onNews, placeWith } from "../game.js";
import { inspect } from "../link/connection.js";
import { run } from "../link/edits.js";
import { atPin, keyFrom, npcName, npcWord, placeName, quoted, someOf, weekdays } from "../words.js";
import { occupantsOf, sharedCell } from "./cells.js";
import { describeTimes, paint, strokesTo, weekReader } from "./placements.js";
import { dayChooser, WeekTable } from "./table.js";

const reasons = {
  rule: "for part of that time",
  part: "for part of that time",
  window: "by a rule with a time window",
  held: "by carrying on",
  fallback: "by its fallback",
  sometimes: "at times, by an advanced rule or a quest",
};

class Timeline {
  #place = "";
  #day = "";
  #newcomer = 0;
  /** @type {Week[]} */
  #weeks = [];
  #filters = element("div", { class: "row" });
  #guests = element("section", { "aria-label": "Guests" });
  #present = element("p", { class: "legend" });
  #table = new WeekTable("Place timeline", {
    contentOf: (times) => ({
      children: this.#place ? sharedCell(this.#weeks, times, this.#place).children : [],
    }),
    onChoice: () => this.#drawGuests(),
    onKey: (key) => {
      if (key === "Enter") {
        focusOn(this.#guests, "select");
      }
      return key === "Enter";
    },
  });
  element = this.#table.view(
    this.#filters,
    this.#present,
    this.#guests,
    element(
      "section",
      {},
      element("h3", {}, "Where you stand, or have set the pin"),
      prompt("Name of a new place", "Make", (name) => this.#makePlace(name)),
      prompt(
        "Name of a new spot here",
        "Make",
        (name) =>
          this.#place !== "" && run(`/npc place ${this.#place} spot ${keyFrom(name)}${atPin()}`),
      ),
    ),
  );
  read = weekReader(
    this.element,
    () => "weeks",
    (weeks) => {
      this.#weeks = weeks;
      this.#draw();
    },
  );

  constructor() {
    onNews("stage", this.read);
    onNews("live", () => this.#drawPresent());
  }

  /** @param {string} name */
  async #makePlace(name) {
    const key = keyFrom(name);
    const accepted = await run(
      `/npc place ${key}${atPin()}${name === key ? "" : ` name ${quoted(name)}`}`,
    );
    this.#place = accepted ? key : this.#place;
    this.#draw();
    return accepted;
  }

  #draw() {
    const { places, dayparts } = game.stage;
    if (!placeWith(this.#place)) {
      const visited = this.#weeks
        .flatMap(({ rules }) => rules)
        .find(({ options }) => options.place);
      this.#place = visited?.options.place ?? places.at(0)?.key ?? "";
    }
    const choosePlace = (/** @type {string} */ key) => {
      this.#place = key;
      this.#draw();
    };
    const chooseDay = (/** @type {string} */ day) => {
      this.#day = day;
      this.#draw();
    };
    refill(
      this.#filters,
      labelled(
        "Place",
        select(
          places.map(({ key }) => [key, placeName(key)]),
          this.#place,
          choosePlace,
        ),
      ),
      dayChooser(this.#day, chooseDay),
      this.#table.rangeButton(() => this.#draw()),
    );
    this.#table.draw([...dayparts.keys()], this.#day ? [Number(this.#day)] : [...weekdays.keys()]);
    this.#drawGuests();
    this.#drawPresent();
  }

  /** Habits plan only a little ahead, so their people show here and not in the lanes. */
  #drawPresent() {
    if (!this.element.hidden) {
      const present = game.figures.filter(({ place }) => place && place === this.#place);
      this.#present.textContent = `There now: ${someOf(present.map(({ number }) => npcName(number))) || "nobody"}`;
    }
  }

  #drawGuests() {
    const { times } = this.#table;
    if (!this.#place) {
      refill(this.#guests, note("There are no places yet."));
      return;
    }
    refill(
      this.#guests,
      element("h2", {}, describeTimes(times)),
      ...this.#guestList(times),
      game.npcs.size > 0 && this.#adder(times),
    );
  }

  /** @param {Times} times */
  #guestList(times) {
    const mostListed = 40;
    const cells = times.dayparts.flatMap((daypart) =>
      times.days.map((day) => ({ dayparts: [daypart], days: [day] })),
    );
    const stays = cells.flatMap((cell) => occupantsOf(this.#weeks, cell, this.#place));
    const guests = [...new Map(stays.map((stay) => [stay.week, stay.visit]))];
    const entries = guests.slice(0, mostListed).map(([week, visit]) => {
      // Clearing would also take it out of the other places that it has in the block.
      const throughout =
        stays.filter((stay) => stay.week === week && stay.visit === "rule").length === cells.length;
      const name = npcName(week.npc);
      const reason = reasons[visit];
      return row(
        element(
          "span",
          { class: "wide" },
          name,
          !throughout && element("small", { class: "faint" }, ` ${reason}`),
        ),
        throughout &&
          button("Take out", () => paint(week, times), {
            "aria-label": `Take out ${name}`,
            "data-key": week.npc,
          }),
      );
    });
    return [
      ...entries,
      guests.length > mostListed && note(`${guests.length - mostListed} more`),
      guests.length === 0 && note("No rule puts anyone here then."),
    ];
  }

  /** @param {Times} times */
  #adder(times) {
    const { npcs } = game.stage;
    const npc = game.npcs.get(this.#newcomer) ?? npcs[0];
    const list = select(
      npcs.map(({ number }) => [number, npcName(number)]),
      npc.number,
      (number) => {
        this.#newcomer = Number(number);
        this.#drawGuests();
      },
    );
    const place = this.#place;
    const add = async () => {
      /** @type {Week} */
      const week = (await inspect(`week ${npc.number}`)) ?? {
        npc: npc.number,
        profile: npc.profile,
        rules: [],
        cells: null,
      };
      const switchOn = npc.follows_routine ? [] : [`/npc edit ${npcWord(npc.number)} routine on`];
      return run(...switchOn, ...strokesTo(week, times, place));
    };
    return row(
      labelled("Someone", list),
      button(npc.follows_routine ? "Add" : "Switch its routine on, and add", add, {
        class: "primary",
        "data-key": "add",
      }),
    );
  }
}

/** @returns {View} */
export function timelineView() {
  const timeline = new Timeline();
  return { title: "Places", element: timeline.element, onShow: timeline.read };
}
