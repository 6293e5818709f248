import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import test from "node:test";
import { crowdScene, startStub } from "./harness.js";
import { Wire } from "./wire.js";

async function start(context, ...options) {
  const stub = await startStub(...options);
  context.after(stub.stop);
  return stub;
}

async function statusOf(stub, path, { body, ...options } = {}) {
  const sent = request(stub.address, { path, agent: false, ...options });
  const [response] = await once(sent.end(body), "response");
  response.resume();
  return response.statusCode;
}

test("without the token, a page is told nothing and changes nothing", async (context) => {
  const stub = await start(context);
  const token = stub.address.searchParams.get("token");
  assert.equal(stub.address.hostname, "127.0.0.1");
  for (const key of [
    {},
    { token: "" },
    { token: `${token}x` },
    { token: token.slice(1) },
    { code: token },
  ]) {
    const wire = await Wire.open(stub.address);
    wire.send({ page: "a", ...key });
    wire.send({ id: 1, lines: ["/npc spawn"] });
    await wire.untilClosed();
    assert.deepEqual(wire.messages.map(Object.keys), [["refused"]]);
  }
  assert.deepEqual((await stub.inspect("stage")).npcs, []);
});

test("another site's page, and another site's name for this machine, are refused", async (context) => {
  const stub = await start(context);
  for (const headers of [
    { origin: "http://example.test" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { host: "example.test", origin: "http://example.test" },
    { host: "127.0.0.1.example.test", origin: "http://127.0.0.1.example.test" },
  ]) {
    await assert.rejects(Wire.open(stub.address, headers), /403/, JSON.stringify(headers));
    assert.equal(await statusOf(stub, "/", { headers }), 403);
  }
  await assert.rejects(Wire.open(stub.address, { origin: "" }), /403/);
  assert.equal(await statusOf(stub, "/", { headers: { host: "localhost:8000" } }), 200);
});

test("bad requests get an error, and change nothing", async (context) => {
  const stub = await start(context);
  assert.equal(await statusOf(stub, "/../../etc/passwd"), 404);
  assert.equal(await statusOf(stub, "/", { method: "POST", body: "/npc spawn" }), 400);
  for (const line of [
    "/npc spawn\n/npc spawn",
    "/npc spawn\0",
    "@leave",
    "@wait 100",
    "@as bob",
    "@speed 65",
  ]) {
    assert.equal(await stub.wire.type(line), false, line);
  }
  assert.equal(await stub.wire.ask({ lines: ["/npc spawn"], revision: 99 }), false);
  assert.equal(await stub.inspect("why 1"), null);
  for (const message of [
    "soon",
    "[".repeat(30_000) + "]".repeat(30_000),
    { id: 1 },
    { id: 1, lines: "/npc spawn" },
    { id: 1, lines: Array(65).fill("/npc spawn") },
    { id: 1, lines: [`/npc spawn name ${"x".repeat(70_000)}`] },
    { id: 1, footing: [1, 2, 1e300] },
  ]) {
    const wire = await Wire.greet(stub.address);
    wire.send(message);
    await wire.untilClosed();
  }
  assert.deepEqual((await stub.inspect("stage")).npcs, []);
});

test("only what has changed is sent", async (context) => {
  const stub = await start(context, [], "version 1\nspawn at 0 99 0\nspawn at 0 -99 0");
  await stub.type("/npc goto 2 at 9000 0 0");
  const since = stub.wire.messages.length;
  assert.ok(await stub.wire.waitFor((_, index) => index > since + 2));
  const { live, ...rest } = stub.wire.messages.at(-1);
  assert.deepEqual(rest, {});
  assert.deepEqual(Object.keys(live.npcs), ["2"]);
  assert.deepEqual(Object.keys(live.npcs[2]), ["pos"]);
});

test("a page that comes back is told of its last edit, and its old connection is ended", async (context) => {
  const stub = await start(context);
  const old = await Wire.greet(stub.address, undefined, "tab");
  assert.equal(old.welcome.last, undefined);
  await old.type("/npc spawn");
  const renewed = await Wire.greet(stub.address, undefined, "tab");
  assert.deepEqual(renewed.welcome.last, { id: 1, value: true });
  await old.untilClosed();
});

test("the 33rd page is refused, with the reason", async (context) => {
  const stub = await start(context);
  for (let page = 2; page <= 32; ++page) {
    assert.ok((await Wire.greet(stub.address)).welcome);
  }
  assert.match((await Wire.greet(stub.address)).refused, /32 pages/);
});

test("browsers that stop reading hold up neither the game nor another page", async (context) => {
  const stub = await start(context, [], crowdScene(1000));
  const deaf = await Wire.greet(stub.address);
  context.after(() => deaf.close());
  deaf.socket.pause();
  // The answers are far more than the sockets hold, and the silent ones are more than the stub keeps.
  for (let id = 0; id < 2000; ++id) {
    deaf.send({ id, topic: "stage" });
  }
  const greedy = "GET /map/drawing.js HTTP/1.1\r\nHost: localhost\r\n\r\n".repeat(2000);
  for (const text of [...Array(150).fill("GET /"), greedy]) {
    const socket = connect(stub.address.port, "127.0.0.1")
      .pause()
      .on("error", () => {});
    context.after(() => socket.destroy());
    await once(socket, "connect");
    socket.write(text);
  }
  const arrivals = stub.events.filter(({ event }) => event === "arrive").length;
  await stub.waitFor({ event: "arrive" }, arrivals + 50);
  await stub.type("/npc remove 1");
  assert.equal((await Wire.greet(stub.address)).stage.npcs.length, 999);
});
