import * as v from 'valibot';
import { IdSchema } from '../school/records';
import { QuestionSchema } from './question';

/** What the room is doing. A stage that interrupts another keeps that one `behind` it, to go back to. */

export const MODES = ['follow', 'work', 'play'] as const;
export type Mode = (typeof MODES)[number];

export const STEPS = ['trying', 'answers', 'solution'] as const;

const TABLETS = [
  v.object({ kind: v.picklist(MODES) }),
  v.object({ kind: v.literal('paused'), mode: v.picklist(MODES) }),
] as const;
const behind = v.variant('kind', TABLETS);

export const StageSchema = v.variant('kind', [
  ...TABLETS,
  /** The code to join by is on the projector. */
  v.object({ kind: v.literal('invitation'), behind }),
  /** One tablet's board is on the projector. */
  v.object({ kind: v.literal('spotlight'), peer: v.string(), behind }),
  /** `shown` is the answer that is being played out. */
  v.object({
    kind: v.literal('question'),
    id: IdSchema,
    question: QuestionSchema,
    step: v.picklist(STEPS),
    shown: v.optional(v.array(v.number())),
    behind,
  }),
]);
export type Stage = v.InferOutput<typeof StageSchema>;
export type TabletsStage = v.InferOutput<typeof behind>;
export type QuestionStage = Extract<Stage, { kind: 'question' }>;

export const tabletsIn = (stage: Stage): TabletsStage => ('behind' in stage ? stage.behind : stage);

export function modeIn(stage: Stage): Mode {
  const own = tabletsIn(stage);
  return own.kind === 'paused' ? own.mode : own.kind;
}
