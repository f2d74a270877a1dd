/** Sitting down, and all that stands round the table. */

import { signal, useSignal } from "@preact/signals";
import { Play, Plus, RotateCcw, X } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { analysis, isCurrent } from "../analysis";
import { catalogue, type Rules, type Scene, type Told } from "../api";
import {
  comeBack,
  deal,
  join,
  leaveTable,
  match,
  refusal,
  scene,
  seating,
  showRule,
  sizeAmong,
} from "../match";
import { gameOf, isSame, titleOf, work } from "../shelf";
import { Dialog, Fan, Stepper, Waiting } from "./parts";
import { WithRules } from "./problems";
import { Table } from "./table";

/** A link's rules are dealt without asking. */
export const dealsAtOnce = signal(false);

export function PlayScreen() {
  if (!match.value) {
    return (
      <>
        <h1 class="unseen">Play</h1>
        <WithRules>{(rules) => <Seats rules={rules} />}</WithRules>
      </>
    );
  }
  if (scene.value) return <AtTheTable scene={scene.value} />;
  if (!refusal.value) return <Waiting>Getting the cards out…</Waiting>;
  return (
    <section class="panel narrow">
      <h1>The game could not be opened</h1>
      <p>{refusal}</p>
      <div class="actions">
        <button type="button" class="primary" onClick={comeBack}>
          Try again
        </button>
        <button type="button" onClick={leaveTable}>
          New game
        </button>
      </div>
    </section>
  );
}

function Seats({ rules }: { rules: Rules }) {
  useEffect(() => {
    if (dealsAtOnce.value) deal(rules.players);
    dealsAtOnce.value = false;
  }, [rules]);
  return (
    <section class="panel narrow seats">
      <Fan pictures={(gameOf(work.value) ?? catalogue.games[0]).pictures} />
      <h2>Who’s playing {rules.name}?</h2>
      <SeatsForm rules={rules} />
    </section>
  );
}

function SeatsForm({ rules, onDealt }: { rules: Rules; onDealt?(): void }) {
  const { players, readsAges } = rules;
  const size = sizeAmong(players, seating.value);
  const names = seating.value.names.slice(0, size);
  const [fewest = size, next = size + 1] = players;
  const most = players.at(-1) ?? size;
  const given = names.map((_, place) => seating.value.ages?.[place] ?? null);
  const seat = (names: string[], size: number, ages = given) => {
    seating.value = { names, size, ages };
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        deal(players).then(onDealt);
      }}
    >
      {names.map((name, place) => (
        <div key={place} class="row">
          <input
            type="text"
            maxLength={24}
            aria-label={`Name of player ${place + 1}`}
            placeholder={`Player ${place + 1}`}
            value={name}
            onInput={(event) => seat(names.with(place, event.currentTarget.value), size)}
          />
          {readsAges && (
            <input
              type="number"
              class="age"
              min={1}
              max={120}
              aria-label={`Age of player ${place + 1}`}
              placeholder="Age"
              value={given[place] ?? ""}
              onInput={({ currentTarget }) =>
                seat(names, size, given.with(place, currentTarget.valueAsNumber || null))
              }
            />
          )}
          {names.length > 1 && (
            <button
              type="button"
              class="icon"
              aria-label={`Remove player ${place + 1}`}
              onClick={() => seat(names.toSpliced(place, 1), size - 1, given.toSpliced(place, 1))}
            >
              <X />
            </button>
          )}
        </div>
      ))}
      <button
        type="button"
        disabled={names.length >= most}
        onClick={() => seat([...names, ""], size)}
      >
        <Plus /> Add a person
      </button>
      {names.length > 1 && (
        <p class="soft">Pass this device round. Hands are hidden between turns.</p>
      )}
      <div class="row">
        <span>Bots</span>
        <Stepper
          label="bots"
          value={size - names.length}
          lowest={Math.max(0, fewest - names.length)}
          highest={most - names.length}
          by={next - fewest}
          onChange={(bots) => seat(names, names.length + bots)}
        />
      </div>
      <button type="submit" class="primary">
        <Play /> Deal
      </button>
    </form>
  );
}

function Latecomer({ onJoined }: { onJoined(): void }) {
  const name = useSignal("");
  return (
    <form
      class="row latecomer"
      onSubmit={(event) => {
        event.preventDefault();
        join(name.value.trim());
        onJoined();
      }}
    >
      <input
        type="text"
        required
        maxLength={24}
        aria-label="Name of the latecomer"
        placeholder="A latecomer"
        onInput={(event) => {
          name.value = event.currentTarget.value;
        }}
      />
      <button type="submit">Join this game</button>
    </form>
  );
}

function AtTheTable({ scene }: { scene: Scene }) {
  const isSeating = useSignal(false);
  const close = () => {
    isSeating.value = false;
  };
  const dealt = match.value?.work ?? work.value;
  const rules = isCurrent.value ? analysis.value?.rules : null;
  return (
    <div class="play">
      <header>
        <h1>
          {titleOf(dealt)} <small>Round {scene.round}</small>
        </h1>
        <a class="button quiet" href="#write">
          Change these rules
        </a>
        <button
          type="button"
          class="quiet"
          onClick={() => {
            isSeating.value = true;
          }}
        >
          New game
        </button>
      </header>
      {rules && !isSame(dealt, work.value) && (
        <p class="changed">
          The rules have changed since this deal.
          <button type="button" onClick={() => deal(rules.players)}>
            <RotateCcw /> Deal with the new rules
          </button>
        </p>
      )}
      <Table scene={scene} onAgain={() => (rules ? deal(rules.players) : leaveTable())} />
      <Log log={scene.log} />
      {isSeating.value && (
        <Dialog title="Who’s playing?" onClose={close}>
          <WithRules>{(rules) => <SeatsForm rules={rules} onDealt={close} />}</WithRules>
          {scene.winners.length === 0 && <Latecomer onJoined={close} />}
        </Dialog>
      )}
    </div>
  );
}

function Log({ log }: { log: Told[] }) {
  const steps = [...new Set(log.map(({ step }) => step))].reverse();
  return (
    <section class="panel log" aria-labelledby="log">
      <h2 id="log">What happened</h2>
      <p class="soft">Latest first. Pick a line for its rule.</p>
      <ol>
        {steps.map((step) => (
          <li key={step}>
            {log
              .filter((told) => told.step === step)
              .map((told, place) => (
                <button
                  key={place}
                  type="button"
                  class="bare"
                  disabled={!told.file}
                  onClick={() => showRule(told)}
                >
                  {told.text} {!told.text.includes(told.rule) && <small>{told.rule}</small>}
                </button>
              ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
