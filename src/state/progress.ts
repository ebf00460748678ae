import * as v from 'valibot';
import type { ScoreEvent } from '../core/judge/session';
import { remembered } from './remembered';

const score = v.object({ solved: v.boolean(), mistakes: v.number(), hints: v.number() });

/** How one exercise went. */
export type Scorecard = v.InferOutput<typeof score>;

export const UNTRIED: Scorecard = { solved: false, mistakes: 0, hints: 0 };

const scoresBySet = v.optional(v.record(v.string(), v.record(v.string(), score)), {});

const progress = remembered(
  'dama.progress',
  v.object({
    /** The lesson steps that are done, each as `rules/step`. */
    steps: v.optional(v.array(v.string()), []),
    /** By a set's fingerprint, then by the number of the position. */
    sets: scoresBySet,
    /** The scores that Start again took away. */
    cleared: scoresBySet,
  }),
);

export const useProgress = progress.use;

export const finishStep = (step: string): void =>
  progress.update(({ steps }) => ({ steps: [...new Set([...steps, step])] }));

/** A solved exercise may be played with freely. */
const scoreAfter = (old: Scorecard, event: ScoreEvent): Scorecard =>
  old.solved
    ? old
    : {
        solved: event === 'solved',
        mistakes: old.mistakes + Number(event === 'mistake'),
        hints: old.hints + Number(event === 'hint'),
      };

type Scores = Readonly<Record<string, Scorecard>>;

const changeScores = (set: string, change: (scores: Scores) => Scores): void =>
  progress.update(({ sets }) => ({ sets: { ...sets, [set]: change(sets[set] ?? {}) } }));

/** It adds to the score that is stored, which another tab may have changed. */
export const addToScore = (set: string, index: number, event: ScoreEvent): void =>
  changeScores(set, (scores) => ({
    ...scores,
    [index]: scoreAfter(scores[index] ?? UNTRIED, event),
  }));

/** They are set aside, not erased, until they are next cleared. */
export const clearScores = (set: string): void =>
  progress.update(({ sets, cleared }) =>
    Object.keys(sets[set] ?? {}).length === 0
      ? {}
      : { sets: { ...sets, [set]: {} }, cleared: { ...cleared, [set]: sets[set]! } },
  );

/** What was solved since then stays solved. */
export const restoreScores = (set: string): void =>
  progress.update(({ sets, cleared: { [set]: earlier, ...cleared } }) => {
    const since = Object.entries(sets[set] ?? {}).filter(([index]) => !earlier?.[index]?.solved);
    return { cleared, sets: { ...sets, [set]: { ...earlier, ...Object.fromEntries(since) } } };
  });
