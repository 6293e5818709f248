// What stands beside the map: the chosen route and the chosen NPC.
import { button, coloured, element, labelled, note, prompt, refill, row, select } from "../dom.js";
import { game, inspect, onNews, run } from "../game.js";
import { npcName, npcWord } from "../words.js";

/** @typedef {import("./state.js").MapState} MapState */

/** @param {MapState} state @returns {[number, string][]} */
function routeChoices(state) {
  const { routes } = game.stage;
  let unused = 1;
  while (routes.some(({ id }) => id === unused)) {
    ++unused;
  }
  const ids = [...new Set([...routes.map(({ id }) => id), state.route, unused])];
  return ids.map((id) => {
    const route = routes.find((each) => each.id === id);
    return [id, route ? `${id} ${route.name}` : `${id} (new)`];
  });
}

/** @param {MapState} state @param {number} index */
function waypointTools(state, index) {
  const command = `/npc route ${state.route}`;
  return [
    prompt("dwell 3s emote wave", "Change", (options) =>
      run(`${command} tweak ${index + 1} ${options}`),
    ),
    row(
      button("Move to me", () => run(`${command} tweak ${index + 1} here`)),
      button("Delete", () => run(`${command} delete ${index + 1}`)),
    ),
  ];
}

/** @param {MapState} state */
function routeSection(state) {
  const route = game.stage.routes.find(({ id }) => id === state.route);
  const waypoints = route?.waypoints ?? [];
  const command = `/npc route ${state.route}`;
  const entries = waypoints.map(({ words }, waypoint) => {
    const attributes = { "aria-current": waypoint === state.waypoint, title: words };
    return element(
      "li",
      {},
      button(`${waypoint + 1} · ${words}`, () => state.choose({ waypoint }), attributes),
    );
  });
  const chosen = state.waypoint ?? waypoints.length;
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
      button("Record here", () => run(`${command} add`)),
    ),
    entries.length > 0
      ? element("ol", { class: "list", "aria-label": "Waypoints" }, ...entries)
      : note("It has no waypoints yet."),
    ...(chosen < waypoints.length ? waypointTools(state, chosen) : []),
    waypoints.length > 1 &&
      row(
        button("New NPC on it", () =>
          run(`/npc spawn route ${state.route}`).then(() => state.choose({ recording: false })),
        ),
        button("Check", () => run(`${command} check`)),
      ),
  ];
}

/** @param {MapState} state @param {string} search */
function castList(state, search) {
  const mostListed = 60;
  const found = game.stage.npcs.filter(({ number, key }) =>
    `${npcName(number)} ${key} ${number}`.toLowerCase().includes(search.toLowerCase()),
  );
  const entries = found.slice(0, mostListed).map(({ number }) => {
    const show = () => {
      const figure = game.live.stage.npcs.find((each) => each.number === number);
      if (figure && !state.camera.sees(state.camera.toScreen(figure.pos), -40)) {
        [state.camera.x, state.camera.y] = figure.pos;
      }
      state.choose({ npc: number });
    };
    return element(
      "li",
      {},
      button(npcName(number), show, { "aria-current": number === state.npc, "data-key": number }),
    );
  });
  return [
    element("ul", { class: "list", "aria-label": "NPCs" }, ...entries),
    found.length > mostListed && note(`${found.length - mostListed} more. Search to find them.`),
  ];
}

/** @param {MapState} state @param {number} npc @param {HTMLElement} why */
function npcSection(state, npc, why) {
  const word = npcWord(npc);
  return [
    element("h2", {}, npcName(npc)),
    why,
    row(
      button(`Put on route ${state.route}`, () => run(`/npc edit ${word} route ${state.route}`)),
      button("Restart", () => run(`/npc restart ${word}`)),
      button("Remove", () => run(`/npc remove ${word}`)),
    ),
  ];
}

/** @param {MapState} state */
export function mapPanel(state) {
  const [route, chosen, cast] = [element("section"), element("section"), element("div")];
  const count = element("h3");
  const why = element("div", { class: "stack", id: "why" });
  const search = element("input", {
    type: "search",
    class: "wide",
    "aria-label": "Find an NPC",
    placeholder: "Find an NPC",
    oninput: () => fill(),
  });
  let shownWhy = "";
  let askedAt = 0;

  async function explain() {
    const { npc } = state;
    askedAt = performance.now();
    /** @type {string[]} */
    const lines = (npc && (await inspect(`why ${npc}`).catch(() => null))) || [];
    if (npc === state.npc && lines.join() !== shownWhy) {
      shownWhy = lines.join();
      refill(why, ...lines.map((line) => element("p", {}, ...coloured(line))));
    }
  }

  function fill() {
    state.npc = game.npcs.has(state.npc ?? 0) ? state.npc : undefined;
    count.textContent = `${game.stage.npcs.length} ${game.stage.npcs.length === 1 ? "NPC" : "NPCs"}`;
    refill(route, ...routeSection(state));
    refill(chosen, ...(state.npc ? npcSection(state, state.npc, why) : []));
    refill(cast, ...castList(state, search.value));
    explain();
  }

  state.addEventListener("change", fill);
  onNews("stage", fill);
  onNews("live", () => performance.now() - askedAt > 400 && explain());
  return element(
    "aside",
    {},
    chosen,
    route,
    element(
      "section",
      {},
      count,
      row(
        search,
        button("New NPC", () => run("/npc spawn")),
      ),
      cast,
    ),
  );
}
