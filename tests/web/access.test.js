import assert from "node:assert/strict";
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import test from "node:test";
import { crowdScene, startStub } from "./harness.js";

async function start(context, ...options) {
  const stub = await startStub(...options);
  context.after(stub.stop);
  return stub;
}

async function statusOf(stub, path, { body, ...options } = {}) {
  const sent = request(stub.address, {
    path,
    method: body === undefined ? "GET" : "POST",
    agent: false,
    ...options,
  });
  const [response] = await once(sent.end(body), "response");
  response.resume();
  return response.statusCode;
}

test("a request without the token, or from another origin, is refused", async (context) => {
  const stub = await start(context);
  const token = stub.address.searchParams.get("token");
  const body = "/npc spawn";
  assert.equal(stub.address.hostname, "127.0.0.1");
  for (const path of [
    "/",
    "/?token=",
    `/?token=${token}x`,
    `/?token=${token.slice(1)}`,
    "/main.js",
    "//main.js",
    `/x/${token}/main.js`,
  ]) {
    assert.equal(await statusOf(stub, path), 403, path);
  }
  assert.equal(await statusOf(stub, "/line", { body }), 403);
  for (const headers of [
    { origin: "http://example.test" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { host: "example.test" },
  ]) {
    assert.equal(
      await statusOf(stub, `/${token}/line`, { body, headers }),
      403,
      JSON.stringify(headers),
    );
  }
  assert.deepEqual((await stub.ask("inspect", "stage")).npcs, []);

  assert.equal(await statusOf(stub, `/?token=${token}`), 200);
  assert.equal(
    await statusOf(stub, `/${token}/line`, { body, headers: { origin: stub.address.origin } }),
    200,
  );
  assert.equal((await stub.ask("inspect", "stage")).npcs.length, 1);
});

test("bad requests get an error, and change nothing", async (context) => {
  const stub = await start(context);
  const base = new URL(stub.base).pathname;
  assert.equal(await statusOf(stub, `${base}/../../etc/passwd`), 404);
  assert.equal(await statusOf(stub, `${base}/live`, { body: "soon" }), 400);
  assert.equal(await statusOf(stub, `${base}/footing`, { body: "1 2 nan" }), 400);
  assert.equal(
    await statusOf(stub, `${base}/line`, { body: "", headers: { "content-length": 70_000 } }),
    413,
  );
  for (const line of ["/npc spawn\n/npc spawn", "@leave", "@wait 100", "@as bob", "@speed 65"]) {
    assert.equal(await stub.ask("line", line), false, line);
  }
  assert.equal(await stub.ask("inspect", "why 1"), null);
  assert.deepEqual((await stub.ask("inspect", "stage")).npcs, []);
});

test("browsers that stop reading hold up neither the game nor another page", async (context) => {
  const stub = await start(context, [], crowdScene(1000));
  const question = `POST ${new URL(stub.base).pathname}/live HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1\r\n\r\n0`;
  // The answers are far more than the sockets hold, and the silent ones are more than the stub keeps.
  for (const text of [...Array(150).fill("GET /"), question.repeat(2000)]) {
    const socket = connect(stub.address.port, "127.0.0.1")
      .pause()
      .on("error", () => {});
    context.after(() => socket.destroy());
    await once(socket, "connect");
    socket.write(text);
  }
  const arrivals = stub.events.filter(({ event }) => event === "arrive").length;
  await stub.waitFor({ event: "arrive" }, arrivals + 50);
  assert.equal(await stub.ask("line", "/npc remove 1"), true);
  assert.equal((await stub.ask("live", "0")).stage.npcs.length, 999);
});
