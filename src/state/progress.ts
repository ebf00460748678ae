import * as v from 'valibot';
import { remembered } from './remembered';

const score = v.object({ solved: v.boolean(), mistakes: v.number(), hints: v.number() });

/** How one exercise went. */
export type Score = v.InferOutput<typeof score>;

export const UNTRIED: Score = { solved: false, mistakes: 0, hints: 0 };

const progress = remembered(
  'dama.progress',
  v.object({
    /** The lesson steps that are done, each as `rules/step`. */
    steps: v.optional(v.array(v.string()), []),
    /** By a set's fingerprint, then by the number of the position. */
    sets: v.optional(v.record(v.string(), v.record(v.string(), score)), {}),
  }),
);

export const useProgress = progress.use;

export const finishStep = (step: string): void =>
  progress.update(({ steps }) => ({ steps: [...new Set([...steps, step])] }));

export const keepScore = (set: string, index: number, result: Score): void =>
  progress.update(({ sets }) => ({ sets: { ...sets, [set]: { ...sets[set], [index]: result } } }));

export const forgetScores = (set: string): void =>
  progress.update(({ sets }) => ({ sets: { ...sets, [set]: {} } }));
