// What the server sends. docs/dev/hosts.md describes the topics of `inspect`.

type Position = [number, number, number];

interface Npc {
  number: number;
  key: string;
  name: string;
  model: string;
  pose: string;
  follows_routine: boolean;
  route: number | null;
  groups: string[];
  rules: number;
  profiles: string[];
  profile: string;
}

interface Route {
  id: number;
  name: string;
  mode: string;
  waypoints: Waypoint[];
}

interface Waypoint {
  /** It stays the same while its number changes. */
  id: number;
  pos: Position;
  dwell: string;
  emote: string;
  say: string;
  words: string;
}

interface Script {
  name: string;
  steps: number;
  repeats: boolean;
  picks: boolean;
}

interface Step {
  words: string;
  /** It leads to a position, or to the place, NPC or player of that name. */
  walk: { who: string[]; to: Position | string | null } | null;
}

interface Place {
  key: string;
  name: string;
  pos: Position;
  radius: number;
  spots: { key: string; pos: Position }[];
}

interface Stage {
  map: string;
  /** The scenes that it was loaded from, or has been saved as. */
  titles: string[];
  npc_count: number;
  scripts: Script[];
  triggers: { id: number; words: string; enabled: boolean }[];
  npcs: Npc[];
  routes: Route[];
  places: Place[];
  dayparts: { name: string; start: number }[];
  emotes: string[];
}

interface Figure {
  number: number;
  pos: Position;
  state: "present" | "distant" | "stalled" | "away";
  place: string;
  yaw?: number;
  /** The one that it holds. */
  emote?: string;
  order?: "goto" | "surround" | "face" | "follow" | "stop" | "vanish";
  goal?: Position;
}

interface Player {
  id: number;
  slot?: number;
  name: string;
  pos: Position;
  yaw: number;
  spectator: boolean;
}

interface LogEvent {
  event: "input" | "reply" | "speech" | "emote" | "heard" | "gap";
  text?: string;
  kind?: string;
  /** The rest, only in what is said and mimed. */
  serial?: number;
  map?: string;
  time?: number;
  name?: string;
  npc?: number;
  player?: number | null;
  manner?: string;
}

interface Live {
  revision: number;
  time: number;
  speed: number;
  clock: { on: boolean; time: number; speed: number };
  npcs: Record<number, Figure>;
  players: Player[];
  runs: { script: string; step: number; paused: boolean }[];
  firings: { trigger: number; count: number; time: number }[];
}

/**
 * The page first sends `{code or token, page, seen}`. Then it sends `{id, topic}`, `{id, footing}`,
 * `{id, lines, revision?}`, and `{}` to show that it is there.
 */
interface ServerMessage {
  /** Why it is closed for good. */
  refused?: string;
  token?: string;
  /** `last` is the answer to the last edit that the server has had from this page. */
  welcome?: { you: number; rehearsal: boolean; last?: { id: number; value: boolean } };
  /** With the welcome all of it, and from then on a merge patch. */
  live?: Partial<Live>;
  stage?: Stage;
  plan?: Plan;
  events?: LogEvent[];
  seen?: number;
  answers?: { id: number; value: any }[];
}

interface Plan {
  /** Each corner ends with 1 if the floor ends at the side that follows it. */
  floors: [number, number, number, number][][];
  walls: [number, number, number, number][];
}

interface Command {
  usage: string;
  options: { name: string; usage: string }[];
}

/** A rule's options by name, each with its words. */
type Options = Record<string, string | undefined>;

interface Rule {
  id: string;
  advanced: boolean;
  words: string;
  options: Options;
}

/** A part of a cell, and where the clock alone sends the NPC in it. */
interface Stretch {
  from: number;
  /** Null leaves it to the fallback. */
  rule: string | null;
  /** The fallback carries that rule on. */
  held: boolean;
}

interface Cell {
  /** The one that painting changes. */
  rule: string | null;
  stretches: Stretch[];
  advanced: string[];
  moves: number[];
  conflict: boolean;
}

interface Week {
  npc: number;
  profile: string;
  follows_routine: boolean;
  fallback: { kind: string; place: string };
  rules: Rule[];
  moves: { quest: string; step: string; place: string }[];
  flags: string[];
  /** By daypart and weekday. Null without rules and quest moves. */
  cells: Cell[][] | null;
}

/** Some cells of a week. */
interface Times {
  dayparts: number[];
  days: number[];
}

interface View {
  title: string;
  /** Two views may share one. */
  element: HTMLElement;
  onShow: () => void;
}
