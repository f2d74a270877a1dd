/** What the library makes of the open work, asked afresh at each pause. */

import { computed, effect, signal } from "@preact/signals";
import type { Analysis, Help, Rules, Work } from "./api";
import { complain } from "./notices";
import { python, Stopped } from "./python";
import { change, work, workId } from "./shelf";

const PAUSE = 300;
/** The page shows so many problems, each with its fixes. */
export const MOST_SHOWN = 12;

/** `help` is by problem, and comes in after the rest. */
export const analysis = signal<(Analysis & { of: Work; help: Help[] }) | null>(null);
export const isCurrent = computed(() => analysis.value?.of === work.value);
/** The last rules that loaded, so that a half-typed line does not empty the page. */
export const rules = signal<Rules | null>(null);
/** Why there is no analysis of this work. */
export const failure = signal<string | null>(null);

let timer: number | undefined;
let asked: Work | undefined;

export async function analyse() {
  clearTimeout(timer);
  const of = work.peek();
  asked = of;
  failure.value = null;
  try {
    const found = await python.ask("writing.analyse", { work: of });
    if (work.peek() !== of) return;
    rules.value = found.rules ?? rules.peek();
    analysis.value = { ...found, of, help: [] };
    helpWith(found, of).catch(complain);
  } catch (error) {
    if (work.peek() === of && !(error instanceof Stopped)) failure.value = (error as Error).message;
  }
}

async function helpWith(found: Analysis, of: Work) {
  const help: Help[] = [];
  while (help.length < Math.min(found.problems.length, MOST_SHOWN) && work.peek() === of) {
    help.push(await python.ask("writing.help_with", { work: of, problem: help.length }));
    if (work.peek() === of) analysis.value = { ...found, of, help: [...help] };
  }
}

/** A change that is not typing, so there is no pause to wait for. */
export function changeNow(parts: Partial<Work>) {
  change(parts);
  return analyse();
}

let rewriting = Promise.resolve();

/** Has Python change the text. One at a time, and again if the author has typed meanwhile. */
export function rewrite(how: (work: Work) => Promise<string>) {
  const id = workId.peek();
  rewriting = rewriting
    .then(async () => {
      while (workId.peek() === id) {
        const before = work.peek();
        const text = await how(before);
        if (work.peek() === before) return changeNow({ text });
      }
    })
    .catch(complain);
  return rewriting;
}

workId.subscribe(() => {
  analysis.value = rules.value = null;
  analyse();
});

effect(() => {
  clearTimeout(timer);
  if (work.value !== asked) timer = window.setTimeout(analyse, PAUSE);
});
