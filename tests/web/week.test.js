import assert from "node:assert/strict";
import test from "node:test";
import { example, scheduledScene, stageOpener } from "./harness.js";

const open = stageOpener(test);

/** A scene with three places, and those lines. */
function village(...lines) {
  const places = ["forge", "inn", "park"].map((key, index) => `place ${key} at ${index * 300} 0 0`);
  return ["version 1", ...places, ...lines].join("\n");
}

async function rulesOf(stub, profile = "default") {
  const { rules } = await stub.inspect(`week 1 ${profile}`);
  return rules.map(({ id, words }) => `${id}: ${words.replace(/\^\d/g, "")}`);
}

test("the baker's week is painted, her profile is switched, and all is undone", async (context) => {
  const { stub, stage } = await open(context, example("baker"));
  const before = await rulesOf(stub);
  await stage.show("Routines");
  await stage.expectCell("morning Monday", "The Bakery");
  await stage.expectCell("afternoon Monday", "Absent");

  await stage.cell("afternoon Monday").click();
  assert.deepEqual(await stage.causing(1, () => stage.press("The Mill")), [
    "/npc rule maya paint profile default days mon daypart afternoon place mill",
  ]);
  await stage.expectCell("afternoon Monday", "The Mill");
  assert.deepEqual(
    await stage.causing(1, () => stage.dragCells("afternoon Monday", "afternoon Friday")),
    ["/npc rule maya paint profile default days mon-fri daypart afternoon place mill"],
  );
  await stage.expectCell("afternoon Friday", "The Mill");
  await stage.causing(1, () => stage.choose("Emote", "craft"));
  await stage.expectCell("afternoon Wednesday", "craft");
  assert.deepEqual(await rulesOf(stub), [
    ...before,
    "r4: days mon-fri daypart afternoon place mill emote craft",
  ]);

  await stage.cell("all day Sunday").click();
  await stage.causing(1, () => stage.press("The Park"));
  await stage.expectCell("morning Sunday", "The Park");
  await stage.expectCell("morning Saturday", "The Bakery");

  await stage.choose("Profile", "fired");
  await stage.expectCell("morning Monday", "The Park");
  assert.deepEqual(await stage.causing(1, () => stage.press("Switch to it")), [
    "/npc routine maya fired",
  ]);
  await stub.waitFor({ event: "arrive", place: "park" });

  await stage.causing(1, () => stage.press("Undo"));
  assert.equal((await stub.inspect("stage")).npcs[0].profile, "default");
  await stage.choose("Profile", "default");
  for (let stroke = 0; stroke < 4; ++stroke) {
    await stage.causing(1, () => stage.press("Undo"));
  }
  await stage.expectCell("afternoon Monday", "Absent");
  assert.deepEqual(await rulesOf(stub), before);
});

test("an advanced rule is marked and survives painting, and a conflict is marked", async (context) => {
  const { stub, stage, page } = await open(context, example("baker"));
  await stage.type(
    '/npc rule maya add id rain days wed daypart morning if "rain == 1" priority 2 place mill',
    "/npc rule maya add id walk days fri time 7-8 place park",
  );
  const advanced = (await rulesOf(stub)).filter((rule) => /^(rain|walk)/.test(rule));
  await stage.show("Routines");
  await stage.cell("morning Wednesday").getByLabel("advanced").waitFor();
  await stage.cell("morning Friday").getByLabel("conflict").waitFor();
  assert.equal(await stage.cell("morning Monday").getByRole("img").count(), 0);

  await stage.cell("all day every day").click();
  await stage.causing(1, () => stage.press("The Park"));
  await stage.expectCell("morning Wednesday", "The Park");
  assert.deepEqual(
    (await rulesOf(stub)).filter((rule) => /^(rain|walk)/.test(rule)),
    advanced,
  );
  await stage.cell("morning Wednesday").getByLabel("advanced").waitFor();
  await stage.type("/npc set rain 1", "/npc time set wed", "/npc get maya.destination");
  await page.locator("#log > div").last().getByText("mill").waitFor();
});

test("the grid is painted with the keyboard alone, and has a cell for the fallback", async (context) => {
  const { stage, page } = await open(context, example("baker"));
  await page.getByRole("tab", { name: "Map" }).press("ArrowRight");
  await stage.cell("morning Monday").focus();
  const keys = (...names) =>
    stage.causing(1, async () => {
      for (const name of names) {
        await page.keyboard.press(name);
      }
    });
  assert.match(
    (await keys("Shift+ArrowDown", "Shift+ArrowRight", " "))[0],
    /days mon-tue daypart morning,afternoon place bakery$/,
  );
  await stage.expectCell("afternoon Tuesday", "The Bakery");
  assert.match((await keys("ArrowUp", "Delete"))[0], /days tue daypart morning clear$/);
  await stage.expectCell("morning Tuesday", "Absent");
  assert.deepEqual(await keys(...Array(4).fill("ArrowDown"), "Enter", "Enter"), [
    "/npc fallback maya place bakery profile default",
  ]);
  await stage.expectCell("fallback every day", "The Bakery");
});

test("the filters show one day, everyone, and who is at a place", async (context) => {
  const { stage, page } = await open(context, example("town"));
  await stage.show("Routines");
  await stage.choose("Place", "The Park");
  await stage.cell("morning Monday").and(page.locator(".dimmed")).waitFor();
  assert.equal(await stage.cell("morning Sunday").and(page.locator(".dimmed")).count(), 0);
  await stage.choose("Character", "Everyone");
  await stage.choose("Place", "The Inn");
  await stage.expectCell("evening Friday", /Gate Guard.*Old Tom/);
  await stage.choose("Day", "Friday");
  await stage.cell("evening Monday").waitFor({ state: "detached" });
  assert.equal(await page.locator("td:visible").count(), 4);
});

test("the timeline shows who is at a place, and adding someone takes them from another", async (context) => {
  const { stage } = await open(context, example("town"));
  await stage.show("Places");
  await stage.choose("Place", "The Park");
  await stage.expectCell("evening Monday", "Maya");
  await stage.choose("Place", "The Gatehouse");
  await stage.cell("evening Monday").click();
  await stage.choose("Someone", "Maya the Baker");
  await stage.causing(1, () => stage.press("Add"));
  await stage.expectCell("evening Monday", /Maya.*Gate Guard/);
  await stage.causing(1, () => stage.press("Take out Maya the Baker"));
  await stage.expectCell("evening Monday", /^Gate Guard$/);
  await stage.choose("Place", "The Park");
  await stage.expectCell("evening Tuesday", "Maya");
  assert.equal(await stage.cell("evening Monday").textContent(), "");
});

test("each of a rule's conflicts is marked", async (context) => {
  const { stage } = await open(
    context,
    [],
    village(
      "spawn key ann at 0 0 0",
      "rule ann add days mon daypart morning place forge",
      "rule ann add days tue daypart morning place inn",
      "rule ann add daypart morning place park",
    ),
  );
  await stage.show("Routines");
  await stage.cell("morning Monday").getByLabel("conflict").waitFor();
  assert.equal(await stage.cell("morning Tuesday").getByLabel("conflict").count(), 1);
  assert.equal(await stage.cell("morning Wednesday").getByLabel("conflict").count(), 0);
});

test("the arrow keys step through the activities", async (context) => {
  const { stage, page } = await open(context, example("baker"));
  await stage.show("Routines");
  await page.getByLabel("Activity").focus();
  for (const radius of [128, 256, 512]) {
    const [command] = await stage.causing(1, () => page.keyboard.press("ArrowDown"));
    assert.match(command, new RegExp(`wander ${radius}`));
    await page.locator(`option[value="wander ${radius}"][selected]`).waitFor({ state: "attached" });
  }
});

test("a cell shows where time windows put the NPC, and not what they hide", async (context) => {
  const { stage } = await open(
    context,
    [],
    village(
      "spawn key ann at 0 0 0",
      "rule ann add time 7-18 place forge",
      "fallback ann place inn",
    ),
  );
  await stage.show("Routines");
  await stage.expectCell("morning Monday", /^inn07:00 forge◆$/);
  await stage.expectCell("afternoon Monday", /^forge◆$/);
  await stage.show("Places");
  await stage.choose("Place", "inn");
  await stage.expectCell("evening Monday", "ann");
  assert.equal(await stage.cell("afternoon Monday").textContent(), "");
});

test("fallbacks count among who is where, and a routine that is off does not", async (context) => {
  const { stage } = await open(
    context,
    [],
    village(
      "spawn key ann at 0 0 0",
      "fallback ann place inn",
      "spawn key bob at 0 0 0 routine off",
      "rule bob add place park",
      "spawn key cy at 0 0 0",
      "rule cy add days sun daypart evening place forge",
      "rule cy add days tue daypart morning place park",
      "fallback cy hold",
    ),
  );
  await stage.show("Routines");
  await stage.choose("Character", "Everyone");
  await stage.expectCell("morning Monday", /^ann: inncy: forge$/);
  await stage.choose("Character", "cy");
  await stage.expectCell("evening Friday", "Still park");
  await stage.show("Places");
  await stage.choose("Place", "forge");
  await stage.expectCell("night Monday", "cy");
  assert.equal(await stage.cell("afternoon Tuesday").textContent(), "");
});

test("of a crowd, only the names that are shown are made", async (context) => {
  const { stage, page } = await open(context, [], scheduledScene(200));
  await stage.show("Routines");
  await stage.expectCell("morning Monday", "Place 1");
  await page.evaluate(() => {
    const make = document.createElement.bind(document);
    window.spans = 0;
    document.createElement = (tag) => {
      window.spans += tag === "span" ? 1 : 0;
      return make(tag);
    };
  });
  await stage.choose("Character", "Everyone");
  await stage.expectCell("morning Monday", "197 more");
  await page.getByText("140 more", { exact: true }).waitFor();
  assert.ok((await page.evaluate(() => window.spans)) < 1000);
});

test("markup in names and lines stays text in every view", async (context) => {
  const markup = "<img src=x onerror=alert(1)><b>x</b>";
  const { stage, page } = await open(context);
  await stage.type(
    `/npc spawn key eve name "${markup}"`,
    `/npc place den name "${markup}"`,
    `/npc rule eve add place den model "${markup}"`,
    `/npc rule eve add name "${markup}" time 1-2 priority 1 place den`,
    `/npc say eve ${markup}`,
  );
  await page.locator("#log .speech").getByText(markup).nth(1).waitFor();
  await stage.press(markup);
  await page.locator("#why").getByText(markup).first().waitFor();
  for (const view of ["Routines", "Places"]) {
    await stage.show(view);
    await stage.expectCell("morning Monday", markup);
  }
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
