// A table of dayparts and weekdays, in which the mouse and the keyboard choose a block of cells.
import { button, labelled, select } from "../controls.js";
import { element, focusOn, refill } from "../dom.js";
import { game, onNews } from "../game.js";
import { capitalised, currentCell, hourOf, weekdays } from "../words.js";

/** In place of a daypart or a weekday: all of them. */
export const all = -1;
/** In place of a daypart. */
export const fallbackRow = -2;

/** @typedef {{daypart: number, day: number}} Square A cell's row and column. */
/** @typedef {{class?: string, hue?: number, title?: string, children: import("../dom.js").Child[]}} Content */
/**
 * @typedef {object} Client
 * @property {(times: Times, square: Square) => Content} contentOf
 * @property {() => void} onChoice
 * @property {(source: Times) => void} [onDrag] The block was dragged out from those cells.
 * @property {(key: string, source: Times) => boolean} onKey Whether it has used the key.
 */

/** @param {number} from @param {number} to @param {number} count */
function between(from, to, count) {
  const indices = [...Array(count).keys()];
  return from < 0 || to < 0 ? indices : indices.slice(Math.min(from, to), Math.max(from, to) + 1);
}

/** @param {Square} first @param {Square} second @returns {Times} */
function blockOf(first, second) {
  return {
    dayparts: between(first.daypart, second.daypart, game.stage.dayparts.length),
    days: between(first.day, second.day, 7),
  };
}

/** @param {HTMLElement} cell @returns {Square} */
function squareOf({ dataset }) {
  return { daypart: Number(dataset.daypart), day: Number(dataset.day) };
}

/** @param {string} day Empty for all. @param {(day: string) => unknown} onChoice */
export function dayChooser(day, onChoice) {
  const days = weekdays.map((name, index) => /** @type {[number, string]} */ ([index, name]));
  return labelled("Day", select([["", "Whole week"], ...days], day, onChoice));
}

export class WeekTable {
  element = element("table", { class: "week", role: "grid", "aria-multiselectable": true });
  /** @type {Square} */ #anchor = { daypart: 0, day: 0 };
  /** @type {Square} */ #cursor = this.#anchor;
  /** @type {number[]} */ #rows = [];
  /** @type {number[]} */ #columns = [];
  #pressed = false;
  /** The next tap is the other corner of a block, as a click with Shift is. */
  #extends = false;
  #onExtended = () => {};
  #client;

  /** @param {string} label @param {Client} client */
  constructor(label, client) {
    this.#client = client;
    this.element.setAttribute("aria-label", label);
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.element.addEventListener("pointerdown", (event) => this.#onPress(event));
    this.element.addEventListener("click", (event) =>
      this.#onTap(/** @type {PointerEvent} */ (event)),
    );
    document.addEventListener("keydown", ({ key }) => key === "Escape" && (this.#pressed = false));
    document.addEventListener(
      "pointermove",
      (event) => this.#pressed && this.#goTo(this.#squareUnder(event), true),
    );
    document.addEventListener("pointerup", () => this.#onRelease());
    document.addEventListener("pointercancel", () => (this.#pressed = false));
    onNews("live", () => this.#markNow());
  }

  get times() {
    return blockOf(this.#anchor, this.#cursor);
  }

  get isOnFallback() {
    return this.#anchor.daypart === fallbackRow;
  }

  /** @param {number[]} rows Dayparts, `all` and `fallbackRow`. @param {number[]} columns Weekdays and `all`. */
  draw(rows, columns) {
    [this.#rows, this.#columns] = [rows, columns];
    const isShown = (/** @type {Square} */ { daypart, day }) =>
      rows.includes(daypart) && columns.includes(day);
    if (!isShown(this.#anchor) || !isShown(this.#cursor)) {
      this.#anchor = this.#cursor = { daypart: 0, day: columns.find((day) => day !== all) ?? all };
    }
    const days = columns.map((day) => this.#heading({ day }, "col", weekdays[day] ?? "Every day"));
    refill(
      this.element,
      element("thead", {}, element("tr", {}, element("th"), ...days)),
      element("tbody", {}, ...rows.map((daypart) => this.#row(daypart))),
    );
    this.#markChoice();
    this.#markNow();
  }

  /** For a touch screen, where a drag scrolls. @param {() => void} redraw */
  rangeButton(redraw) {
    this.#onExtended = redraw;
    const toggle = () => {
      this.#extends = !this.#extends;
      redraw();
    };
    return button("Choose a block", toggle, { class: "for-touch", "aria-pressed": this.#extends });
  }

  focus() {
    focusOn(this.element, '[tabindex="0"]');
  }

  /**
   * The table between its filters and its legend, and beside it a panel from which Escape leads back.
   * @param {HTMLElement} filters @param {HTMLElement} legend @param {HTMLElement[]} sections
   */
  view(filters, legend, ...sections) {
    const onkeydown = (/** @type {KeyboardEvent} */ event) =>
      event.key === "Escape" && this.focus();
    const scroller = element("div", { class: "scroller" }, this.element);
    return element(
      "div",
      { class: "view" },
      element("div", { class: "sheet" }, filters, scroller, legend),
      element("aside", { onkeydown }, ...sections),
    );
  }

  /** @param {Partial<Square>} square @param {string} scope @param {(Node | string | undefined)[]} children */
  #heading(square, scope, ...children) {
    return element(
      "th",
      { scope, "data-daypart": square.daypart, "data-day": square.day },
      ...children,
    );
  }

  /** @param {number} daypart */
  #row(daypart) {
    const { name, start } = game.stage.dayparts[daypart] ?? {
      name: daypart === all ? "all day" : "fallback",
    };
    const heading = this.#heading(
      { daypart },
      "row",
      capitalised(name),
      start === undefined ? undefined : element("small", {}, hourOf(start)),
    );
    const days = daypart === fallbackRow ? this.#columns.slice(0, 1) : this.#columns;
    const cells = days.map((day) => {
      const square = { daypart, day };
      const { children, ...attributes } = this.#client.contentOf(blockOf(square, square), square);
      const key = `${name} ${weekdays[day] ?? "every day"}`;
      const cell = element(
        "td",
        {
          ...attributes,
          "data-key": key,
          "data-daypart": daypart,
          "data-day": day,
          tabindex: -1,
          colspan: this.#columns.length / days.length,
        },
        ...children,
      );
      cell.classList.toggle("summary", daypart < 0 || day < 0);
      return cell;
    });
    return element("tr", {}, heading, ...cells);
  }

  #markChoice() {
    const { dayparts, days } = this.times;
    for (const cell of this.element.querySelectorAll("td")) {
      const { daypart, day } = squareOf(cell);
      const isCursor =
        daypart === this.#cursor.daypart && (day === this.#cursor.day || daypart === fallbackRow);
      cell.tabIndex = isCursor ? 0 : -1;
      cell.setAttribute(
        "aria-selected",
        String(
          isCursor || (!this.isOnFallback && dayparts.includes(daypart) && days.includes(day)),
        ),
      );
    }
  }

  #markNow() {
    const now = currentCell();
    for (const heading of this.element.querySelectorAll("th")) {
      const { daypart, day } = squareOf(heading);
      heading.classList.toggle("now", now.day >= 0 && (daypart === now.daypart || day === now.day));
    }
  }

  /** @param {PointerEvent} event */
  #squareUnder(event) {
    const cell = document.elementFromPoint(event.clientX, event.clientY)?.closest("td");
    return cell && this.element.contains(cell) ? squareOf(cell) : undefined;
  }

  /** @param {Square | undefined} square @param {boolean} extending */
  #goTo(square, extending) {
    if (square && !(extending && (this.isOnFallback || square.daypart === fallbackRow))) {
      this.#cursor = square;
      this.#anchor = extending ? this.#anchor : square;
      this.#markChoice();
      this.focus();
    }
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    const square = this.#squareUnder(event);
    if (square && event.button === 0 && event.pointerType !== "touch") {
      event.preventDefault();
      this.#pressed = !event.shiftKey;
      this.#goTo(square, event.shiftKey);
      this.#client.onChoice();
    }
  }

  /** @param {PointerEvent} event */
  #onTap(event) {
    if (event.pointerType === "touch") {
      this.#goTo(this.#squareUnder(event), this.#extends);
      this.#extends = false;
      this.#onExtended();
    }
  }

  #onRelease() {
    if (
      this.#pressed &&
      (this.#anchor.day !== this.#cursor.day || this.#anchor.daypart !== this.#cursor.daypart)
    ) {
      this.#client.onDrag?.(blockOf(this.#anchor, this.#anchor));
      this.#client.onChoice();
    }
    this.#pressed = false;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [down, right] =
      { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ??
      [];
    if (down !== undefined && right !== undefined) {
      const { daypart, day } = this.#cursor;
      const next = {
        daypart: this.#rows[this.#rows.indexOf(daypart) + down] ?? daypart,
        day: this.#columns[this.#columns.indexOf(day) + right] ?? day,
      };
      this.#goTo(next, event.shiftKey);
      this.#client.onChoice();
    } else if (!this.#client.onKey(event.key, blockOf(this.#anchor, this.#anchor))) {
      return;
    }
    event.preventDefault();
  }
}
