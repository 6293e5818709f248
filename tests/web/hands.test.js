// Real hands on real networks: slips, double clicks, other tabs, and servers that freeze or vanish.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import test from "node:test";
import { example, phone, Stage, stageOpener } from "./harness.js";

const open = stageOpener(test);
const lines = (...all) => ["version 1", ...all].join("\n");
const patrol = lines(
  "route 1 1 at -200 0 0",
  "route 1 2 at 0 0 0 dwell 90",
  "route 1 3 at 200 0 0",
  "spawn key finn name Finn at 0 200 0",
);
const village = (...more) =>
  lines(
    "place forge at 0 0 0",
    "place inn at 300 0 0",
    "place inn spot bench at 320 0 0",
    "spawn key ann at 0 0 0",
    ...more,
  );

const waypointsOf = async (stub) => (await stub.inspect("stage")).routes[0].waypoints;
const rulesOf = async (stub) =>
  (await stub.inspect("week 1")).rules.map(({ words }) => words.replace(/\^\d/g, ""));

/** Stands between a page and the stub. It can lose what goes either way, and cut the line. */
async function startRelay(context, stub) {
  const relay = { losesUp: false, losesDown: false, sockets: [] };
  const server = createServer((near) => {
    const far = connect(stub.address.port, "127.0.0.1");
    near.on("data", (data) => relay.losesUp || far.write(data));
    far.on("data", (data) => relay.losesDown || near.write(data));
    relay.sockets.push(
      near.on("error", () => {}),
      far.on("error", () => {}),
    );
  });
  relay.cut = () => {
    relay.sockets.splice(0).forEach((socket) => socket.destroy());
    relay.losesUp = relay.losesDown = false;
  };
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => {
    server.close();
    relay.cut();
  });
  relay.address = Object.assign(new URL(stub.address), { port: server.address().port });
  return relay;
}

test("a frozen server is reported, and each edit is then answered or kept", async (context) => {
  const { stub, stage, page } = await open(context, [], patrol);
  await stage.press("Finn");
  stub.child.kill("SIGSTOP");
  await stage.enter("Name", "Poe");
  await page.getByText("The server does not answer").waitFor();
  await page.getByText('No answer yet: /npc edit finn name "Poe"').waitFor();
  await stage.choose("Mode", "once");
  await stage.enter("Model", "sarge");
  await page.getByText('Not sent: /npc edit finn model "sarge"').waitFor();
  assert.equal(await page.getByLabel("Mode", { exact: true }).inputValue(), "loop");

  stub.child.kill("SIGCONT");
  await page.getByRole("heading", { name: "Poe" }).waitFor();
  assert.equal(await page.getByLabel("Model").inputValue(), "sarge");
  assert.equal((await stub.inspect("stage")).npcs[0].model, "");
  await stage.causing(1, () => page.getByRole("button", { name: "Send again" }).last().click());
  await stage.press("Dismiss");
  await page.locator("#status").waitFor({ state: "hidden" });
  const { npcs, routes } = await stub.inspect("stage");
  assert.deepEqual([npcs[0].model, routes[0].mode], ["sarge", "loop"]);
});

test("after a cut, an edit that arrived is not repeated, and one that did not is kept", async (context) => {
  const { stub, browser } = await open(context);
  const relay = await startRelay(context, stub);
  const stage = await Stage.open(browser, relay.address);
  context.after(() => stage.close());
  relay.losesDown = true;
  await stage.enter("Command", "/npc spawn key first");
  await stub.waitFor({ event: "spawn" });
  relay.cut();
  await stage.page.getByText("1 NPC", { exact: true }).waitFor();
  await stage.page.locator("#status").waitFor({ state: "hidden" });

  relay.losesUp = true;
  await stage.enter("Command", "/npc spawn key second");
  relay.cut();
  await stage.page.getByText("Not sent: /npc spawn key second").waitFor();
  assert.equal((await stub.inspect("stage")).npcs.length, 1);
  await stage.press("Send again");
  await stage.page.getByText("2 NPCs", { exact: true }).waitFor();
  assert.deepEqual(await stage.commands(), ["/npc spawn key first", "/npc spawn key second"]);
});

test("a line that is refused stays in its box", async (context) => {
  const { stage, page } = await open(context, [], patrol);
  await page.getByRole("button", { name: /^1 ·/ }).click();
  await stage.enter("Dwell", "soon");
  await page.locator('[aria-label="Dwell"][data-state="failed"]').waitFor();
  assert.equal(await page.getByLabel("Dwell").inputValue(), "soon");
});

test("Escape ends a drag, and a slip while recording touches no other route", async (context) => {
  const { stub, stage, page } = await open(context, [], lines("route 1 1 at 0 0 0"));
  await page.mouse.move(...(await stage.onMap(0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await stage.onMap(90, 0)), { steps: 3 });
  await page.keyboard.press("Escape");
  await page.mouse.up();

  await stage.choose("Route", "2 (new)");
  await stage.press("Record by clicking");
  await page.mouse.move(...(await stage.onMap(0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await stage.onMap(8, 0)), { steps: 2 });
  await page.mouse.up();
  await stage.causing(2, () => stage.clickMap(100, 100));
  assert.deepEqual((await stage.commands()).slice(1), ["/npc route 2 add"]);
  assert.deepEqual((await waypointsOf(stub))[0].pos, [0, 0, 0]);
});

test("a double click does a thing once", async (context) => {
  const { stub, stage, page } = await open(context, [], patrol);
  const slowly = { delay: 80 };
  await page.getByRole("button", { name: /^1 ·/ }).click();
  await page.getByRole("button", { name: "Delete" }).dblclick(slowly);
  await page.getByRole("button", { name: "New NPC", exact: true }).dblclick(slowly);
  await stage.press("Record by clicking");
  await stage.causing(2, async () => page.mouse.dblclick(...(await stage.onMap(50, 150))));
  await stage.type("/npc list");
  assert.equal((await stage.commands()).length, 5);
  assert.equal((await waypointsOf(stub)).length, 3);
});

test("another tab's edits disturb neither what is typed nor what is chosen", async (context) => {
  const { stub, stage, page, browser } = await open(context, [], patrol);
  const other = await Stage.open(browser, stub.address);
  context.after(() => other.close());
  await page.getByRole("button", { name: /^2 ·/ }).click();
  await page.getByLabel("Dwell").selectText();
  await other.type("/npc route 1 insert 1 at -400 0 0");
  await page.getByRole("button", { name: /^4 ·/ }).waitFor();
  await page.keyboard.type("18");
  await other.type("/npc route 1 delete 4");
  await page.getByRole("button", { name: /^4 ·/ }).waitFor({ state: "detached" });
  await stage.causing(2, async () => {
    await page.keyboard.type("0");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.type("Halt there");
    await page.keyboard.press("Tab");
  });
  const { pos, dwell, say } = (await waypointsOf(stub))[2];
  assert.deepEqual([pos, dwell, say], [[0, 0, 0], "0.18s", "Halt there"]);
});

test("the box for saving has the name of the scene that is on", async (context) => {
  const { stub, stage, page } = await open(context, [], patrol);
  await stub.type("/npc scene save other");
  await stage.press("Scenes");
  assert.deepEqual(await stage.causing(1, () => stage.enter("Scene name", "Day Off")), [
    "/npc scene save day-off",
  ]);
  await stage.type("/npc scene load other");
  await stage.press("Scenes");
  assert.equal(await page.getByLabel("Scene name").inputValue(), "other");
});

test("on a phone a swipe scrolls the week and paints nothing, and taps choose a block", async (context) => {
  const { stage, page } = await open(context, example("baker"), undefined, phone);
  await stage.show("Routines");
  const { x, y } = await stage.cell("morning Tuesday").boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (const [type, left] of [
    ["touchStart", 0],
    ["touchMove", 40],
    ["touchMove", 120],
    ["touchMove", 200],
    ["touchEnd"],
  ]) {
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: left === undefined ? [] : [{ x: x + 20 - left, y: y + 10 }],
    });
  }
  await page.waitForFunction(
    () => document.querySelector(".view:not([hidden]) .scroller").scrollLeft > 0,
  );
  await stage.type("/npc time");
  assert.deepEqual(await stage.commands(), ["/npc time"]);
  await page.reload();
  await stage.cell("afternoon Monday").tap();
  await page.getByRole("button", { name: "Choose a block" }).tap();
  await stage.cell("afternoon Tuesday").tap();
  assert.match(
    (await stage.causing(1, () => page.getByRole("button", { name: "The Mill" }).tap()))[0],
    /days mon-tue daypart afternoon place mill$/,
  );
});

test("emotes and @bodies are shown, and old speech does not come again", async (context) => {
  const { stub, stage, page } = await open(context, [], patrol);
  const drawn = async (text) => page.waitForFunction((text) => window.drawn.has(text), text);
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await page.reload();
  await stage.page.getByText("1 NPC", { exact: true }).waitFor();
  await stage.type("/npc emote finn wave");
  await drawn("Finn · wave");
  await stage.type("/npc emote finn sit", "/npc say finn Hello", "@bodies", "@speed 1");
  await drawn("Finn: Hello");
  await page
    .locator("#log")
    .getByText(/0 200 0.*sit/)
    .waitFor();
  await stub.type("@speed 16");
  const { time } = await stub.inspect("live");
  assert.ok(await stub.wire.waitFor(({ live }) => live?.time > time + 5000));
  await stub.type("@speed 1");
  await page.reload();
  await drawn("Finn · sit");
  assert.equal(await page.evaluate(() => window.drawn.has("Finn: Hello")), false);
});

test("Everyone says when an NPC is somewhere only at times", async (context) => {
  const { stage } = await open(
    context,
    [],
    village(
      'rule ann add days mon daypart morning if "rain == 1" place inn',
      "rule ann add days tue time 8-9 place inn",
      "rule ann add days wed daypart morning place forge",
      'rule ann add days wed daypart morning if "rain == 1" priority 1 place inn',
    ),
  );
  await stage.show("Routines");
  await stage.choose("Character", "Everyone");
  await stage.expectCell("morning Monday", "ann: inn if rain == 1");
  await stage.expectCell("morning Tuesday", "ann: inn from 08:00, until 09:00");
  await stage.expectCell("morning Wednesday", "ann: forge unless rain == 1");
});

test("painting a place keeps the details of the cells that have it", async (context) => {
  const { stub, stage, page } = await open(
    context,
    [],
    village(
      "rule ann add days mon daypart morning place inn spot bench emote sit",
      "rule ann add days fri daypart morning place forge",
      "rule ann add days fri time 6-7 priority 1 place inn",
    ),
  );
  const [seated] = (await rulesOf(stub)).filter((rule) => rule.includes("bench"));
  for (const [view, last, press] of [
    ["Places", "Tuesday", "Add"],
    ["Routines", "Wednesday", "inn"],
  ]) {
    await stage.show(view);
    if (view === "Places") {
      await stage.choose("Place", "inn");
    }
    await stage.cell("morning Monday").click();
    await stage.cell(`morning ${last}`).click({ modifiers: ["Shift"] });
    await stage.causing(1, () => page.getByRole("button", { name: press, exact: true }).dblclick());
    assert.ok((await rulesOf(stub)).includes(seated), view);
  }
  assert.match(
    (await stage.causing(1, () => stage.dragCells("morning Friday", "morning Saturday")))[0],
    /fri-sat daypart morning place forge$/,
  );
});

test("a cell whose spot is gone can be edited, and a routine that is off is switched on", async (context) => {
  const { stub, stage, page } = await open(
    context,
    [],
    village("rule ann add days mon daypart morning place inn spot bench"),
  );
  await stage.type("/npc place inn spot bench delete");
  await stage.show("Routines");
  await stage.choose("Emote", "sit");
  await stage.expectCell("morning Monday", /^innsit$/);
  await stub.type("/npc edit ann routine off");
  await stage.show("Places");
  await stage.cell("evening Monday").click();
  await stage.press("Switch its routine on, and add");
  await stage.expectCell("evening Monday", "ann");
  assert.equal(await page.locator("#log .error").count(), 0);
});

test("names with spaces make a place and a profile", async (context) => {
  const { stage } = await open(context, [], village());
  await stage.show("Places");
  assert.deepEqual(await stage.causing(1, () => stage.enter("Name of a new place", "The Café")), [
    '/npc place the-cafe name "The Café"',
  ]);
  await stage.show("Routines");
  await stage.enter("New profile", "day off");
  await stage.page.getByText("A copy of the profile day-off").waitFor();
});

test("a stalled NPC is marked in the list, and is resumed", async (context) => {
  const { stub, stage, page } = await open(context, [], patrol);
  await stub.type("@wall -250 -50 -150 50", "/npc edit finn route 1");
  await stage.press("Finn stalled");
  assert.deepEqual(await stage.causing(1, () => stage.press("Resume")), ["/npc resume finn"]);
  await page.locator("#why p").first().waitFor();
  const { y, height } = await page.locator("#why").boundingBox();
  assert.ok(y > 0 && y + height < (await page.locator("#console").boundingBox()).y);
});

test("speeds, colours and the tab stay as they were", async (context) => {
  const { stage, page } = await open(context, [], village("rule ann add place inn"));
  await stage.type("@speed 3");
  assert.equal(await page.getByLabel("Speed", { exact: true }).first().inputValue(), "3");
  await stage.causing(1, () => stage.press("Pause"));
  await stage.choose("Speed", "4×");
  assert.deepEqual(await stage.causing(1, () => stage.press("Play")), ["@speed 4"]);
  await stage.show("Routines");
  const colour = () => stage.cell("morning Monday").getAttribute("style");
  const before = await colour();
  await stage.type('/npc place abbey name "The Abbey"');
  await page.reload();
  assert.equal(await colour(), before);
});
