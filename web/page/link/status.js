// What the user is told of the connection: the login, a server that is gone, and edits that were not sent.
import { button, prompt } from "../controls.js";
import { element, note, refill, row } from "../dom.js";
import { game, onNews } from "../game.js";
import { connect, connection } from "./connection.js";
import { dismiss, edits, sendAgain } from "./edits.js";

/** @type {Record<string, string | undefined>} */
const troubles = {
  silent: "The server does not answer. It may be frozen, or loading a map.",
  cut: "The connection is cut. Trying again…",
};

function banner() {
  const { status } = connection;
  const trouble = troubles[status];
  const [open] = edits.queue;
  const line = (/** @type {string} */ state, /** @type {string} */ text) =>
    element("span", { class: "wide" }, element("b", {}, state), " ", element("code", {}, text));
  return [
    trouble && element("p", {}, trouble),
    trouble && open && row(line("No answer yet:", open.text)),
    ...edits.unsent.map((edit) =>
      row(
        line(
          edit.id !== undefined && status === "refused" ? "Not confirmed:" : "Not sent:",
          edit.text,
        ),
        button("Send again", () => sendAgain(edit), { disabled: status !== "online" }),
        button("Dismiss", () => dismiss(edit)),
      ),
    ),
  ];
}

function loginForm() {
  return element(
    "div",
    { class: "stack" },
    element("h2", {}, "Open the director's desk"),
    connection.reason && element("p", { class: "trouble" }, connection.reason),
    note(
      game.rehearsal || location.search.includes("token=")
        ? "Open the whole address that troupe-stub printed. It changes with each start."
        : "Log in as an admin in the game, and type /npc web. The code is what follows the #.",
    ),
    prompt("Code", "Open", connect, "", { autocapitalize: "none", autocomplete: "one-time-code" }),
  );
}

/** @param {HTMLElement} status @param {HTMLElement} login */
export function startStatus(status, login) {
  onNews("status", () => {
    refill(status, ...banner());
    document.body.dataset.status = connection.status;
    login.hidden = connection.status !== "refused";
    refill(login, loginForm());
  });
}
