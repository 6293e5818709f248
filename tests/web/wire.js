// What a page says on its WebSocket, without a browser.
import { EventEmitter, once } from "node:events";
import playwrightTools from "../../web/node_modules/playwright-core/lib/utilsBundle.js";

let pages = 0;

export class Wire extends EventEmitter {
  /** All that the server has sent. */
  messages = [];
  closed = false;
  #lastId = 0;

  /** Rejects if the server refuses the connection itself. */
  static async open(address, headers = {}) {
    const { host, origin } = new URL(address);
    const wire = new Wire();
    wire.socket = new playwrightTools.ws(`ws://${host}/socket`, {
      headers: { origin, ...headers },
    });
    wire.socket.on("message", (data) => wire.emit("news", wire.messages.push(JSON.parse(data))));
    wire.socket.on("close", () => wire.emit("news", (wire.closed = true)));
    await once(wire.socket, "open");
    wire.socket.on("error", () => {});
    return wire;
  }

  /** With the code or the token of that address, or else with `key`. It has been welcomed or refused. */
  static async greet(address, key = undefined, page = String(++pages)) {
    const { hash, searchParams } = new URL(address);
    const wire = await Wire.open(address);
    wire.send({
      page,
      ...(key ?? (hash ? { code: hash.slice(1) } : { token: searchParams.get("token") })),
    });
    Object.assign(wire, await wire.waitFor(({ welcome, refused }) => welcome || refused));
    wire.token = wire.messages.find(({ token }) => token)?.token;
    return wire;
  }

  send(message) {
    this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
  }

  /** The first such message. Undefined if the connection has ended without one. */
  async waitFor(isWanted) {
    const signal = AbortSignal.timeout(60_000);
    while (!this.messages.some(isWanted) && !this.closed) {
      await once(this, "news", { signal });
    }
    return this.messages.find(isWanted);
  }

  untilClosed() {
    return this.waitFor(() => false);
  }

  async ask(request) {
    const id = ++this.#lastId;
    const answerIn = (message) => message?.answers?.find((answer) => answer.id === id);
    this.send({ ...request, id });
    return answerIn(await this.waitFor(answerIn))?.value;
  }

  inspect(topic) {
    return this.ask({ topic });
  }

  type(...lines) {
    return this.ask({ lines });
  }

  close() {
    this.socket.terminate();
  }
}
