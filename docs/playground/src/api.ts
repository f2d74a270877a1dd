/** What the worker can be asked, and what it answers. `backend/` is the other side. */

export interface Work {
  game: string;
  text: string;
}

export interface Fault {
  severity: "error" | "warning" | "note";
  message: string;
  hint: string | null;
  line: number | null;
}

export interface Problem extends Fault {
  line: number;
  from: number;
  to: number;
}

/** `text` is the whole file afterwards. */
export interface Mend {
  title: string;
  meaning: string;
  text: string;
}

/** With no mends, `advice` may point to what comes nearest. */
export interface Help {
  mends: Mend[];
  advice: string[];
}

export interface Option {
  name: string;
  value: number | boolean;
  lowest: number | null;
  highest: number | null;
  from: string | null;
}

export interface Preview {
  title: string;
  line: number;
  english: string | null;
  pictures: string[];
  cards: string[];
}

export interface Rules {
  name: string;
  players: number[];
  readsAges: boolean;
  builtIn: string[];
  options: Option[];
  previews: Preview[];
  /** The lines of a what-if to start from. */
  position: string;
}

export interface Analysis {
  problems: Problem[];
  uses: string[];
  isGame: boolean;
  rules: Rules | null;
}

export interface Source {
  file: string;
  line: number;
  text: string;
  own: boolean;
}

export interface Explanation {
  line: number;
  english: string | null;
  declared: Source | null;
}

export interface Seat {
  seat: number;
  name: string;
  size: number;
  score: number;
  active: boolean;
  notes: string[];
}

export interface Pile {
  name: string;
  size: number;
  top: string | null;
  notes: string[];
  move: string | null;
}

export interface Told {
  kind: string;
  step: number;
  text: string;
  rule: string;
  file: string;
  line: number;
}

/** Cards are given by name, and `pictures` has the picture for each. */
export interface Scene {
  step: number;
  round: number;
  viewer: number | null;
  toMove: number | null;
  winners: number[];
  clockwise: boolean;
  colour: { name: string; picture: string } | null;
  owed: number;
  notes: string[];
  seats: Seat[];
  piles: Pile[];
  seen: { label: string; cards: string[] }[];
  question: string | null;
  /** A move that is not legal is tried all the same, for the refusal to say why. */
  hand: { card: string; back: string | null; move: string; legal: boolean }[];
  buttons: {
    move: string;
    label: string;
    card: string | null;
    picture: string | null;
    urged: boolean;
  }[];
  reports: { seat: number; move: string; label: string }[];
  chances: string[] | null;
  botMayMove: boolean;
  log: Told[];
  pictures: Record<string, string>;
}

export interface FirstAct {
  names: string[];
  line: number;
  story: string[];
  example: string | null;
}

export interface Checked {
  ok: boolean;
  summary: string;
  findings: (Fault & { example: string | null })[];
  firstActs: FirstAct[];
}

interface On {
  work: Work;
}

export interface Requests {
  "writing.analyse": (request: On) => Analysis;
  "writing.help_with": (request: On & { problem: number }) => Help;
  "writing.complete": (
    request: On & { at: number },
  ) => { text: string; sort: string; from: number; to: number }[];
  "writing.explain": (request: On & { at: number }) => Explanation;
  "writing.tidy": (request: On) => string;
  "writing.tick": (request: On & { name: string; on: boolean }) => string;
  "writing.set_option": (request: On & { name: string; value: number | boolean }) => string;
  "writing.read": (request: { data: number[]; name: string }) => string;
  "phrasebook.warm_up": (request: object) => null;
  "phrasebook.search": (request: { words: string }) => string[];
  "table.deal": (
    request: On & { names: string[]; cards: string[]; ages: (number | null)[] },
  ) => string;
  "table.join": (request: { save: string; name: string }) => string;
  "table.look": (request: { save: string; viewer: number | null; people: number[] }) => Scene;
  "table.move": (request: {
    save: string;
    seat: number;
    move: string;
    reported: boolean;
  }) => string;
  "table.let_a_bot_move": (request: { save: string; people: number[] }) => string;
  "table.source": (request: { save: string; file: string; line: number }) => Source;
  "paper.book": (request: On & { handout: boolean; changes: boolean }) => string;
  "paper.what_if": (request: On & { text: string }) => string;
  "trials.check": (request: On) => Checked;
  "trials.balance": (request: On & { players: number; rounds: number }) => string;
}

export type Reply =
  | { ready: true }
  | { progress: number }
  | { value: unknown }
  | { refusal: string }
  | { crash: string };

export interface Bundled {
  name: string;
  title: string;
  about: string;
  pictures: string[];
}

interface Catalogue {
  games: [Bundled, ...Bundled[]];
  houseRules: Bundled[];
  examples: { title: string; about: string; text: string }[];
  highlighting: Record<string, [pattern: string, token: string, state?: string][]>;
}

declare const CATALOGUE: Catalogue;

/** Written into the bundle by `build.mjs`, so that there is something to choose from at once. */
export const catalogue = CATALOGUE;
