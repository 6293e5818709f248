// The chosen route, beside the map.
import { button, field, labelled, optionalSelect, prompt, select } from "../controls.js";
import { element, note, refill, row } from "../dom.js";
import { game, onNews, routeWith } from "../game.js";
import { run } from "../link/edits.js";
import { atPin, quoted } from "../words.js";

/** @typedef {import("./state.js").MapState} MapState */

/** @param {MapState} state @returns {[number, string][]} */
function routeChoices(state) {
  const { routes } = game.stage;
  let unused = 1;
  while (routeWith(unused)) {
    ++unused;
  }
  const ids = [...new Set([...routes.map(({ id }) => id), state.route, unused])];
  return ids.map((id) => {
    const route = routeWith(id);
    return [id, route ? `${id} ${route.name}` : `${id} (new)`];
  });
}

/** @param {MapState} state @param {Waypoint} waypoint */
function waypointTools(state, { id, dwell, emote, say }) {
  const edit = state.waypointEditor();
  /** @param {string} option @param {(text: string) => string} word */
  const tweak =
    (option, word = (text) => text) =>
    (/** @type {string} */ text) =>
      edit("tweak", text ? `${option} ${word(text)}` : `no ${option}`);
  return element(
    "div",
    { class: "stack", "data-key": `${state.route} ${id}` },
    element(
      "div",
      { class: "fields" },
      field(
        "Dwell",
        dwell,
        tweak("dwell", (text) => text.replaceAll(" ", "")),
      ),
      labelled("Emote", optionalSelect("None", game.stage.emotes, emote, tweak("emote"))),
    ),
    field("Says", say, tweak("say", quoted)),
    prompt("Other options", "Change", (options) => edit("tweak", options), "", {
      placeholder: "speed run signal alarm",
      autocapitalize: "none",
    }),
    row(
      button(game.pin ? "Move to the pin" : "Move to me", () =>
        edit("tweak", atPin("here").trim()),
      ),
      button("Delete", () => edit("delete")),
    ),
  );
}

/** @param {MapState} state */
function routeSection(state) {
  const route = routeWith(state.route);
  const waypoints = route?.waypoints ?? [];
  const command = `/npc route ${state.route}`;
  const entries = waypoints.map(({ id, words }, index) =>
    element(
      "li",
      { "data-key": id },
      button(`${index + 1} · ${words}`, () => state.choose({ waypoint: id }), {
        "aria-current": id === state.waypoint,
        title: words,
        "data-key": "waypoint",
      }),
    ),
  );
  const chosen = waypoints.find(({ id }) => id === state.waypoint);
  // Another may get its id.
  state.waypoint = chosen?.id;
  return [
    row(
      labelled(
        "Route",
        select(routeChoices(state), state.route, (id) =>
          state.choose({ route: Number(id), waypoint: undefined }),
        ),
      ),
      labelled(
        "Mode",
        select(["loop", "pingpong", "once"], route?.mode ?? "loop", (mode) =>
          run(`${command} ${mode}`),
        ),
      ),
    ),
    row(
      button("Record by clicking", () => state.choose({ recording: !state.recording }), {
        "aria-pressed": state.recording,
      }),
      button("Record here", () => run(`${command} add${atPin()}`)),
    ),
    entries.length > 0
      ? element("ol", { class: "list", "aria-label": "Waypoints" }, ...entries)
      : note("It has no waypoints yet."),
    chosen && waypointTools(state, chosen),
    waypoints.length > 1 &&
      row(
        button("New NPC on it", async () => {
          const start = game.rehearsal ? "" : ` at ${waypoints[0].pos.join(" ")}`;
          await run(`/npc spawn route ${state.route}${start}`);
          state.choose({ recording: false });
        }),
        button("Check", () => run(`${command} check`)),
      ),
  ];
}

/** @param {MapState} state */
export function routePanel(state) {
  const section = element("section");
  const draw = () => refill(section, element("h3", {}, "Routes"), ...routeSection(state));
  state.addEventListener("change", draw);
  onNews("stage", draw);
  return element("aside", { "aria-label": "Routes" }, section);
}
