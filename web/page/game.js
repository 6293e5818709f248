// The page's copy of the game. It is only ever read from the stub, and changed by lines of chat.

export const game = {
  /** @type {Stage} */ stage: {
    map: "",
    npcs: [],
    routes: [],
    places: [],
    dayparts: [],
    emotes: [],
  },
  /** @type {Map<number, Npc>} */ npcs: new Map(),
  /** @type {Plan} */ plan: { floors: [], walls: [] },
  /** @type {Live} */ live: {
    time: 0,
    speed: 1,
    terrain: -1,
    you: { pos: [0, 0, 0], yaw: 0 },
    lines: 0,
    events: [],
    yaws: {},
    stage: { revision: -1, story_revision: -1, clock: { on: true, time: 0, speed: 0 }, npcs: [] },
  },
};

/** @typedef {"live" | "stage" | "plan"} News */
const news = new EventTarget();

/** @param {News} kind @param {() => unknown} listener */
export function onNews(kind, listener) {
  news.addEventListener(kind, listener);
}

/** @param {string} question @param {string} text @returns {Promise<any>} */
export async function ask(question, text = "") {
  const response = await fetch(question, { method: "POST", body: text });
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response.json();
}

/** @param {string} topic */
export function inspect(topic) {
  return ask("inspect", topic);
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** Runs after all that was asked before, so that lines arrive in order. @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

let stageText = "";
let stageReadAt = 0;

/** @param {Live} live @returns {Promise<boolean>} Whether the stage is another than before. */
async function readStage(live) {
  // In a large town, habits change the story all the time.
  const storyInterval = 1000;
  const edited = live.stage.revision !== game.live.stage.revision;
  if (!edited && performance.now() - stageReadAt < storyInterval) {
    live.stage.story_revision = game.live.stage.story_revision;
  }
  if (!edited && live.stage.story_revision === game.live.stage.story_revision) {
    return false;
  }
  game.stage = await inspect("stage");
  game.npcs = new Map(game.stage.npcs.map((npc) => [npc.number, npc]));
  stageReadAt = performance.now();
  const before = stageText;
  stageText = JSON.stringify(game.stage.npcs.map((npc) => [npc.rules, npc.profile]));
  return edited || stageText !== before;
}

async function read() {
  /** @type {Live} */
  const live = await ask("live", String(game.live.lines));
  const newPlan = live.terrain !== game.live.terrain;
  game.plan = newPlan ? await ask("plan") : game.plan;
  const newStage = await readStage(live);
  const missed = live.lines - game.live.lines - live.events.length;
  if (missed > 0) {
    live.events.unshift({
      event: "reply",
      kind: "warning",
      text: `${missed} earlier lines are left out.`,
    });
  }
  game.live = live;
  for (const kind of [newPlan && "plan", newStage && "stage", "live"]) {
    if (kind) {
      news.dispatchEvent(new Event(kind));
    }
  }
}

/** Types the lines, up to the first that is refused. @param {string[]} lines @returns {Promise<boolean>} */
export function run(...lines) {
  const typed = inTurn(async () => {
    let accepted = true;
    for (const line of lines) {
      accepted &&= await ask("line", line);
    }
    await read();
    return accepted;
  });
  return typed.catch(() => false);
}

/** Keeps the copy fresh. @param {(online: boolean) => void} onState */
export async function follow(onState) {
  for (;;) {
    const online = await inTurn(read).then(
      () => true,
      () => false,
    );
    onState(online);
    await new Promise((resolve) => setTimeout(resolve, online && !document.hidden ? 80 : 1000));
  }
}
