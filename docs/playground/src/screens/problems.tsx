/** What is wrong with the rules, each thing with its fixes. */

import { CircleAlert, Info, TriangleAlert, Wand } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { analyse, analysis, changeNow, failure, isCurrent, MOST_SHOWN } from "../analysis";
import type { Fault, Rules } from "../api";
import { showLine, unfinishedLine } from "../editor";
import { capitalised, counted, Waiting } from "./parts";

const ICONS = { error: CircleAlert, warning: TriangleAlert, note: Info };

export function Finding({ fault, children }: { fault: Fault; children?: ComponentChildren }) {
  const { severity, message, hint, line } = fault;
  const Icon = ICONS[severity];
  return (
    <li class={`finding ${severity}`}>
      <Icon role="img" aria-label={severity} />
      <div>
        <p>
          <strong>{capitalised(message)}</strong>{" "}
          {line && (
            <button type="button" class="link" onClick={() => showLine(line)}>
              Line {line}
            </button>
          )}
        </p>
        {hint && <p class="hint">{hint}</p>}
        {children}
      </div>
    </li>
  );
}

/** `reword` is for a reader who has not seen the text, and so knows no lines or names of files. */
export function Problems({ reword }: { reword?(text: string): string }) {
  const say = reword ?? String;
  const { problems = [], help = [] } = analysis.value ?? {};
  if (failure.value) {
    return (
      <ul class="findings">
        <Finding fault={{ severity: "error", message: failure.value, hint: null, line: null }}>
          <button type="button" onClick={analyse}>
            Try again
          </button>
        </Finding>
      </ul>
    );
  }
  if (problems.every(({ line }) => line === unfinishedLine.value)) return null;
  return (
    <ul class="findings" aria-label="Problems" aria-busy={!isCurrent.value}>
      {problems.slice(0, MOST_SHOWN).map((problem, index) => {
        const { mends = [], advice = [] } = help[index] ?? {};
        if (problem.line === unfinishedLine.value) return null;
        const fault = {
          severity: problem.severity,
          message: say(problem.message),
          hint: mends.length ? null : problem.hint,
          line: reword && mends.length ? null : problem.line,
        };
        return (
          <Finding key={index} fault={fault}>
            {advice.length > 0 && <p class="hint">{advice.join("\n")}</p>}
            <div class="mends">
              {mends.map(({ title, meaning, text }) => (
                <button
                  key={text}
                  type="button"
                  class="mend"
                  onClick={() => isCurrent.value && changeNow({ text })}
                >
                  <Wand />
                  <span>
                    {say(title)}
                    <small>{say(meaning)}</small>
                  </span>
                </button>
              ))}
            </div>
          </Finding>
        );
      })}
      {problems.length > MOST_SHOWN && (
        <li class="soft">And {counted(problems.length - MOST_SHOWN, "more problem")}.</li>
      )}
    </ul>
  );
}

/** For a screen that needs rules that load. */
export function WithRules({ children }: { children(rules: Rules): ComponentChildren }) {
  const rules = analysis.value?.rules;
  if (!isCurrent.value && !failure.value) return <Waiting>Getting the cards out…</Waiting>;
  if (rules && !failure.value) return children(rules);
  return (
    <section class="panel narrow">
      <h2>First, mend the rules</h2>
      <Problems />
    </section>
  );
}
