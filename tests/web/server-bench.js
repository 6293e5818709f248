// What open pages cost a real server, and how soon a click moves a body. The exit status is 1 if a
// target is missed.
import { launchBrowser, Stage } from "./harness.js";
import { startServer, usualCvars } from "./real-server.js";
import { Wire } from "./wire.js";

const [npcs, pages, rounds, seconds, clicks] = [60, 8, 4, 4, 15];
const stops = ["600 1380 24", "700 1190 24", "1090 1000 24"];

function median(numbers) {
  return numbers.toSorted((first, second) => first - second)[numbers.length >> 1];
}

/** Of the server's thread within the game module, in milliseconds. */
async function frameTimes(server) {
  const text = await server.call("run_for", seconds);
  return [...text.matchAll(/stopwatch-frame (\d+)/g)].map(
    ([, microseconds]) => microseconds / 1000,
  );
}

/** Open and closed in turn. The pages are not drawn, since browsers would take the server's core. */
async function costOfPages(server) {
  const address = await server.invite();
  const first = await Wire.greet(address);
  first.close();
  const [closed, open] = [[], []];
  for (let round = 0; round < rounds; ++round) {
    closed.push(...(await frameTimes(server)));
    const wires = await Promise.all(
      Array.from({ length: pages }, () => Wire.greet(address, { token: first.token })),
    );
    // As each does that has an NPC chosen.
    const askers = wires.map((wire, index) =>
      setInterval(() => wire.inspect(`why ${index + 1}`), 500),
    );
    open.push(...(await frameTimes(server)));
    askers.forEach(clearInterval);
    wires.forEach((wire) => wire.close());
  }
  return {
    closed: median(closed),
    open: median(open),
    mean: [closed, open].map((times) => times.reduce((sum, time) => sum + time) / times.length),
  };
}

/** From the click until a report says that the body has turned or moved, which is after it has. */
async function clickTimes(server, browser) {
  const wire = await Wire.greet(await server.invite());
  await wire.type("/npc spawn key runner at 600 1380 24", "/npc remove walkers");
  const stage = await Stage.open(browser, await server.invite());
  await stage.press("runner");
  await stage.page.evaluate(() =>
    addEventListener("pointerup", () => (window.clickedAt = Date.now()), true),
  );
  const times = [];
  for (let click = 0; click < clicks; ++click) {
    await wire.type("/npc appear runner at 600 1380 24 yaw 0");
    await server.call("run_for", 2);
    const since = wire.messages.length;
    const point = await stage.over(wire.plan.floors, [700, 1190]);
    const moved = wire
      .waitFor(
        ({ live }, index) =>
          index >= since &&
          Object.values(live?.npcs ?? {}).some(
            (figure) => figure?.pos || figure?.yaw !== undefined,
          ),
      )
      .then(Date.now);
    await stage.clickMap(...point);
    times.push((await moved) - (await stage.page.evaluate(() => window.clickedAt)));
  }
  await stage.close();
  return times;
}

const server = await startServer("oa_dm1", { ...usualCvars, troupe_reserved_slots: 0 }, true);
await server.npc(
  ...stops.map((stop) => `route 1 add at ${stop}`),
  `spawn count ${npcs} group walkers at ${stops[1]} route 1`,
);
await server.call("bodies", npcs);
const { closed, open, mean } = await costOfPages(server);
console.log(`The median frame with ${npcs} NPCs: ${closed} ms, and ${open} ms with ${pages} pages`);
console.log(
  `That adds ${(open - closed).toFixed(2)} ms (target: 0.5), and to the mean ${(mean[1] - mean[0]).toFixed(2)} ms`,
);
const browser = await launchBrowser();
const times = await clickTimes(server, browser);
await browser.close();
await server.stop();
console.log(
  `From a click to the report of a step: ${median(times)} ms, and at worst ${Math.max(...times)} ms (target: 150)`,
);
process.exitCode = Number(open - closed > 0.5 || median(times) > 150 || Math.min(...times) < 0);
