/** The game at the table: who holds the device, and when the bots may move. */

import { batch, computed, effect, signal } from "@preact/signals";
import type { Scene, Told, Work } from "./api";
import { complain, source } from "./notices";
import { python, Refusal } from "./python";
import { work, workId } from "./shelf";
import { step } from "./steps";
import { store, stored } from "./storage";

const BOT_PACE = 900;
const BOT_NAMES = ["Bolt", "Cog", "Dot", "Echo", "Fizz", "Gizmo", "Hex", "Jinx", "Kilo", "Lux"];

/** The people sit first, and bots fill the table. */
export interface Seating {
  names: string[];
  ages?: (number | null)[];
  size: number;
}

interface Match {
  work: Work;
  save: string;
  people: number[];
}

export const seating = signal(stored<Seating>("seating") ?? { names: [""], size: 3 });
export const match = signal<Match | null>(null);
export const scene = signal<Scene | null>(null);
/** Why the last move was not made. */
export const refusal = signal<string | null>(null);
/** The bots wait while a person has a new chance to move out of turn. */
export const isWaiting = signal(false);
/** How the last round ended, until it has been read. */
export const interval = signal<Told[] | null>(null);
export const isShared = computed(() => (match.value?.people.length ?? 0) > 1);
export const isCuttingIn = computed(
  () => isShared.value && ![null, scene.value?.toMove].includes(scene.value?.viewer),
);

const botsHavePassed = signal(false);
let chances: string[] = [];
let queue = Promise.resolve();

/** One thing at a time happens at the table, each to the game as it then stands. */
function inTurn(deed: (now: Match) => Promise<void>) {
  queue = queue
    .then(() => (match.peek() ? deed(match.peek() as Match) : undefined))
    .catch((error) => {
      if (error instanceof Refusal || !scene.peek()) refusal.value = error.message;
      else complain(error);
    });
}

const look = ({ save, people }: Match, viewer: number | null) =>
  python.ask("table.look", { save, viewer, people });

/** Round one device, a hand stays on show only while the game waits for its player. */
async function arrive(before: Match, save: string) {
  const now = { ...before, save };
  const last = scene.peek();
  let next = await look(now, isShared.peek() ? (last?.viewer ?? null) : 0);
  if (isShared.peek() && ![null, next.toMove].includes(next.viewer)) next = await look(now, null);
  if (match.peek() !== before) return;
  const news = next.log.filter((told) => told.step === last?.step);
  batch(() => {
    match.value = now;
    scene.value = next;
    refusal.value = null;
    botsHavePassed.value = false;
    isWaiting.value = next.botMayMove && !!next.chances?.some((each) => !chances.includes(each));
    if (last && next.round > last.round) {
      interval.value = news.filter(({ kind }) => ["round over", "score"].includes(kind));
    }
  });
  chances = next.chances ?? chances;
  store(`table:${workId.peek()}`, now);
}

function sitDown(at: Match | null) {
  batch(() => {
    match.value = at;
    scene.value = refusal.value = interval.value = null;
  });
  chances = [];
  inTurn((now) => arrive(now, now.save));
}

export function comeBack() {
  sitDown(stored<Match>(`table:${workId.peek()}`));
}

export function leaveTable() {
  sitDown(null);
  store(`table:${workId.peek()}`, null);
}

/** The nearest size that the rules allow. */
export function sizeAmong(allowed: number[], { names, size }: Seating) {
  const wanted = Math.max(size, names.length);
  return allowed.find((count) => count >= wanted) ?? allowed.at(-1) ?? wanted;
}

/** With `cards`, the first person is dealt one of them. */
export async function deal(allowed: number[], cards: string[] = []) {
  const [id, rules, size] = [workId.peek(), work.peek(), sizeAmong(allowed, seating.peek())];
  const people = seating.peek().names.slice(0, size);
  const names = people.map((name, seat) => name.trim() || `Player ${seat + 1}`);
  for (let n = 0; names.length < size; n++) {
    const name = BOT_NAMES[n] ?? `Bot ${n + 1}`;
    if (!names.some((each) => each.toLowerCase() === name.toLowerCase())) names.push(name);
  }
  const given = seating.peek().ages?.slice(0, people.length);
  const ages = names.map((_, seat) => given?.[seat] ?? null);
  try {
    const save = await python.ask("table.deal", { work: rules, names, cards, ages });
    if (workId.peek() === id) sitDown({ work: rules, save, people: [...people.keys()] });
  } catch (error) {
    complain(error);
  }
}

/** A latecomer takes the next seat, and shares the device. */
export function join(name: string) {
  inTurn(async (now) => {
    const save = await python.ask("table.join", { save: now.save, name });
    sitDown({ ...now, save, people: [...now.people, scene.peek()?.seats.length ?? 0] });
  });
}

export function makeMove(seat: number, move: string, reported = false) {
  const seen = scene.peek()?.step;
  inTurn(async (now) => {
    if (scene.peek()?.step !== seen) return; // A second tap, or a bot was quicker.
    await arrive(now, await python.ask("table.move", { save: now.save, seat, move, reported }));
  });
}

export function showHand(viewer: number | null) {
  inTurn(async (now) => {
    scene.value = await look(now, viewer);
    refusal.value = null;
  });
}

export function showRule({ file, line }: { file: string; line: number }) {
  inTurn(async ({ save }) => {
    source.value = await python.ask("table.source", { save, file, line });
  });
}

function letABotMove() {
  inTurn(async (now) => {
    try {
      const save = await python.ask("table.let_a_bot_move", { save: now.save, people: now.people });
      if (save === now.save) botsHavePassed.value = true;
      else await arrive(now, save);
    } catch (error) {
      isWaiting.value = true; // "Carry on" tries again.
      throw error;
    }
  });
}

workId.subscribe(comeBack);
seating.subscribe((now) => store("seating", now));

effect(() => {
  const isHeld = isWaiting.value || isCuttingIn.value || interval.value || source.value;
  if (scene.value?.botMayMove && step.value === "play" && !isHeld && !botsHavePassed.value) {
    // A bot that could cut in on a person gives them a head start.
    const isPersonNext = match.value?.people.includes(scene.value.toMove ?? -1);
    const timer = setTimeout(letABotMove, isPersonNext ? 2.5 * BOT_PACE : BOT_PACE);
    return () => clearTimeout(timer);
  }
});
