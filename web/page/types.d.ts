// What the stub sends. docs/dev/hosts.md describes the topics of `inspect`.

type Position = [number, number, number];

interface Npc {
  number: number;
  key: string;
  name: string;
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
  waypoints: { pos: Position; words: string }[];
}

interface Place {
  key: string;
  name: string;
  pos: Position;
  spots: { key: string; pos: Position }[];
}

interface Stage {
  map: string;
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
}

interface ConsoleEvent {
  event: string;
  text?: string;
  kind?: string;
  name?: string | null;
  from?: string;
  npc?: number | null;
  manner?: string;
}

interface Live {
  time: number;
  speed: number;
  terrain: number;
  you: { pos: Position; yaw: number };
  lines: number;
  events: ConsoleEvent[];
  yaws: Record<number, number>;
  stage: {
    revision: number;
    story_revision: number;
    clock: { on: boolean; time: number; speed: number };
    npcs: Figure[];
  };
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
  element: HTMLElement;
}
