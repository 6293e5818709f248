// Usage: node tests/web/pictures.js <folder>
// Takes a picture of each view, on a laptop and on a phone. docs/images/ has three of them.
import { join } from "node:path";
import { example, laptop, launchBrowser, openArena, phone, Stage, startStub } from "./harness.js";

const browser = await launchBrowser();

/** `arrange` is given the stage and the stub, with that view open. */
async function picture(name, flags, view, arrange) {
  for (const [suffix, device] of [
    ["", laptop],
    ["-phone", phone],
  ]) {
    const stub = await startStub(flags);
    const stage = await Stage.open(browser, stub.address, device);
    await stage.show(view);
    await arrange(stage, stub);
    const { time } = await stub.inspect("live");
    await stub.wire.waitFor(({ live }) => live?.time > time + 700);
    await stage.page.screenshot({ path: join(process.argv[2], `${name}${suffix}.png`) });
    await stage.close();
    await stub.stop();
  }
}

await picture("desk", [...openArena, ...example("oa_dm1_cantina")], "Desk", async (stage, stub) => {
  await stub.type(
    "/npc script serve add goto wuher at 600 1000 24",
    "/npc script serve add say wuher Your drink.",
    "/npc script serve add goto wuher at 800 950 24",
    "@at 640 1150 24 0",
  );
  await stage.press("Steps of serve");
  await stage.press("Wuher");
  await stub.type("Seen any droids?");
});
await picture("stage-map", [...openArena, ...example("oa_dm1")], "Map", (stage) =>
  stage.page.getByRole("button", { name: /^2 ·/ }).click(),
);
await picture("stage-routines", example("baker"), "Routines", async (stage) => {
  await stage.cell("evening Tuesday").click();
  await stage.cell("evening Wednesday").click({ modifiers: ["Shift"] });
});
await picture("stage-places", example("town"), "Places", (stage) =>
  stage.cell("evening Monday").click(),
);
await browser.close();
