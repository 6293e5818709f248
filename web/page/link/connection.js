// The WebSocket: getting in, noticing that the server is gone or frozen, and getting back.
import { announce, takeReport } from "../game.js";

const [longestSilence, longestWait, betweenTries, betweenHeartbeats] = [2500, 10_000, 1000, 5000];
const page = crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @typedef {"connecting" | "online" | "silent" | "cut" | "refused"} Status */

export const connection = {
  /** @type {Status} */
  status: "connecting",
  /** Why it is refused. */
  reason: "",
};
/** Its `message` events have each `ServerMessage` as their detail, once `game` has taken it. */
export const messages = new EventTarget();

/** @type {WebSocket | undefined} */
let socket;
/** @type {string | undefined} */
let code;
let token = "";
let eventsSeen = 0;
let heartbeatAt = 0;
let watchdog = 0;
let lastId = 0;
/** @type {Map<number, (value: any) => void>} */
const questions = new Map();

/** @param {Status} status */
function become(status) {
  if (connection.status !== status) {
    connection.status = status;
    announce("status");
  }
}

/** @param {() => void} action @param {number} delay It takes the place of the last. */
function unlessHeardFrom(action, delay) {
  clearTimeout(watchdog);
  watchdog = setTimeout(action, delay);
}

function hangUp() {
  clearTimeout(watchdog);
  socket?.close();
  socket = undefined;
  questions.forEach((settle) => settle(undefined));
  questions.clear();
}

function tryAgain() {
  hangUp();
  become("cut");
  unlessHeardFrom(open, betweenTries);
}

/** @param {string} reason */
function takeRefusal(reason) {
  hangUp();
  // A link whose code is spent may be opened again, in a browser that is still logged in.
  const hasSecondKey = code !== undefined && token !== "";
  connection.reason ||= reason;
  code = undefined;
  if (hasSecondKey) {
    open();
  } else {
    connection.status = "refused";
    announce("status");
  }
}

/** @param {ServerMessage} message */
function receive(message) {
  if (message.refused) {
    takeRefusal(message.refused);
    return;
  }
  if (message.token) {
    [token, code, connection.reason] = [message.token, undefined, ""];
    localStorage.setItem("token", token);
  }
  // A connection can be cut without either end being told.
  unlessHeardFrom(() => {
    become("silent");
    unlessHeardFrom(tryAgain, longestWait);
  }, longestSilence);
  if (performance.now() - heartbeatAt > betweenHeartbeats) {
    heartbeatAt = performance.now();
    socket?.send("{}");
  }
  eventsSeen = message.seen ?? eventsSeen;
  const before = connection.status;
  // The views ask their questions as they take the report.
  connection.status = message.live ? "online" : before;
  takeReport(message);
  for (const { id, value } of message.answers ?? []) {
    questions.get(id)?.(value);
    questions.delete(id);
  }
  messages.dispatchEvent(new CustomEvent("message", { detail: message }));
  if (connection.status !== before) {
    announce("status");
  }
}

function open() {
  hangUp();
  const opened = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket = opened;
  opened.onopen = () => opened.send(JSON.stringify({ code, token, page, seen: eventsSeen }));
  opened.onmessage = ({ data }) => opened === socket && receive(JSON.parse(data));
  opened.onclose = () => opened === socket && tryAgain();
  unlessHeardFrom(tryAgain, longestWait);
}

/** With the code that was typed or is in the address, or else the token that the browser has. @param {string} [typed] */
export function connect(typed) {
  // People paste the whole address, and phones add capitals and spaces.
  code = (typed ?? location.hash).replace(/^.*#|\s/g, "") || undefined;
  token = new URLSearchParams(location.search).get("token") ?? localStorage.getItem("token") ?? "";
  history.replaceState(null, "", location.pathname + location.search);
  connection.reason = "";
  eventsSeen = 0;
  if (code || token) {
    become("connecting");
    open();
  } else {
    become("refused");
  }
}

addEventListener("hashchange", () => connect());

/** Only while it is online. @param {object} request @returns {number} The id of its answer. */
export function send(request) {
  socket?.send(JSON.stringify({ ...request, id: ++lastId }));
  return lastId;
}

/** @param {object} question @returns {Promise<any>} Undefined if the server cannot be asked. */
export function ask(question) {
  return new Promise((resolve) =>
    connection.status === "online" ? questions.set(send(question), resolve) : resolve(undefined),
  );
}

/** The plugin's JSON about that. @param {string} topic */
export function inspect(topic) {
  return ask({ topic });
}
