import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { program, root } from "./harness.js";
import { Wire } from "./wire.js";

test("the demo hands the town's address to the desktop", { timeout: 60_000 }, async (context) => {
  const home = mkdtempSync(join(tmpdir(), "troupe-web-"));
  context.after(() => rmSync(home, { recursive: true }));
  writeFileSync(join(home, "xdg-open"), '#!/bin/sh\nprintf %s "$1" >&3\n', { mode: 0o755 });
  const demo = spawn(join(root, "scripts/lib/web_demo.sh"), [program], {
    env: { PATH: `${home}:${process.env.PATH}`, HOME: home, DISPLAY: ":0" },
    stdio: ["ignore", "ignore", "ignore", "pipe"],
    timeout: 60_000,
  });
  const address = new URL(String(await once(demo.stdio[3], "data")));
  const { stage } = await Wire.greet(address);
  assert.ok(stage.npcs.some(({ key }) => key === "maya"));
  demo.kill("SIGINT");
  assert.deepEqual(await once(demo, "exit"), [0, null]);
});
