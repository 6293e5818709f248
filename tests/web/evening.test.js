// A game master at the desk, on the real server with a real client.
import assert from "node:assert/strict";
import test from "node:test";
import { launchBrowser, Stage } from "./harness.js";
import { addressIn, startServer } from "./real-server.js";
import { Wire } from "./wire.js";

test("an admin directs from the page, until they log out", async (context) => {
  const [browser, server] = [await launchBrowser(), await startServer()];
  context.after(() => browser.close().then(server.stop));
  const { plan } = await Wire.greet(await server.invite());
  await server.call("join", "Alice");
  const alice = await server.call("go_to", [600, 1380, 24], 0);
  await server.npc(
    "spawn key wuher name Wuher at 700 1190 24",
    "script deal add say wuher No droids!",
    "script deal add wait 1h",
  );
  await server.call("ask", "npc web", "permission");
  await server.call("ask", "npc login director secret", "logged in");
  const address = addressIn(await server.call("ask", "npc web", "http"));
  assert.ok(!(await server.call("log")).includes(new URL(address).hash));

  const stage = await Stage.open(browser, address);
  const { page } = stage;
  const click = async (position) => stage.clickMap(...(await stage.over(plan.floors, position)));
  await stage.waitForColour(...(await stage.over(plan.floors, alice)), [242, 184, 75]);
  await click([700, 1190]);
  assert.match((await stage.causing(1, () => click(alice)))[0], /^\/npc goto wuher @\d+$/);
  await server.call("wait_until_near", 1, alice, 100);

  await server.call("ask", "say Any work?", "Any work");
  await stage.press("Answer as Wuher");
  await stage.enter("Line", "Sweep the floor; 100%");
  await server.call("hear", "Wuher.*Sweep the floor; 100");
  await stage.press("Play deal");
  await server.call("hear", "No droids!");
  await page.getByText("2 of 2").waitFor();

  await stage.causing(1, () => stage.enter("Name", "Ackmena"));
  await server.call("ask", "npc undo", "Undid|undid|Undone");
  await page.getByRole("heading", { name: "Wuher" }).waitFor();

  await server.call("change_map", "oa_dm3", true);
  await page.locator("#map-name").getByText("oa_dm3").waitFor();
  await page.getByText("0 NPCs", { exact: true }).waitFor();
  await page.locator("#status").waitFor({ state: "hidden" });
  await stage.press("New NPC");
  await server.call("bodies", 1);
  await page.reload();
  await page.getByText("1 NPC", { exact: true }).waitFor();

  const unused = addressIn(await server.call("ask", "npc web", "http"));
  const token = await page.evaluate(() => localStorage.getItem("token"));
  await server.call("ask", "npc logout", "logged out");
  await page.getByText("You have logged out").waitFor();
  await server.call("ask", "npc login director secret", "logged in");
  assert.ok((await Wire.greet(address, { token })).refused);
  assert.ok((await Wire.greet(unused)).refused);

  const code = new URL(addressIn(await server.call("ask", "npc web", "http"))).hash.slice(1);
  await stage.enter("Code", ` ${code.toUpperCase()} `);
  await page.getByRole("button", { name: "New NPC" }).waitFor();
  await stage.close();
});
