// What may come next in a command, by the plugin's own table of commands.
import { game } from "./game.js";
import { dayWord, weekdays } from "./words.js";

/** The stage's names that fit a placeholder such as `<npc>`. @param {string} label @param {string} before */
function namesFor(label, before) {
  const { npcs, places, routes, dayparts, emotes } = game.stage;
  const keys = npcs.map((npc) => npc.key || String(npc.number));
  if (label === "<npc>") {
    return keys;
  }
  if (label === "<who>") {
    return [...keys, ...npcs.flatMap((npc) => npc.groups), "all"];
  }
  if (label === "<where>") {
    return [...keys, ...places.map((place) => place.key), "at", "here", "me"];
  }
  if (label === "<key>" || label === "<place>") {
    return places.map((place) => place.key);
  }
  if (label === "<id>" && ["route", "patrol"].includes(before)) {
    return routes.map((route) => route.name || String(route.id));
  }
  if (label === "<script>") {
    return game.stage.scripts.map((script) => script.name);
  }
  if (label === "<p>" || label === "<profile>") {
    return npcs.flatMap((npc) => npc.profiles);
  }
  if (label.startsWith("<daypart")) {
    return dayparts.map((daypart) => daypart.name);
  }
  if (label === "<weekday>" || label === "<days>") {
    return weekdays.map((_, day) => dayWord(day));
  }
  return label === "<emote>" || before === "emote" ? emotes : [];
}

/** A usage as its parts, each with its alternatives. @param {string} usage */
function partsOf(usage) {
  const parts = usage.replace(" [options]", "").match(/(?:<[^>]*>|\S)+/g) ?? [];
  return parts.map((part) => part.replace(/[[\]"]/g, "").match(/(?:<[^>]*>|[^|])+/g) ?? []);
}

/** @param {string[]} part @param {string} before */
function wordsFor(part, before) {
  return part.flatMap((choice) => (choice.startsWith("<") ? namesFor(choice, before) : [choice]));
}

/** @param {Command} command @param {string[]} typed The whole words so far. */
function followersIn(command, typed) {
  const parts = partsOf(command.usage);
  const last = typed.at(-1) ?? "";
  const fits = (/** @type {string[]} */ part, /** @type {number} */ index) =>
    index >= typed.length ||
    part.some((choice) => choice.startsWith("<") || choice === typed[index]);
  if (!parts.every(fits)) {
    return [];
  }
  if (typed.length < parts.length) {
    return wordsFor(parts[typed.length], last);
  }
  /** @type {string[][]} */
  let awaited = [];
  for (const word of typed.slice(parts.length)) {
    const option = command.options.find(({ name }) => name === word);
    awaited = (awaited.length > 0 ? awaited : partsOf(option?.usage ?? "")).slice(1);
  }
  return awaited.length > 0 ? wordsFor(awaited[0], last) : command.options.map(({ name }) => name);
}

/**
 * The words that could finish the last one of `line`.
 * @param {Command[]} commands @param {string} line
 */
export function complete(commands, line) {
  const typed = [...(line.toLowerCase().match(/"[^"]*"?|\S+/g) ?? [])];
  const begun = /\S$/.test(line) ? (typed.pop() ?? "") : "";
  const words = commands.flatMap((command) => followersIn(command, typed));
  return { begun, words: [...new Set(words)].filter((word) => word.startsWith(begun)).sort() };
}
