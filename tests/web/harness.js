// A stub with its page open in Chromium. Everything waits for an event, and nothing sleeps.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "../../web/node_modules/playwright-core/index.mjs";
import { Camera } from "../../web/page/map/camera.js";
import { Wire } from "./wire.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.TROUPE_STUB ?? join(root, "build/troupe-stub");
export const openArena = ["--game-dir", "/usr/lib/openarena-server/baseoa", "--map", "oa_dm1"];

export const laptop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function example(name) {
  return ["--scene", join(root, `examples/scenes/${name}.scene`)];
}

export function launchBrowser() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  });
}

/** `scene` is the text of one to start with. */
export async function startStub(flags = [], scene = undefined) {
  const data = mkdtempSync(join(tmpdir(), "troupe-web-"));
  if (scene) {
    writeFileSync(join(data, "first.scene"), scene);
    flags = [...flags, "--scene", join(data, "first.scene")];
  }
  const child = spawn(program, ["--web", "--json", "--data", data, ...flags], {
    stdio: ["ignore", "pipe", "ignore"],
    timeout: 300_000,
  });
  const ended = once(child, "exit");
  const events = [];
  const lines = createInterface({ input: child.stdout }).on("line", (line) =>
    events.push(JSON.parse(line)),
  );
  const stub = {
    data,
    events,
    /** The first so many events that have those fields. */
    async waitFor(fields, count = 1) {
      const signal = AbortSignal.timeout(60_000);
      const found = () =>
        events.filter((event) =>
          Object.entries(fields).every(([name, value]) => event[name] === value),
        );
      while (found().length < count) {
        await once(lines, "line", { signal });
      }
      return found().slice(0, count);
    },
    child,
    inspect: (topic) => stub.wire.inspect(topic),
    /** As another tab would. */
    async type(...lines) {
      assert.equal(await stub.wire.type(...lines), true, lines.join());
    },
    async stop() {
      child.kill();
      child.kill("SIGCONT");
      const [status] = await ended;
      rmSync(data, { recursive: true });
      assert.equal(status, 0);
    },
  };
  stub.address = new URL((await stub.waitFor({ event: "web" }))[0].address);
  stub.wire = await Wire.greet(stub.address);
  return stub;
}

/** What an admin does on the page. */
export class Stage {
  static async open(browser, address, device = laptop) {
    const stage = new Stage();
    stage.page = await (await browser.newContext(device)).newPage();
    stage.page.on("pageerror", (error) => stage.faults.push(error.message));
    stage.page.on(
      "console",
      (message) =>
        message.type() === "error" &&
        !message.text().startsWith("WebSocket") &&
        stage.faults.push(message.text()),
    );
    stage.page.on(
      "request",
      (request) =>
        new URL(request.url()).origin !== new URL(address).origin &&
        stage.faults.push(request.url()),
    );
    await stage.page.goto(String(address));
    await stage.page.getByText("to choose an NPC").waitFor();
    return stage;
  }

  faults = [];

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  show(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  choose(field, label) {
    return this.page.getByRole("combobox", { name: field, exact: true }).selectOption({ label });
  }

  /** The lines that the console shows as typed. */
  commands() {
    return this.page.locator("#log .input").allTextContents();
  }

  /** Does it, waits until the console shows so many more commands, and returns them. */
  async causing(count, action) {
    const before = (await this.commands()).length;
    await action();
    await this.page
      .locator("#log .input")
      .nth(before + count - 1)
      .waitFor();
    return (await this.commands()).slice(before);
  }

  async type(...lines) {
    for (const line of lines) {
      await this.page.locator("#command").fill(line);
      await this.causing(1, () => this.page.keyboard.press("Enter"));
    }
  }

  /** A cell of the view that is shown, such as "morning Monday". */
  cell(key) {
    return this.page.locator(`td[data-key="${key}"]:visible`);
  }

  async expectCell(key, text) {
    await this.cell(key).filter({ hasText: text }).waitFor();
  }

  async dragCells(from, to) {
    await this.cell(from).hover();
    await this.page.mouse.down();
    await this.cell(to).hover();
    await this.page.mouse.up();
  }

  /** A point of the page, so many pixels right of and below the middle of the map. */
  async onMap(right, down) {
    const { x, y, width, height } = await this.page.locator("canvas").boundingBox();
    return [x + width / 2 + right, y + height / 2 + down];
  }

  /** Where a position of the game is on the page, while the whole of `floors` is in view. */
  async over(floors, position) {
    const camera = new Camera();
    const { width, height } = await this.page.locator("canvas").boundingBox();
    Object.assign(camera, { width, height }).fit(floors.flat());
    return camera.toScreen(position).map((pixels, axis) => pixels - camera.middle[axis]);
  }

  /** Types in a box, and presses a key. */
  async enter(label, text, key = "Enter") {
    const box = this.page.getByLabel(label, { exact: true });
    await box.fill(text);
    await box.press(key);
  }

  async clickMap(right, down) {
    await this.page.mouse.click(...(await this.onMap(right, down)));
  }

  /** Drags from one point of the map to another, and returns the command that this types. */
  async dragOnMap(from, to) {
    const [command] = await this.causing(1, async () => {
      await this.page.mouse.move(...(await this.onMap(...from)));
      await this.page.mouse.down();
      await this.page.mouse.move(...(await this.onMap(...to)), { steps: 3 });
      await this.page.mouse.up();
    });
    return command;
  }

  /** Waits until the map has that colour at that point. */
  async waitForColour(right, down, colour) {
    await this.page.waitForFunction(
      ([right, down, colour]) => {
        const canvas = document.querySelector("canvas");
        const pixel = canvas
          .getContext("2d")
          .getImageData(canvas.width / 2 + right, canvas.height / 2 + down, 1, 1);
        return colour.every((part, index) => part === pixel.data[index]);
      },
      [right, down, colour],
    );
  }
}

/** Gives tests a stage each, in one browser. `it` is node:test. */
export function stageOpener(it) {
  let browser;
  it.after(() => browser?.close());
  return async (context, flags, scene, device) => {
    browser ??= await launchBrowser();
    const stub = await startStub(flags, scene);
    const opening = Stage.open(browser, stub.address, device);
    context.after(() => opening.then((stage) => stage.close()).finally(stub.stop));
    const stage = await opening;
    return { stub, stage, page: stage.page, browser };
  };
}

/** A scene in which so many named NPCs walk ten routes. */
export function crowdScene(count) {
  const lines = ["version 1"];
  for (let route = 1; route <= 10; ++route) {
    for (let waypoint = 1; waypoint <= 10; ++waypoint) {
      const [x, y] = [Math.cos, Math.sin].map((turn) =>
        Math.round(turn(waypoint * 0.628) * route * 300),
      );
      lines.push(`route ${route} ${waypoint} at ${x} ${y} 0`);
    }
  }
  for (let npc = 0; npc < count; ++npc) {
    lines.push(
      `spawn name "Walker ${npc + 1}" at ${(npc % 40) * 100 - 2000} ${Math.floor(npc / 40) * 100} 0 route ${(npc % 10) + 1} start ${(Math.floor(npc / 10) % 10) + 1}`,
    );
  }
  return lines.join("\n");
}

/** A scene in which so many named NPCs keep to four rules each, among ten places. */
export function scheduledScene(count) {
  const lines = ["version 1"];
  for (let place = 0; place < 10; ++place) {
    lines.push(`place p${place} at ${place * 400 - 2000} 0 0 name "Place ${place}"`);
  }
  for (let npc = 1; npc <= count; ++npc) {
    const place = (offset) => `place p${(npc + offset) % 10}`;
    lines.push(
      `spawn id ${npc} name "Worker ${npc}" at ${(npc % 40) * 100 - 2000} ${Math.floor(npc / 40) * 100} 0`,
      `rule ${npc} add days mon-fri daypart morning,afternoon ${place(0)}`,
      `rule ${npc} add daypart evening ${place(1)}`,
      `rule ${npc} add time 12-13 priority 1 ${place(2)}`,
      `rule ${npc} add if "weather == rain" daypart evening priority 1 ${place(3)}`,
      `fallback ${npc} ${place(4)}`,
    );
  }
  return lines.join("\n");
}
