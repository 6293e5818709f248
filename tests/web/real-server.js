// OpenArena's real server and client, by way of real_server.py.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { root } from "./harness.js";

export const usualCvars = {
  sv_floodProtect: 0,
  troupe_rank_director: "npc",
  troupe_password_director: "secret",
};

export function addressIn(reply) {
  return reply.replace(/\^\d/g, "").match(/http:\S+/)[0];
}

/** The page is not switched on yet. */
export async function startServer(map = "oa_dm1", cvars = usualCvars, timed = false) {
  const child = spawn("python3", ["-B", join(root, "tests/web/real_server.py")], {
    env: { ...process.env, PYTHONPATH: join(root, "tests/openarena") },
    stdio: ["pipe", "pipe", "inherit"],
    timeout: 600_000,
  });
  const ended = once(child, "exit");
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const server = {
    async call(...words) {
      child.stdin.write(`${JSON.stringify(words)}\n`);
      const { value, done } = await answers.next();
      assert.ok(!done, `${words[0]} failed`);
      return JSON.parse(value);
    },
    npc: (...lines) => server.call("console", ...lines.map((line) => `npc ${line}`)),
    /** Switches the page on, and returns an address for the server's console. */
    async invite() {
      await server.call("console", `set troupe_web_port ${server.port}`);
      return addressIn(await server.npc("web"));
    },
    async stop() {
      child.stdin.end();
      assert.deepEqual(await ended, [0, null]);
    },
  };
  server.port = await server.call("start", map, cvars, timed);
  return server;
}
