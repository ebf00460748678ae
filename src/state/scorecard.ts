import * as v from 'valibot';
import type { ScoreEvent } from '../core/judge/session';

export const ScorecardSchema = v.object({
  solved: v.boolean(),
  mistakes: v.number(),
  hints: v.number(),
  /** What is handed in. */
  steps: v.optional(v.array(v.string()), []),
  /** It was solved when no moves were kept, so a teacher's copy has nothing to judge. */
  lacksMoves: v.optional(v.boolean(), false),
});

/** How one exercise went. */
export type Scorecard = v.InferOutput<typeof ScorecardSchema>;

export type Scores = Readonly<Record<string, Scorecard>>;

export const UNTRIED: Scorecard = {
  solved: false,
  mistakes: 0,
  hints: 0,
  steps: [],
  lacksMoves: false,
};

/** A pupil who taps every square must not fill the storage. The solution is always kept. */
const MOST_STEPS = 100;

const isClosed = ({ solved, lacksMoves }: Scorecard): boolean => solved && !lacksMoves;

/** A solved exercise may be played with freely. */
export function scoreAfter(old: Scorecard, { kind, step }: ScoreEvent): Scorecard {
  const isKnown = old.steps.includes(step);
  if (isClosed(old) || (isKnown && kind !== 'solved')) return old;
  return {
    solved: old.solved || kind === 'solved',
    mistakes: old.mistakes + Number(kind === 'mistake' && !old.solved),
    hints: old.hints + Number(kind === 'hint' && !old.solved),
    steps: kind === 'solved' || old.steps.length < MOST_STEPS ? [...old.steps, step] : old.steps,
    lacksMoves: old.lacksMoves && kind !== 'solved',
  };
}

const joinCards = (first: Scorecard, second: Scorecard): Scorecard =>
  isClosed(first)
    ? first
    : {
        solved: first.solved || second.solved,
        mistakes: first.mistakes + second.mistakes,
        hints: first.hints + second.hints,
        steps: [...new Set([...first.steps, ...second.steps])],
        lacksMoves: (first.lacksMoves || second.lacksMoves) && !isClosed(second),
      };

export const joinScores = (earlier: Scores, later: Scores): Scores => ({
  ...earlier,
  ...Object.fromEntries(
    Object.entries(later).map(([key, card]) => [key, joinCards(earlier[key] ?? UNTRIED, card)]),
  ),
});
