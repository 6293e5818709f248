// Who gets in, on the real server. The build for i386 runs this too.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import test from "node:test";
import { addressIn, startServer } from "./real-server.js";
import { Wire } from "./wire.js";

test("the page on a game server", async (context) => {
  const server = await startServer();
  context.after(server.stop);

  await context.test("is off until a port is set, and says why it cannot start", async () => {
    assert.match(await server.npc("web"), /off.*set troupe_web_port 8080/);
    const squatter = createServer().listen(0, "127.0.0.1");
    await once(squatter, "listening");
    for (const [port, cause] of [
      [squatter.address().port, /in use/],
      ["eighty", /a number up to 65535/],
    ]) {
      assert.match(await server.call("console", `set troupe_web_port ${port}`, "npc web"), cause);
    }
    await server.call("console", `set troupe_web_port ${squatter.address().port}`, "npc web");
    await once(squatter.close(), "close");
    assert.match(await server.npc("web"), /http:/);
  });

  await context.test("takes a code once, and then its token", async () => {
    const address = await server.invite();
    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/#\w{8}$/);
    const wire = await Wire.greet(address);
    assert.equal(await wire.type("/npc spawn key a at 600 1380 24"), true);
    assert.match((await Wire.greet(address)).refused, /wrong, used or too old/);
    assert.equal((await Wire.greet(address, { token: wire.token })).stage.npcs.length, 1);
    for (const line of [
      "quit",
      "/npc login director secret",
      "/npc game kill",
      "/npc frobnicate",
    ]) {
      assert.equal(await wire.type(line), false, line);
    }
    assert.doesNotMatch(JSON.stringify(wire.messages), /secret/);

    await server.call("change_map", "oa_dm3", false);
    assert.ok(await wire.waitFor(({ stage }) => stage?.map === "oa_dm3"));
    assert.equal(await wire.type("/npc list"), true);
    await server.npc("logout");
    assert.match((await wire.waitFor(({ refused }) => refused)).refused, /logged out/);
    await wire.untilClosed();
  });

  await context.test("makes a guesser wait, but no page that is logged in", async () => {
    const { token } = await Wire.greet(await server.invite());
    const address = await server.invite();
    const reasons = [];
    for (let guess = 0; guess < 4; ++guess) {
      reasons.push((await Wire.greet(address, { code: "aaaaaaaa" })).refused);
    }
    assert.match(reasons[0], /wrong, used/);
    assert.match(reasons[3], /Too many/);
    assert.match((await Wire.greet(address)).refused, /Too many/);
    assert.ok((await Wire.greet(address, { token })).welcome);
  });

  await context.test("answers to the name that it is given", async () => {
    const headers = { host: "desk.example.test", origin: "https://desk.example.test" };
    const address = await server.invite();
    await assert.rejects(Wire.open(address, headers), /403/);
    const reply = await server.call(
      "console",
      'set troupe_web_url "https://desk.example.test"',
      "npc web",
    );
    assert.match(reply, /https:\/\/desk\.example\.test\/#\w{8}/);
    (await Wire.open(address, headers)).close();
    await server.call("console", 'set troupe_web_url ""');
  });

  await context.test("lets the server end while a page is open", async () => {
    const wire = await Wire.greet(addressIn(await server.npc("web")));
    assert.doesNotMatch(await server.call("log"), /internal error/i);
    assert.equal(await server.call("quit"), 0);
    await wire.untilClosed();
  });
});
