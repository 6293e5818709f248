import { button } from "../controls.js";
import { element, note, refill } from "../dom.js";
import { game, onNews } from "../game.js";
import { run } from "../link/edits.js";
import { count } from "../words.js";

/** @param {Live["firings"][number] | undefined} firing */
function describeFiring(firing) {
  if (!firing) {
    return "Has not fired";
  }
  const seconds = Math.floor((game.live.time - firing.time) / 1000);
  const ago =
    seconds < 60
      ? `${seconds} s`
      : seconds < 7200
        ? `${Math.floor(seconds / 60)} min`
        : `${Math.floor(seconds / 3600)} h`;
  return `Fired ${ago} ago, ${count(firing.count, "time")} in all`;
}

export function triggerSection() {
  const section = element("section", { "aria-label": "Triggers" });
  let drawnFor = "";
  const draw = () => {
    const firings = new Map(game.live.firings.map((firing) => [firing.trigger, firing]));
    const entries = game.stage.triggers.map(({ id, words, enabled }) =>
      element(
        "li",
        { class: "card row", "data-key": id },
        element(
          "span",
          { class: "wide" },
          element("code", {}, words),
          element("small", { class: "faint" }, describeFiring(firings.get(id))),
        ),
        button(
          enabled ? "On" : "Off",
          () => run(`/npc on ${enabled ? "disable" : "enable"} ${id}`),
          {
            role: "switch",
            "aria-checked": enabled,
            "aria-label": `Trigger ${id}`,
            "data-key": "switch",
          },
        ),
      ),
    );
    refill(
      section,
      element("h3", {}, "Triggers"),
      entries.length > 0
        ? element("ul", { class: "stack" }, ...entries)
        : note("There are none yet. /npc help on shows how to make one."),
    );
  };
  onNews("stage", draw);
  onNews("live", () => {
    const { firings, time } = game.live;
    const now = firings.length > 0 ? `${Math.floor(time / 1000)} ${JSON.stringify(firings)}` : "";
    if (now !== drawnFor) {
      drawnFor = now;
      draw();
    }
  });
  return section;
}
