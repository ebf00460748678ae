import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import type { Study } from '../core/game/study';
import { planOf } from '../core/judge/find-plan';
import { isAccepted, Judge, type Judgement } from '../core/judge/judge';
import type { Plan } from '../core/judge/plan';
import { makeRoute, squareWriter } from '../core/notation/squares';
import { gridOf } from '../core/rules/grid';
import { legalMoves, type Move } from '../core/rules/moves';
import type { Entry } from '../core/sets/entry';
import { parseStudyEntry } from '../core/sets/study-entry';
import { finish } from '../core/tasks/task';

const LONGEST_EXERCISE = 400;

/** The moves of a pupil who plays every hint from here on, to their last. It throws unless that solves it. */
export function followHints(study: Study, plan: Plan, start: readonly Move[] = []): Move[] {
  const played = [...start];
  while (played.length < LONGEST_EXERCISE) {
    const hint = finish(new Judge(study, plan, [...played]).hint());
    if (!hint) throw new Error('There is no hint.');
    const judgement = finish(new Judge(study, plan, [...played]).judge(hint));
    if (!isAccepted(judgement)) throw new Error(`The hint is ${judgement.verdict}.`);
    played.push(hint);
    if (judgement.verdict === 'solved') return played;
    played.push(...judgement.sequel);
  }
  throw new Error('The exercise does not end.');
}

export const entryOf = (rules: RulesId, fen: string, more: Partial<Entry> = {}): Entry => ({
  title: '',
  note: '',
  draw: '',
  rules,
  size: RULE_SETS[rules].size,
  fen,
  ...more,
});

interface Exercise {
  readonly study: Study;
  readonly plan: Plan;
  /** The pupil's side, the goal and the solution. */
  readonly asked: string;
  readonly named: (line: readonly Move[]) => string;
  readonly tries: (...names: string[]) => string[];
}

/** A study with its plan, to be tried move by move as players write them. */
export function exercise(rules: RulesId, fen: string, more: Partial<Entry> = {}): Exercise {
  const { study, flaws } = parseStudyEntry(entryOf(rules, fen, more));
  if (flaws[0]) throw new Error(`${flaws[0].problem.text} is ${flaws[0].problem.kind}.`);
  const plan = finish(planOf(study));
  const named = (line: readonly Move[]): string =>
    line.map((move) => makeRoute(move, squareWriter(study.position))).join(' ');

  function judged(...names: string[]): Judgement[] {
    const played: Move[] = [];
    return names.map((name) => {
      const after = [...played];
      const judge = new Judge(study, plan, after);
      const move = legalMoves(gridOf(judge.position)).find((own) => named([own]) === name);
      if (!move) throw new Error(`${name} is not legal.`);
      const judgement = finish(judge.judge(move));
      if (judgement.verdict === 'onward') played.push(move, ...judgement.sequel);
      return judgement;
    });
  }

  /** What is said to each of these moves of the pupil's in turn. */
  const tries = (...names: string[]): string[] =>
    judged(...names).map((judgement) =>
      [
        judgement.verdict,
        'why' in judgement && judgement.why,
        'caveat' in judgement && judgement.caveat,
        'sequel' in judgement && named(judgement.sequel),
      ]
        .filter(Boolean)
        .join(' '),
    );
  const asked = [plan.side, plan.goal?.kind, named([...plan.opening, ...plan.line])]
    .filter(Boolean)
    .join(' ');
  return { study, plan, asked, named, tries };
}
