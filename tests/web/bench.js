// How each view keeps up with 1,000 NPCs. The exit status is 1 if a target is missed.
import { crowdScene, launchBrowser, scheduledScene, Stage, startStub } from "./harness.js";

const [npcs, seconds, edits] = [1000, 8, 9];
const targets = {
  "pictures/s": { least: 30 },
  "reports/s": { least: 5 },
  "game pace": { least: 0.95 },
  "edit to redraw, ms": { most: 1000 },
};

/** Pictures drawn and reports read in a second, and the game's pace meanwhile. */
async function watch({ page }, stub) {
  const reportsBefore = stub.wire.messages.length;
  const [before, began] = [await stub.inspect("live"), performance.now()];
  const pictures = await page.evaluate(async (seconds) => {
    const end = performance.now() + seconds * 1000;
    let count = 0;
    while ((await new Promise(requestAnimationFrame)) < end) {
      ++count;
    }
    return count;
  }, seconds);
  const [after, elapsed] = [await stub.inspect("live"), performance.now() - began];
  return {
    "pictures/s": pictures / seconds,
    "reports/s": ((stub.wire.messages.length - reportsBefore) * 1000) / elapsed,
    "game pace": (after.time - before.time) / elapsed,
  };
}

/** The median time from typing a stroke until the table shows it. */
async function edit(stage) {
  const times = [];
  for (let stroke = 0; stroke < edits; ++stroke) {
    const comes = stroke % 2 === 0;
    const line = `/npc rule 1 paint days mon daypart morning place ${comes ? "p0" : "p1"}`;
    await stage.page.locator("#command").fill(line);
    const began = performance.now();
    await stage.page.keyboard.press("Enter");
    await stage.page.waitForFunction(
      (comes) =>
        comes ===
        Boolean(document.querySelector('.view:not([hidden]) [title="Worker 1: Place 0"]')),
      comes,
    );
    times.push(performance.now() - began);
  }
  return { "edit to redraw, ms": times.sort((first, second) => first - second)[edits >> 1] };
}

/** `showWeeks` opens a view of the weeks. Without it the map is measured. */
async function measure(browser, scene, showWeeks) {
  const stub = await startStub([], scene);
  try {
    const stage = await Stage.open(browser, stub.address);
    if (showWeeks) {
      await showWeeks(stage);
      await stage.expectCell("morning Monday", "more");
    }
    const figures = { ...(await watch(stage, stub)), ...(showWeeks && (await edit(stage))) };
    await stage.close();
    return Object.fromEntries(
      Object.entries(figures).map(([name, value]) => [name, Number(value.toPrecision(3))]),
    );
  } finally {
    await stub.stop();
  }
}

const browser = await launchBrowser();
const views = {
  Map: await measure(browser, crowdScene(npcs)),
  Everyone: await measure(browser, scheduledScene(npcs), async (stage) => {
    await stage.show("Routines");
    await stage.choose("Character", "Everyone");
  }),
  Places: await measure(browser, scheduledScene(npcs), async (stage) => {
    await stage.show("Places");
    await stage.choose("Place", "Place 0");
  }),
};
await browser.close();

const wording = Object.entries(targets).map(([name, { least, most }]) => [
  name,
  least ? `at least ${least}` : `at most ${most}`,
]);
console.table({ ...views, Target: Object.fromEntries(wording) });
for (const [view, figures] of Object.entries(views)) {
  for (const [name, value] of Object.entries(figures)) {
    const { least = 0, most = Infinity } = targets[name];
    if (value < least || value > most) {
      console.error(`${view} misses its target for ${name}.`);
      process.exitCode = 1;
    }
  }
}
