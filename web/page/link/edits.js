// Lines for the game. Each edit is answered or listed as not sent, and none is ever sent twice unasked.
import { announce, game, log, onNews } from "../game.js";
import { connection, messages, send } from "./connection.js";

/**
 * @typedef {object} Edit
 * @property {string} text What the user is shown of it.
 * @property {() => Promise<{lines: string[], revision?: number} | undefined>} make
 * @property {(accepted: boolean) => void} settle
 * @property {number} [id] Once it has been sent.
 */

export const edits = {
  /** @type {Edit[]} Only the first is under way, so the server need remember only that one. */
  queue: [],
  /** @type {Edit[]} */
  unsent: [],
};

function giveUp(/** @type {Edit[]} */ lost) {
  edits.unsent.push(...lost);
  lost.forEach((edit) => edit.settle(false));
}

async function sendFirst() {
  const [edit] = edits.queue;
  const request = await edit?.make();
  if (!edit || edit !== edits.queue[0]) {
    return;
  }
  if (connection.status !== "online") {
    giveUp(edits.queue.splice(0));
    announce("status");
  } else if (request) {
    edit.id = send(request);
  } else {
    log([
      {
        event: "reply",
        kind: "error",
        text: `Not done, since that has been deleted: ${edit.text}`,
      },
    ]);
    finish(false);
  }
}

/** @param {boolean} accepted */
function finish(accepted) {
  edits.queue.shift()?.settle(accepted);
  announce("status");
  sendFirst();
}

/** @param {string} text @param {Edit["make"]} make @returns {Promise<boolean>} */
function submit(text, make) {
  return new Promise((settle) => {
    if (connection.status !== "online") {
      giveUp([{ text, make, settle }]);
      announce("status");
    } else if (edits.queue.push({ text, make, settle }) === 1) {
      sendFirst();
    }
  });
}

/** Types the lines, up to the first that is refused. True if none was. @param {string[]} lines */
export function run(...lines) {
  return submit(lines.join("; "), async () => ({ lines }));
}

/**
 * The same for a line that names something by its place in a list, which others may change. It is
 * worded only when its turn comes, and the server refuses it if the stage has changed since.
 * @param {string} text The line as it would be now.
 * @param {() => string | undefined | Promise<string | undefined>} word Undefined if the thing is gone.
 */
export function runByPlace(text, word) {
  return submit(text, async () => {
    const { revision } = game.live;
    const line = await word();
    return line ? { lines: [line], revision } : undefined;
  });
}

/** @param {Edit} edit */
export function dismiss(edit) {
  edits.unsent = edits.unsent.filter((each) => each !== edit);
  announce("status");
}

/** @param {Edit} edit */
export function sendAgain(edit) {
  dismiss(edit);
  return submit(edit.text, edit.make);
}

// What waits would otherwise happen long after it was meant.
onNews("status", () => {
  if (connection.status !== "online") {
    const isOpen = edits.queue[0]?.id !== undefined && connection.status !== "refused";
    giveUp(edits.queue.splice(isOpen ? 1 : 0));
  }
});

messages.addEventListener("message", (event) => {
  /** @type {ServerMessage} */
  const { welcome, answers = [] } = /** @type {CustomEvent} */ (event).detail;
  const id = edits.queue[0]?.id;
  const answer = [...answers, welcome?.last].find((each) => each && each.id === id);
  if (answer) {
    finish(answer.value);
  } else if (welcome && id !== undefined) {
    giveUp(edits.queue.splice(0, 1));
    announce("status");
    sendFirst();
  }
});
