// Usage: node open-pages.js <address> <count>. Keeps that many pages open for a test in another
// language, and types each line of its input on the first. It fails if one is refused.
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { Wire } from "./wire.js";

const [address, count] = process.argv.slice(2);
const wires = [await Wire.greet(address)];
while (wires.length < Number(count)) {
  wires.push(await Wire.greet(address, { token: wires[0].token }));
}
assert.ok(wires.every(({ welcome }) => welcome));
// The server ends a connection that stays silent.
setInterval(() => wires.forEach((wire) => wire.send("{}")), 2000).unref();
// A test may run for a day of the game.
wires.forEach((wire) => wire.on("news", () => wire.messages.splice(0, wire.messages.length - 100)));
console.log("open");
for await (const line of createInterface({ input: process.stdin })) {
  assert.ok(!wires.some(({ closed }) => closed));
  assert.equal(await wires[0].type(line), true, line);
  console.log("typed");
}
wires.forEach((wire) => wire.close());
