// What is said on the map, and the box in which the admin speaks as an NPC.
import { button, labelled, prompt, select } from "../controls.js";
import { coloured, element, focusOn, note, refill, row } from "../dom.js";
import { game, onNews } from "../game.js";
import { run } from "../link/edits.js";
import { npcName, npcWord, playerWord, withoutColours } from "../words.js";

/** @typedef {import("../map/state.js").MapState} MapState */

const mostLines = 40;
/** @type {[string, string][]} */
const manners = [
  ["say", "Say"],
  ["me", "Act"],
  ["shout", "Shout"],
  ["whisper", "Whisper"],
  ["narrate", "Narrate"],
];
/** What stands between a speaker's name and the text. @type {Record<string, string>} */
const joints = { me: " ", shout: " shouts: ", whisper: " whispers: ", narrate: "" };

/** @param {LogEvent} entry */
export function spokenLine({ event, name = "", text = "", manner = "say" }) {
  return element(
    "div",
    { class: `${event} ${manner}` },
    element("b", {}, ...coloured(name)),
    joints[manner] ?? ": ",
    ...coloured(text),
  );
}

class Talk {
  /** @type {LogEvent[]} */
  #lines = [];
  #speaker = 0;
  #manner = "say";
  #listener = -1;
  #map = "";
  #log = element("ol", {
    class: "transcript",
    role: "log",
    tabindex: 0,
    "aria-label": "What is said",
  });
  #box = element("div", { class: "stack" });
  element = element(
    "section",
    { "aria-label": "Talk" },
    element("h3", {}, "Talk"),
    this.#log,
    this.#box,
  );

  /** @param {MapState} state */
  constructor(state) {
    let chosen = "";
    state.addEventListener("change", () => {
      // Choosing an NPC on the map makes it the speaker, unless a line is being typed for another.
      const isTyping = this.#box.querySelector("input")?.value;
      if (state.who !== chosen && state.npcs.length === 1 && !isTyping) {
        this.#speaker = state.npcs[0];
      }
      chosen = state.who;
      this.#drawBox();
    });
    onNews("stage", () => {
      // Another map has other NPCs under the same numbers.
      if (this.#map !== game.stage.map) {
        [this.#map, this.#lines, this.#speaker] = [game.stage.map, [], 0];
      }
      this.#drawLog();
      this.#drawBox();
    });
    onNews("live", () => this.#manner === "whisper" && this.#drawBox());
    onNews("events", () => {
      const said = game.events.filter(
        ({ event, map }) => event !== "emote" && map === game.stage.map,
      );
      if (said.length > 0) {
        this.#lines = [...this.#lines, ...said].slice(-mostLines);
        this.#drawLog();
      }
    });
  }

  /** @param {LogEvent} line */
  #answer({ npc = 0, player }) {
    this.#speaker = npc;
    this.#listener = player ?? -1;
    this.#manner = this.#manner === "whisper" ? "whisper" : "say";
    this.#drawBox();
    focusOn(this.#box, "input");
  }

  #drawLog() {
    const log = this.#log;
    // It holds still under the pointer, or a click would land on another line.
    const follows = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    const entries = this.#lines.map((line) =>
      element(
        "li",
        { "data-key": line.serial },
        spokenLine(line),
        line.event === "heard" &&
          game.npcs.has(line.npc ?? 0) &&
          button(`Answer as ${npcName(line.npc ?? 0)}`, () => this.#answer(line), {
            class: "small",
          }),
      ),
    );
    refill(
      log,
      ...entries,
      entries.length === 0 && element("li", {}, note("What players say near NPCs appears here.")),
    );
    if (follows && !(log.matches(":hover") && matchMedia("(hover: hover)").matches)) {
      log.scrollTop = log.scrollHeight;
    }
  }

  /** @param {string} text */
  #speak(text) {
    const listener = game.live.players.find(({ id }) => id === this.#listener);
    if (this.#manner === "narrate") {
      return run(`/npc narrate ${text}`);
    }
    const isWhisper = this.#manner === "whisper";
    const lack = (!game.npcs.has(this.#speaker) && "As") || (isWhisper && !listener && "To");
    if (lack) {
      focusOn(this.#box, `[aria-label="${lack}"]`);
      return false;
    }
    return run(
      `/npc ${this.#manner} ${npcWord(this.#speaker)} ${isWhisper && listener ? `${playerWord(listener)} ` : ""}${text}`,
    );
  }

  #drawBox() {
    const named = game.stage.npcs.filter(({ number, name }) => name || number === this.#speaker);
    /** A list that stays at "Choose…" when its choice has gone, so that nobody else takes their place. @param {[number, string][]} choices @param {number} chosen @param {(id: number) => void} onChoice */
    const someone = (choices, chosen, onChoice) =>
      select(
        choices.some(([id]) => id === chosen) ? choices : [[chosen, "Choose…"], ...choices],
        chosen,
        (id) => {
          onChoice(Number(id));
          this.#drawBox();
        },
      );
    refill(
      this.#box,
      row(
        labelled(
          "Manner",
          select(manners, this.#manner, (manner) => {
            this.#manner = manner;
            this.#drawBox();
          }),
        ),
        this.#manner !== "narrate" &&
          labelled(
            "As",
            someone(
              named.map(({ number }) => [number, npcName(number)]),
              this.#speaker,
              (npc) => (this.#speaker = npc),
            ),
          ),
        this.#manner === "whisper" &&
          labelled(
            "To",
            someone(
              game.live.players.map(({ id, name }) => [id, withoutColours(name)]),
              this.#listener,
              (id) => (this.#listener = id),
            ),
          ),
      ),
      prompt("Line", "Speak", (text) => this.#speak(text)),
    );
  }
}

/** @param {MapState} state */
export function talkSection(state) {
  return new Talk(state).element;
}
