// All NPCs, and the one that is chosen.
import { button, field, labelled, optionalSelect } from "../controls.js";
import { coloured, element, note, refill, row } from "../dom.js";
import { game, onNews } from "../game.js";
import { inspect } from "../link/connection.js";
import { run } from "../link/edits.js";
import { atPin, count, npcName, npcWord, quoted } from "../words.js";

/** @typedef {import("./state.js").MapState} MapState */

/** @param {number} npc */
function isStalled(npc) {
  return game.live.npcs[npc]?.state === "stalled";
}

/** @param {MapState} state @param {number} npc */
function castEntry(state, npc) {
  const onclick = (/** @type {MouseEvent} */ event) => {
    const figure = game.live.npcs[npc];
    if (figure && !state.camera.sees(state.camera.toScreen(figure.pos), -40)) {
      [state.camera.x, state.camera.y] = figure.pos;
    }
    state.chooseNpc(npc, event.shiftKey || event.ctrlKey || event.metaKey || state.adds);
  };
  return element(
    "li",
    { "data-key": npc },
    element(
      "button",
      { type: "button", onclick, "aria-current": state.npcs.includes(npc) },
      npcName(npc),
      isStalled(npc) && element("small", { class: "trouble" }, " stalled"),
    ),
  );
}

/** @param {MapState} state @param {string} search @param {(search: string) => void} onSearch */
function castList(state, search, onSearch) {
  const mostListed = 60;
  const { npcs, npc_count: total } = game.stage;
  const found = npcs.filter(({ number, key, groups }) =>
    `${npcName(number)} ${key} ${number} ${groups.join(" ")}`
      .toLowerCase()
      .includes(search.toLowerCase()),
  );
  const members = (/** @type {string} */ group) =>
    npcs.filter(({ groups }) => groups.includes(group)).map(({ number }) => number);
  const groups = [...new Set(npcs.flatMap((npc) => npc.groups))].slice(0, mostListed);
  return [
    element("h3", {}, count(total, "NPC")),
    row(
      element("input", {
        type: "search",
        class: "wide",
        "aria-label": "Find an NPC",
        "data-key": "search",
        placeholder: "Find an NPC",
        oninput: (/** @type {Event} */ event) =>
          onSearch(/** @type {HTMLInputElement} */ (event.target).value),
      }),
      button("New NPC", () => run(`/npc spawn${atPin()}`)),
    ),
    element(
      "ul",
      { class: "list cast", "aria-label": "NPCs" },
      ...found.slice(0, mostListed).map(({ number }) => castEntry(state, number)),
    ),
    found.length > mostListed && note(`${found.length - mostListed} more. Search to find them.`),
    total > npcs.length && note(`Only the first ${npcs.length} are listed.`),
    total > 1 &&
      row(
        button("Choose several", () => state.choose({ adds: !state.adds }), {
          class: "small",
          "aria-pressed": state.adds,
        }),
        ...groups.map((group) =>
          button(group, () => state.choose({ npcs: members(group) }), {
            class: "small chip",
            "aria-label": `Choose the group ${group}`,
          }),
        ),
      ),
  ];
}

/** @param {MapState} state @param {Npc} npc @param {string[]} why */
function npcDetails(state, { number, name, model, pose }, why) {
  const word = npcWord(number);
  /** @param {string} option */
  const edit = (option) => (/** @type {string} */ text) =>
    run(`/npc edit ${npcWord(number)} ${option} ${text ? quoted(text) : "none"}`);
  /** @param {string} emote */
  const play = (emote) => run(`/npc emote ${word} ${emote}`).then(() => state.choose({}));
  return element(
    "div",
    { class: "stack", "data-key": number },
    element("h2", {}, npcName(number)),
    element(
      "div",
      { class: "stack", id: "why", "data-key": "why" },
      ...why.map((line) => element("p", {}, ...coloured(line))),
    ),
    row(
      button("Restart", () => run(`/npc restart ${word}`)),
      button("Remove", () => run(`/npc remove ${word}`)),
      isStalled(number) && button("Resume", () => run(`/npc resume ${word}`), { class: "primary" }),
      !state.isDesk &&
        button(`Put on route ${state.route}`, () => run(`/npc edit ${word} route ${state.route}`)),
    ),
    field("Name", name, edit("name")),
    element(
      "div",
      { class: "fields", "data-key": "look" },
      field("Model", model, edit("model")),
      labelled(
        "Pose",
        optionalSelect("None", game.stage.emotes, pose, (emote) =>
          run(`/npc edit ${word} pose ${emote || "none"}`),
        ),
      ),
    ),
    element(
      "div",
      { class: "row choices", role: "group", "aria-label": "Emotes", "data-key": "emotes" },
      ...(state.isDesk ? [...game.stage.emotes, "none"] : []).map((emote) =>
        button(emote, () => play(emote), { class: "small chip" }),
      ),
    ),
  );
}

/** @param {MapState} state */
export function castPanel(state) {
  const [cast, chosen] = [element("section"), element("section")];
  let search = "";
  let why = { npc: 0, lines: /** @type {string[]} */ ([]) };
  let askedAt = 0;
  let stalled = "";
  const single = () => (state.npcs.length === 1 ? game.npcs.get(state.npcs[0]) : undefined);

  function draw() {
    const npc = single();
    refill(
      cast,
      ...castList(state, search, (text) => {
        search = text;
        draw();
      }),
    );
    refill(chosen, npc && npcDetails(state, npc, why.npc === npc.number ? why.lines : []));
  }

  async function explain() {
    const npc = single()?.number;
    askedAt = performance.now();
    /** @type {string[] | undefined} */
    const lines = npc && (await inspect(`why ${npc}`));
    if (npc && lines && (npc !== why.npc || lines.join() !== why.lines.join())) {
      const isAnother = npc !== why.npc;
      why = { npc, lines };
      draw();
      // On a phone that would take the map off the screen.
      if (isAnother && innerWidth >= 700) {
        chosen.querySelector("#why")?.scrollIntoView({ block: "nearest" });
      }
    }
  }

  state.addEventListener("change", () => {
    draw();
    explain();
  });
  onNews("stage", () =>
    state.choose({ npcs: state.npcs.filter((npc) => game.npcs.has(npc) || npc in game.live.npcs) }),
  );
  onNews("live", () => {
    const now = game.figures
      .filter((figure) => figure.state === "stalled")
      .map(({ number }) => number)
      .join();
    if (now !== stalled) {
      stalled = now;
      draw();
    }
    if (performance.now() - askedAt > 500) {
      explain();
    }
  });
  return element("aside", { class: "cast-panel", "aria-label": "Cast" }, cast, chosen);
}
