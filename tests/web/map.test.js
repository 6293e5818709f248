import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { crowdScene, example, openArena, stageOpener } from "./harness.js";

const open = stageOpener(test);
const white = [244, 246, 251];

test("a route is recorded by clicking, is seen walked, and a waypoint is dragged", async (context) => {
  const { stub, stage } = await open(context);
  await stage.press("Record by clicking");
  const typed = await stage.causing(6, async () => {
    await stage.clickMap(-100, 80);
    await stage.clickMap(100, 80);
    await stage.clickMap(100, -80);
  });
  assert.deepEqual(
    typed.filter((_, index) => index % 2 === 1),
    Array(3).fill("/npc route 1 add"),
  );
  const [first, second, third] = (await stub.inspect("stage")).routes[0].waypoints.map(
    ({ pos }) => pos,
  );
  assert.ok(first[0] < 0 && second[0] > 0 && first[1] === second[1] && third[1] > second[1]);

  await stage.press("New NPC on it");
  await stage.waitForColour(0, 78, white);
  const arrivals = await stub.waitFor({ event: "arrive" }, 3);
  assert.deepEqual(
    arrivals.map(({ waypoint }) => waypoint),
    [1, 2, 3],
  );

  const moved = await stage.dragOnMap([-100, 80], [-100, -80]);
  assert.equal(moved, `/npc route 1 tweak 1 at ${first[0]} ${third[1]} 0`);
});

test("of waypoints on one point, the one that is shown is dragged", async (context) => {
  const stack = [1, 2, 3].map((waypoint) => `route 1 ${waypoint} at 0 0 0`);
  const { stage, page } = await open(context, [], ["version 1", ...stack].join("\n"));
  assert.match(await stage.dragOnMap([0, 0], [100, 0]), /tweak 1 at/);
  await stage.causing(1, () => stage.press("Undo"));
  await page.getByRole("button", { name: /^2 ·/ }).click();
  assert.match(await stage.dragOnMap([0, 0], [100, 0]), /tweak 2 at/);
});

test("a dragged waypoint stays on its storey, and a click goes to the highest", async (context) => {
  const { stub, stage, page } = await open(context, openArena);
  await page.getByLabel("Up to height").waitFor();
  await stage.press("Fit");
  const over = (x, y) => stage.over(stub.wire.plan.floors, [x, y]);
  const heightIn = (command) => Number(command.match(/at \S+ \S+ (\S+)/)[1]);

  await stage.type("/npc route 1 add at 440 920 -120");
  assert.ok(heightIn(await stage.dragOnMap(await over(440, 920), await over(440, 1080))) < -100);
  const [stood] = await stage.causing(1, async () => stage.clickMap(...(await over(440, 920))));
  assert.ok(heightIn(stood) > 0);
});

test("the focus stays in the panel when its button goes, and Escape ends recording from there", async (context) => {
  const { stage, page } = await open(
    context,
    [],
    "version 1\nroute 1 1 at 0 0 0\nspawn name Finn at 99 0 0",
  );
  for (const [item, action] of [
    [/^1 ·/, "Delete"],
    ["Finn", "Remove"],
  ]) {
    await page.getByRole("button", { name: item }).press("Enter");
    const vanishing = page.getByRole("button", { name: action });
    await stage.causing(1, () => vanishing.press("Enter"));
    await vanishing.waitFor({ state: "detached" });
    assert.equal(await page.locator("aside:focus-within").count(), 1, action);
  }
  await stage.press("Record by clicking");
  await page.getByText("Escape ends it").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Record by clicking", pressed: false }).waitFor();
});

test("a click on an NPC shows its why, and a stall is shown", async (context) => {
  const { stage, page } = await open(
    context,
    [],
    "version 1\nroute 1 1 at 300 0 0\nroute 1 2 at -300 0 0\nspawn name Finn at 0 0 0",
  );
  await stage.clickMap(0, 0);
  await page.locator("#why").getByText("standing").waitFor();
  await stage.type("@at 0 200 0", "@wall 250 -50 350 50");
  await stage.press("Put on route 1");
  await page.locator("#why").getByText("stalled").waitFor();
  await page.getByRole("application").press("Escape");
  await stage.waitForColour(-3, 3, [255, 123, 114]);
});

test("a route is recorded with the keyboard alone", async (context) => {
  const { stub, stage, page } = await open(context);
  await page.getByRole("button", { name: "Record by clicking" }).press("Enter");
  await stage.causing(4, async () => {
    for (const key of ["ArrowRight", "Enter", "+", "ArrowUp", "Enter"]) {
      await page.getByRole("application").press(key);
    }
  });
  const [first, second] = (await stub.inspect("stage")).routes[0].waypoints.map(({ pos }) => pos);
  assert.ok(first[0] > 0 && first[1] === 0 && second[0] === first[0] && second[1] > 0);
});

test("the console completes, recalls and colours", async (context) => {
  const { stage, page } = await open(context, example("baker"));
  const box = page.locator("#command");
  await page.keyboard.press("/");
  await page.locator("#suggestions").getByText("/npc").waitFor();
  for (const begun of ["n", "rul", "m", "pai", "pl", "bak"]) {
    await page.keyboard.type(begun);
    await page.keyboard.press("Tab");
  }
  assert.equal(await box.inputValue(), "/npc rule maya paint place bakery ");
  await stage.type("/npc why maya", "/npc frobnicate");
  await page.locator("#log .error .colour-3").getByText("frobnicate").waitFor();
  await page.reload();
  await box.press("ArrowUp");
  await box.press("ArrowUp");
  assert.equal(await box.inputValue(), "/npc why maya");
});

test("time is paused, sped up and set, and a scene is saved and loaded", async (context) => {
  const { stub, stage, page } = await open(context, example("baker"));
  assert.deepEqual(await stage.causing(1, () => stage.press("Pause")), ["@speed 0"]);
  const { time } = await stub.inspect("live");
  await page.locator("#clock").click();
  await stage.press("Evening");
  await page.locator("#clock").getByText("18:00 · evening").waitFor();

  await stage.press("Scenes");
  await page.getByLabel("Scene name").fill("dusk");
  await stage.causing(1, () => stage.press("Save"));
  assert.match(readFileSync(`${stub.data}/scenes/dusk.scene`, "utf8"), /key maya/);
  await stage.type("/npc remove maya");
  await page.getByText("0 NPCs", { exact: true }).waitFor();
  await stage.press("Scenes");
  await stage.press("dusk");
  await page.getByText("1 NPC", { exact: true }).waitFor();
  assert.equal((await stub.inspect("live")).time, time);

  const began = performance.now();
  await stage.choose("Speed", "64×");
  await stage.press("Play");
  await page.locator("#clock").filter({ hasNotText: "18:" }).waitFor();
  const played = (await stub.inspect("live")).time - time;
  assert.ok(played > 4 * (performance.now() - began));
});

test("a thousand NPCs are followed, and can be chosen", async (context) => {
  const { stub, stage, page } = await open(context, [], crowdScene(1000));
  await page.getByText("1000 NPCs", { exact: true }).waitFor();
  await stub.waitFor({ event: "arrive" });
  await page.getByLabel("Find an NPC").fill("walker 777");
  await stage.press("Walker 777");
  await page.locator("#why").getByText("route 7").first().waitFor();
  await stage.type("/npc list");
  await stage.type("/npc more 5");
  await page.locator("#log").getByText("Walker 1000").waitFor();
});

test("nothing sticks out of a small laptop's window", async (context) => {
  const { stage, page } = await open(context, example("town"), undefined, {
    viewport: { width: 1024, height: 640 },
  });
  for (const view of ["Desk", "Map", "Routines", "Places"]) {
    await stage.show(view);
    await page.locator(":is(canvas, td):visible").first().waitFor();
    const wide = await page
      .locator("html, .sheet:visible, aside:visible")
      .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length);
    assert.equal(wide, 0, view);
  }
});
