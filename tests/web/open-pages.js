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
console.log("open");
for await (const line of createInterface({ input: process.stdin })) {
  assert.equal(await wires[0].type(line), true, line);
  console.log("typed");
}
wires.forEach((wire) => wire.close());
