// How the page keeps up: pictures drawn and reports read in a second, and the game's pace meanwhile.
import { crowdScene, launchBrowser, Stage, startStub } from "./harness.js";

const seconds = 8;

async function measure(browser, npcs) {
  const stub = await startStub([], crowdScene(npcs));
  const stage = await Stage.open(browser, stub);
  let reports = 0;
  stage.page.on("response", (response) => (reports += response.url().endsWith("/live") ? 1 : 0));
  const before = await stub.ask("live", "0");
  const pictures = await stage.page.evaluate(async (seconds) => {
    const end = performance.now() + seconds * 1000;
    let count = 0;
    while ((await new Promise(requestAnimationFrame)) < end) {
      ++count;
    }
    return count;
  }, seconds);
  const after = await stub.ask("live", "0");
  await stage.close();
  await stub.stop();
  return {
    pictures: pictures / seconds,
    reports: reports / seconds,
    pace: (after.time - before.time) / seconds / 1000,
  };
}

const browser = await launchBrowser();
const few = await measure(browser, 10);
const many = await measure(browser, 1000);
await browser.close();
const ratio = Object.fromEntries(
  Object.keys(few).map((name) => [name, Number((many[name] / few[name]).toFixed(2))]),
);
console.table({ "10 NPCs": few, "1,000 NPCs": many, ratio });
