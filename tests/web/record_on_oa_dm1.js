// Builds a scene on OpenArena's oa_dm1 by clicking, and prints the file that the page saved.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { launchBrowser, openArena, Stage, startStub } from "./harness.js";

const browser = await launchBrowser();
const stub = await startStub(openArena);
try {
  const stage = await Stage.open(browser, stub.address);
  const { page } = stage;
  await stage.press("Record by clicking");
  for (const [x, y] of [
    [600, 1380],
    [700, 1190],
    [1090, 1000],
  ]) {
    const point = await stage.over(stub.wire.plan.floors, [x, y]);
    await stage.causing(2, () => stage.clickMap(...point));
  }
  await stage.causing(1, () => stage.press("New NPC on it"));
  await stage.press("Scenes");
  await page.getByLabel("Scene name").fill("clicked");
  await stage.causing(1, () => stage.press("Save"));
  assert.equal(await page.locator("#log :is(.error, .warning)").count(), 0);
  process.stdout.write(readFileSync(`${stub.data}/scenes/clicked.scene`));
  await stage.close();
} finally {
  await browser.close();
  await stub.stop();
}
