import assert from "node:assert/strict";
import test from "node:test";
import { phone, stageOpener } from "./harness.js";

const open = stageOpener(test);
const [white, green] = [
  [244, 246, 251],
  [111, 227, 177],
];

/** The map is centred on 0 0, where Wuher stands. */
const cantina = `version 2
spawn key wuher name Wuher at 0 0 0
spawn key han name Han at 300 300 0 group guests
spawn key leia name Leia at -300 -300 0 group guests
script deal add say wuher One
script deal add goto han at 300 -300 0
script deal add wait 1h
on cue alarm do say wuher Out!`;

async function openDesk(context, device) {
  const opened = await open(context, [], cantina, device);
  await opened.stub.type("@at -300 300 0");
  await opened.stage.show("Desk");
  const corners = [
    [
      [-300, -300],
      [300, 300],
    ],
  ];
  await opened.stage.press("Fit");
  return { ...opened, over: (x, y) => opened.stage.over(corners, [x, y]) };
}

const stepsOf = async (stub) => (await stub.inspect("script deal")).map(({ words }) => words);

test("chosen NPCs are sent to the floor, to a player and after an NPC", async (context) => {
  const { stage, page, over } = await openDesk(context);
  const orderBy = async (x, y) =>
    (await stage.causing(1, async () => stage.clickMap(...(await over(x, y)))))[0];
  await stage.clickMap(0, 0);
  assert.match(await orderBy(200, 0), /^\/npc goto wuher at (199|20[01]) -?[01] 0$/);
  await stage.waitForColour(...(await over(200, 0)), [242, 184, 75]);
  await stage.press("Run");
  assert.match(await orderBy(-300, 300), /^\/npc goto wuher @\d run$/);
  await stage.press("Follow");
  assert.equal(await orderBy(300, 300), "/npc follow wuher han");
  await stage.causing(1, () => stage.press("Stop"));

  await stage.press("Choose nobody");
  await page.keyboard.down("Shift");
  await page.mouse.move(...(await stage.onMap(...(await over(-340, -340)))));
  await page.mouse.down();
  await page.mouse.move(...(await stage.onMap(...(await over(340, 340)))), { steps: 3 });
  await page.mouse.up();
  await page.keyboard.up("Shift");
  assert.deepEqual(await stage.causing(1, () => stage.press("Release")), [
    "/npc release wuher,han,leia",
  ]);
  await stage.press("Choose the group guests");
  assert.deepEqual(await stage.causing(1, () => stage.press("Stop")), ["/npc stop han,leia"]);
});

test("an NPC is named and dressed by tabbing from field to field", async (context) => {
  const { stub, stage, page } = await openDesk(context);
  await stage.press("Han");
  await page.getByLabel("Name", { exact: true }).fill('Han "Solo"; 100%');
  const typed = await stage.causing(3, async () => {
    await page.keyboard.press("Tab");
    await page.keyboard.type("sarge");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowDown");
  });
  assert.equal(typed.length, 3);
  const { name, model, pose } = (await stub.inspect("stage")).npcs[1];
  assert.deepEqual([name, model, pose !== ""], ["Han 'Solo'; 100%", "sarge", true]);
  assert.equal(await page.getByLabel("Pose").and(page.locator(":focus")).count(), 1);
});

test("a player's line is answered with one click, in any manner", async (context) => {
  const { stub, stage, page } = await openDesk(context);
  await stub.type("@at 260 300 0", "Seen any droids?");
  await page.getByRole("log", { name: "What is said" }).getByText("Seen any droids?").waitFor();
  await stage.press("Answer as Han");
  await page.keyboard.type("Not here; 100% sure");
  await page.keyboard.press("Enter");
  await stub.waitFor({ event: "speech", name: "Han", text: "Not here; 100% sure" });
  await page.waitForFunction(() => document.activeElement.value === "");
  for (const [manner, line] of [
    ["Whisper", /^\/npc whisper han @\d Psst$/],
    ["Act", /^\/npc me han Psst$/],
    ["Shout", /^\/npc shout han Psst$/],
    ["Narrate", /^\/npc narrate Psst$/],
  ]) {
    await stage.choose("Manner", manner);
    assert.match((await stage.causing(1, () => stage.enter("Line", "Psst")))[0], line);
  }
  assert.equal(await page.locator("#log .error").count(), 0);
});

test("a script is played and halted, and a trigger says when it fired", async (context) => {
  const { stub, stage, page } = await openDesk(context);
  await stage.press("Play deal");
  await page.getByText("2 of 3").waitFor();
  await stage.press("Halt deal");
  await page.getByText("3 steps").waitFor();
  await page.getByText("Has not fired").waitFor();
  await stub.type("/npc signal alarm");
  await page.getByText(/^Fired \d+ s ago, 1 time/).waitFor();
  await page.getByRole("switch", { name: "Trigger 1" }).click();
  await page.getByRole("switch", { name: "Trigger 1", checked: false }).waitFor();
});

test("steps are added, edited, reordered and drawn, while another admin edits too", async (context) => {
  const { stub, stage, page, over } = await openDesk(context);
  await stage.press("Steps of deal");
  const [right, down] = await over(300, -300);
  await stage.waitForColour(right + 6, down, green);
  await stage.causing(1, () => stage.enter("New step", "/npc emote leia wave"));
  await stage.causing(1, () => stage.press("Raise step 4"));
  await page.getByLabel("Step 1", { exact: true }).fill("say wuher Two");
  await stub.type("/npc script deal insert 1 narrate Dusk");
  await page.getByLabel("Step 5", { exact: true }).waitFor();
  assert.deepEqual(await stage.causing(1, () => page.keyboard.press("Enter")), [
    "/npc script deal set 2 say wuher Two",
  ]);
  await stage.causing(1, () => stage.press("Delete step 3"));
  assert.deepEqual(await stepsOf(stub), [
    "narrate Dusk",
    "say wuher Two",
    "emote leia wave",
    "wait 3600s",
  ]);

  await stage.enter("Name of a new script", "Last Orders");
  await page.keyboard.type("shout wuher Time!");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Play last-orders", disabled: false }).waitFor();
});

test("a redraw sends no half-typed text, and a twin step is not taken for the one being edited", async (context) => {
  const { stub, stage, page } = await openDesk(context);
  await stub.type("/npc script deal insert 1 wait 3600s");
  await stage.press("Steps of deal");
  await stage.causing(1, () => stage.enter("Step 1", "wait 2s"));
  await page.locator('input[value="wait 2s"]:focus').fill("wait 3");
  await stub.type("/npc script deal move 1 3", "/npc script deal move 4 1");
  await page.locator('input[aria-label="Step 4"]:focus').waitFor();
  await page.keyboard.type("0s");
  await stage.causing(1, () => stage.press("Steps of deal"));
  assert.deepEqual(await stepsOf(stub), [
    "wait 3600s",
    "say wuher One",
    "goto han at 300 -300 0",
    "wait 30s",
  ]);

  await stage.press("Wuher");
  await page.getByLabel("Name", { exact: true }).fill("Bart");
  await stub.type("/npc say wuher Farewell", "@map other", "/npc spawn name Stranger");
  await page.getByRole("button", { name: "Stranger" }).waitFor();
  await page.reload();
  await page.getByText("What players say near NPCs").waitFor();
  assert.equal((await stub.inspect("stage")).npcs[0].name, "Stranger");
});

test("a line that is begun before the last is answered does not say that again", async (context) => {
  const { stub, stage, page } = await openDesk(context);
  await stage.choose("As", "Wuher");
  stub.child.kill("SIGSTOP");
  await stage.enter("Line", "Hello.");
  await page.keyboard.type("What now?");
  stub.child.kill("SIGCONT");
  await page.waitForFunction(() => document.activeElement.value === "What now?");
});

test("an order is given with the keyboard alone", async (context) => {
  const { stage, page } = await openDesk(context);
  await page.getByRole("button", { name: "Leia" }).press("Enter");
  await page.getByLabel("Target").press("ArrowDown");
  await page.keyboard.press("Tab");
  assert.match((await stage.causing(1, () => page.keyboard.press("Enter")))[0], /goto leia @\d$/);
  await page.getByRole("application").press("ArrowUp");
  assert.match(
    (await stage.causing(1, () => page.keyboard.press("Enter")))[0],
    /goto leia at 0 \d+ 0$/,
  );
});

test("on a phone, a tap chooses and sends, and the map has room", async (context) => {
  const { stage, page, over } = await openDesk(context, phone);
  const tap = async (x, y) => page.touchscreen.tap(...(await stage.onMap(...(await over(x, y)))));
  const { width, height } = await page.locator("canvas").boundingBox();
  assert.ok(width === 390 && height > 400);
  await tap(15, 15);
  assert.match((await stage.causing(1, () => tap(200, 100)))[0], /^\/npc goto wuher at/);
  await stage.press("Choose nobody");
  await stage.waitForColour(...(await over(200, 100)), white);
  for (const view of ["Desk", "Map", "Routines", "Places"]) {
    await stage.show(view);
    const stickingOut = await page
      .locator(":is(button, input, select):visible")
      .evaluateAll((controls) =>
        controls
          .filter((control) => control.getBoundingClientRect().right > 390)
          .map((control) => control.ariaLabel ?? control.textContent),
      );
    assert.deepEqual(stickingOut, [], view);
  }
});
