// The shapes that Python sends. See scenes/ for what they mean.
type Viewer = number | "all" | "onlooker";
type Say = (key: string, values?: Record<string, unknown>) => string;

interface Facts {
  round: number;
  dealer: number | null;
  turn: number | null;
  bonus: boolean;
  direction: number;
  beat: number | null;
  draw: number;
  washed: number;
  pen: number;
  pigs: number[];
  out: number[];
  won: [pigs: number, why: number][] | null;
  winners: number[];
}

interface Scene {
  seq: number;
  kind: string;
  text: number;
  facts?: Partial<Facts>;
  shifts?: [id: number, zone: string, face: number, slot?: number][];
  playable?: number[];
  seat?: number;
  stop?: boolean;
  story?: number;
  why?: [text: number, lesson: string];
  record?: [kind: string, text: number];
}

interface ReelPart {
  since: [scenes: number, texts: number];
  scenes: Scene[];
  texts: string[][];
}

interface Reel extends ReelPart {
  viewer: Viewer;
  players: string[];
  colours: string[];
  title: string | null;
  date: string;
  source: string | null;
}

interface Card {
  id: number;
  face: number;
  slot: number;
}

/** A scene with everything before it applied. `deal` tells one shuffle's ids from the next. */
interface Frame {
  scene: Scene;
  facts: Facts;
  zones: Record<string, Card[]>;
  deal: number;
}

interface Note {
  on: number;
  author: string;
  text: string;
}

interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** What a component needs from its surroundings: a notebook widget or a saved page. */
interface Host {
  // deno-lint-ignore no-explicit-any
  get(name: string): any;
  set(name: string, value: unknown): void;
  on(name: string, listener: () => void): void;
  /** Ask Python. A saved page cannot. Gives null if it was refused. */
  ask?(request: object, buffers?: ArrayBuffer[]): Promise<{ buffers: DataView[] } | null>;
}

// See course/ for these.
type Translated<T> = Record<string, T>;

interface Exercise {
  kind: "move" | "find" | "choice" | "pigs";
  reel: Reel;
  seat: number;
  verdicts: Record<string, { text: string; right?: boolean; outcome?: number }>;
  outcomes?: ReelPart[];
  choices?: string[];
  choosing?: boolean;
  marked?: number[];
  ask: string;
  hint?: string;
}

interface Lesson {
  id: string;
  title: string;
  short: boolean;
  reels: Reel[];
  steps: { reel: number; seq: number; text: string; marked: number[]; heaps: string[] }[];
  exercises: Exercise[];
}

// See coach/results.py and web/review_page.py for these.
interface Decision {
  seq: number;
  seat: number;
  loss: number;
  error: number;
  verdict: string;
  reason: string[];
  moves: [name: string[], value: number, error: number, takes: number, played: boolean][];
}

interface Review {
  decisions: Decision[];
  left_out: number;
  outlook: [seq: number, round: number, pigs: number[]][];
  turning: [index: number, seat: number][];
  splits: Record<string, number>[];
}
