// The page of Jedi Academy's shim, on the small engine. For Windows that runs under Wine.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import test from "node:test";
import { addressIn } from "../../web/real-server.js";
import { Wire } from "../../web/wire.js";

const [engine, mod, shim] = process.argv.slice(2);

function startEngine(context) {
  const home = mkdtempSync(join(tmpdir(), "troupe-page-"));
  mkdirSync(join(home, "base"));
  copyFileSync(shim, join(home, "base", basename(shim)));
  copyFileSync(mod, join(home, "base", basename(shim).replace(".", ".game.")));
  const [program, ...words] = engine.endsWith(".exe")
    ? ["wine", engine, `Z:${home}`]
    : [engine, home];
  const child = spawn(program, [...words, basename(shim)], {
    stdio: ["pipe", "pipe", "ignore"],
    timeout: 120_000,
  });
  // It runs one frame for each line.
  const clock = setInterval(() => child.stdin.writable && child.stdin.write("set tick 1\n"), 25);
  context.after(() => {
    clearInterval(clock);
    child.kill();
    rmSync(home, { recursive: true });
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (commands, pattern) => {
    child.stdin.write(`${commands}\n`);
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      if (pattern.test(line.value)) {
        return line.value;
      }
    }
    assert.fail(`The engine ended before ${pattern}`);
  };
  return { child, ask };
}

test("it shares no port, outlasts a map, and ends with a page open", async (context) => {
  const { child, ask } = startEngine(context);
  const squatter = createServer().listen(0, "127.0.0.1");
  await once(squatter, "listening");
  const { port } = squatter.address();
  await ask(`set troupe_web_port ${port}\nnpc web`, /^\+\+\+ The page cannot be served/);
  await once(squatter.close(), "close");

  const address = addressIn(await ask("npc web", /http:/));
  assert.match(await (await fetch(address)).text(), /<title>Troupe/);
  const wire = await Wire.greet(address);
  assert.equal(await wire.type("/npc place inn at 0 0 0"), true);
  assert.equal((await wire.inspect("stage")).places[0].key, "inn");
  await ask("map\nnpc place", /no places/i);
  assert.equal(await wire.type("/npc list"), true);

  child.stdin.end();
  assert.deepEqual(await once(child, "exit"), [0, null]);
  await wire.untilClosed();
});
