// The page's copy of the game. Only the server's reports change it.

export const game = {
  /** @type {Stage} */ stage: {
    map: "",
    titles: [],
    npc_count: 0,
    npcs: [],
    routes: [],
    places: [],
    scripts: [],
    triggers: [],
    dayparts: [],
    emotes: [],
  },
  /** @type {Map<number, Npc>} */ npcs: new Map(),
  /** @type {Plan} */ plan: { floors: [], walls: [] },
  /** @type {Live} */ live: {
    revision: -1,
    time: 0,
    speed: 1,
    clock: { on: true, time: 0, speed: 0 },
    npcs: {},
    players: [],
    runs: [],
    firings: [],
  },
  /** @type {Figure[]} Those of `live`. */ figures: [],
  /** @type {LogEvent[]} Those of the last report. */ events: [],
  /** The id of the player for whom the page acts. */
  you: NaN,
  /** It is the stub's, where the page moves that player. */
  rehearsal: false,
  /** @type {Position | undefined} What "here" means on a game server, once the floor was clicked. */
  pin: undefined,
};

/** @typedef {"welcome" | "plan" | "stage" | "live" | "events" | "status"} News */
const news = new EventTarget();

/** @param {News} kind @param {() => unknown} listener */
export function onNews(kind, listener) {
  news.addEventListener(kind, listener);
}

/** @param {News} kind */
export function announce(kind) {
  news.dispatchEvent(new Event(kind));
}

/** The console has no place among the players. */
export function yourPlayer() {
  return game.live.players.find(({ id }) => id === game.you);
}

/** @param {number} id */
export function routeWith(id) {
  return game.stage.routes.find((route) => route.id === id);
}

/** @param {string | undefined} key */
export function placeWith(key) {
  return game.stage.places.find((place) => place.key === key);
}

/** @param {LogEvent[]} events */
export function log(events) {
  game.events = events;
  announce("events");
}

/** RFC 7386. @param {any} before @param {any} patch @returns {any} */
function merged(before, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) {
    return patch;
  }
  const after = { ...before };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) {
      delete after[key];
    } else {
      after[key] = merged(after[key], value);
    }
  }
  return after;
}

let castText = "";

/** Habits send the stage every second, mostly with nothing that the views show. @param {Stage} stage */
function takeStage(stage) {
  game.pin = stage.map === game.stage.map ? game.pin : undefined;
  game.stage = stage;
  game.npcs = new Map(stage.npcs.map((npc) => [npc.number, npc]));
  const before = castText;
  const routines = stage.npcs.map((npc) => [npc.rules, npc.profile]);
  castText = JSON.stringify([stage.map, stage.titles, game.live.revision, routines]);
  return castText !== before;
}

/** @param {ServerMessage} message */
export function takeReport({ welcome, live, stage, plan, events }) {
  if (welcome) {
    game.you = welcome.you;
    game.rehearsal = welcome.rehearsal;
    castText = "";
  }
  if (live) {
    game.live = merged(welcome ? {} : game.live, live);
    game.figures = Object.values(game.live.npcs);
  }
  game.plan = plan ?? game.plan;
  const isNewStage = stage && takeStage(stage);
  /** @type {(News | false | undefined)[]} */
  const kinds = [plan && "plan", welcome && "welcome", isNewStage && "stage", live && "live"];
  kinds.forEach((kind) => kind && announce(kind));
  if (events) {
    log(events);
  }
}
