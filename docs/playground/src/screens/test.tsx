/** Checking, balance and what-if. */

import { computed, signal } from "@preact/signals";
import { CircleCheck, MessageCircleQuestionMark, Scale, ShieldCheck, Square } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Checked, FirstAct, Rules, Work } from "../api";
import { append, showLine } from "../editor";
import { sizeAmong } from "../match";
import { complain } from "../notices";
import { Python, python, Refusal } from "../python";
import { work } from "../shelf";
import { store, stored } from "../storage";
import { Choice, Code, capitalised, Paper, Stepper } from "./parts";
import { Finding, WithRules } from "./problems";

/** A long job in a worker of its own. Its result is shown only for the rules that it is about. */
class Trial<Result> {
  readonly progress = signal<number | null>(null);
  private readonly last = signal<{ of: Work; result: Result } | null>(null);
  readonly result = computed(() =>
    this.last.value?.of === work.value ? this.last.value.result : null,
  );
  private readonly python = new Python(120_000);

  async run(job: (python: Python, work: Work, tell: (share: number) => void) => Promise<Result>) {
    const of = work.value;
    const tell = (share: number | null) => {
      this.progress.value = share;
    };
    this.last.value = null;
    tell(0);
    try {
      this.last.value = { of, result: await job(this.python, of, tell) };
    } catch (error) {
      complain(error);
    }
    tell(null);
    this.stop(); // A phone has little memory to spare for an idle Python.
  }

  stop = () => this.python.stop();
}

const checking = new Trial<Checked>();
const balancing = new Trial<string>();
const subject = signal<"check" | "balance" | "what-if">("check");
const players = signal(4);
const rounds = signal(500);
const question = signal(stored<string>("what-if"));
const answer = signal<{ of: Work; text: string; refused: boolean } | null>(null);

export function TestScreen() {
  return (
    <div class="sheet">
      <h1 class="unseen">Test</h1>
      <Choice<typeof subject.value>
        label="Test"
        choices={[
          ["check", "Check"],
          ["balance", "Balance"],
          ["what-if", "What if"],
        ]}
        value={subject.value}
        onChange={(value) => {
          subject.value = value;
        }}
      />
      <WithRules>{(rules) => <Subject rules={rules} />}</WithRules>
    </div>
  );
}

function Subject({ rules }: { rules: Rules }) {
  if (subject.value === "check") return <Check />;
  return subject.value === "balance" ? <Balance rules={rules} /> : <WhatIf rules={rules} />;
}

function Runner<T>(props: { trial: Trial<T>; onRun(): void; children: ComponentChildren }) {
  const share = props.trial.progress.value;
  return (
    <div class="row runner">
      <button
        type="button"
        class={share === null ? "primary" : ""}
        onClick={share === null ? props.onRun : props.trial.stop}
      >
        {share === null ? props.children : [<Square key="" />, "Stop"]}
      </button>
      {share !== null && <progress aria-label="Progress" value={share} />}
      {share !== null && <span class="soft">{Math.floor(100 * share)}%</span>}
    </div>
  );
}

function Check() {
  const report = checking.result.value;
  const run = () =>
    checking.run((python, work, tell) => python.ask("trials.check", { work }, tell));
  return (
    <section class="panel stack">
      <h2>Do the rules hold up?</h2>
      <p>
        Bots play thousands of moves, looking for a game that gets stuck, a round that never ends
        and a rule that never does anything.
      </p>
      <Runner trial={checking} onRun={run}>
        <ShieldCheck /> Check the rules
      </Runner>
      <p class="verdict" role="status">
        {report?.ok && <CircleCheck class="good" />}
        {report?.summary}
      </p>
      <ul class="findings">
        {report?.findings.map(({ example, ...fault }, place) => (
          <Finding key={place} fault={fault}>
            {example && <Code text={example} />}
            {example && (
              <button type="button" onClick={() => append(example)}>
                Add this example to my rules
              </button>
            )}
          </Finding>
        ))}
      </ul>
      {report?.firstActs.length ? <FirstActs acts={report.firstActs} /> : null}
    </section>
  );
}

function FirstActs({ acts }: { acts: FirstAct[] }) {
  return (
    <>
      <h3>Is this what you meant?</h3>
      <p>Here is what your cards and rules did, the first time that each acted.</p>
      <ul class="findings" aria-label="What your rules did">
        {acts.map(({ names, line, story, example }, place) => (
          <li key={place} class="finding">
            <div>
              <p>
                <strong>{capitalised(names.join(", "))}</strong>{" "}
                <button type="button" class="link" onClick={() => showLine(line)}>
                  Line {line}
                </button>
              </p>
              <p class="hint">{story.join("\n")}</p>
              {example && (
                <button type="button" onClick={() => append(example)}>
                  Keep it as an example
                </button>
              )}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

function Balance({ rules }: { rules: Rules }) {
  const size = sizeAmong(rules.players, { names: [], size: players.value });
  const [fewest = size, next = size + 1] = rules.players;
  const run = () =>
    balancing.run((python, work, tell) =>
      python.ask("trials.balance", { work, players: size, rounds: rounds.value }, tell),
    );
  return (
    <>
      <section class="panel stack">
        <h2>Is it fair, and how long does it take?</h2>
        <p>Bots play the same deals with your rules and without them, and the two are compared.</p>
        <div class="row">
          <span>Players</span>
          <Stepper
            label="players"
            value={size}
            lowest={fewest}
            highest={rules.players.at(-1)}
            by={next - fewest}
            onChange={(value) => {
              players.value = value;
            }}
          />
        </div>
        <div class="row">
          <span>Rounds</span>
          <Choice
            label="Rounds"
            choices={[100, 500, 5000].map((count) => [count, count.toLocaleString("en")])}
            value={rounds.value}
            onChange={(value) => {
              rounds.value = value;
            }}
          />
        </div>
        <Runner trial={balancing} onRun={run}>
          <Scale /> Measure the balance
        </Runner>
      </section>
      {balancing.result.value && <Paper title="Balance report" html={balancing.result.value} />}
    </>
  );
}

function WhatIf({ rules }: { rules: Rules }) {
  const text = question.value ?? rules.position;
  const told = answer.value?.of === work.value ? answer.value : null;
  async function ask(event: Event) {
    event.preventDefault();
    const of = work.value;
    answer.value = { of, text: "Playing it out…", refused: false };
    try {
      const said = await python.ask("paper.what_if", { work: of, text });
      answer.value = { of, text: said, refused: false };
    } catch (error) {
      if (error instanceof Refusal) answer.value = { of, text: error.message, refused: true };
      else answer.value = { of, text: (error as Error).message, refused: false };
    }
  }
  return (
    <form class="panel stack" onSubmit={ask}>
      <h2>Settle an argument</h2>
      <label for="position">Say where the cards are, and then the moves, one to a line.</label>
      <textarea
        id="position"
        rows={7}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => {
          question.value = event.currentTarget.value;
          store("what-if", question.value || null);
        }}
      />
      <div class="row">
        <button type="submit" class="primary">
          <MessageCircleQuestionMark /> What happens?
        </button>
      </div>
      <output class={told?.refused ? "answer refused" : "answer"}>{told?.text}</output>
    </form>
  );
}
