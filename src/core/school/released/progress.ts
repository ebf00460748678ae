import * as v from 'valibot';
import { RULES_IDS, type RulesId } from '../../board/rule-sets';
import type { Entry } from '../../sets/entry';
import { checkFields } from '../../sets/format';
import { isFields, migrate, type Migration } from '../../sets/migrate';
import type { Worker } from '../commands/work';
import { guestId, UNNAMED } from '../names';
import { trailId } from '../progress';
import { TrailSchema, type RecordOf, type SchoolRecord } from '../records';
import { RosterSchema, type Roster } from '../roster';
import { idInClass } from '../school';
import { asOneSided, isHint, isUnsettled, type TryOutcome } from '../steps';
import { REVISIONS } from './classes';
import { sheetId } from './hand-ins';
import { fingerprintOfSet, releasedKeys } from './keys';

/** Progress of versions 1 to 3: one value in local storage, with a scorecard for each position. */

const tally = v.pipe(
  v.number(),
  v.transform((count) => Math.max(0, Math.min(1000, Math.floor(count)))),
);

const CardSchema = v.object({
  solved: v.boolean(),
  mistakes: tally,
  hints: tally,
  steps: v.optional(v.array(v.string()), []),
  lacksMoves: v.optional(v.boolean(), false),
});
type Card = v.InferOutput<typeof CardSchema>;

const cards = v.optional(v.record(v.string(), CardSchema), {});

const WorkSchema = v.object({
  name: v.optional(v.string(), ''),
  id: v.optional(v.string()),
  member: v.optional(v.object({ classId: v.string(), id: v.string() })),
  /** The rule steps that were done, each as `rules/step`. */
  steps: v.optional(v.array(v.string()), []),
  trails: v.optional(v.record(v.string(), TrailSchema), {}),
  scores: cards,
  /** The scores that Start again took away. */
  cleared: cards,
  /** Scores of version 1, by a set's fingerprint and the place in it. */
  sets: v.optional(v.record(v.string(), cards), {}),
});
type Work = v.InferOutput<typeof WorkSchema>;

const ProgressSchema = v.object({
  current: v.optional(v.string(), ''),
  partner: v.optional(v.string()),
  roster: v.optional(RosterSchema),
  pupils: v.optional(v.record(v.string(), WorkSchema), {}),
});

const MIGRATIONS: readonly Migration[] = [
  // Version 2 keeps several pupils. What was there is the work of the one without a name.
  ({ value }) => ({ value: isFields(value) ? { pupils: { [UNNAMED]: value } } : value }),
  // Version 3 records the replies too. `triesOf` marks the tries that lack them.
  (stored) => stored,
];

type Try = RecordOf<'unplaced'>['tries'][number];

/** A card counted its mistakes without saying which tries they were. Those that it has no moves for get none. */
function triesOf(key: string, card: Card, isOneSided: boolean): Try[] {
  const left = { mistake: card.mistakes, hint: card.hints };
  const hasSolution = card.solved && !card.lacksMoves && card.steps.length > 0;
  const made = card.steps.map((step, i): Try => {
    const goesOn = card.steps.some((other) => other.startsWith(`${step} `)) || isUnsettled(step);
    const slip = isHint(step) ? 'hint' : 'mistake';
    const isLast = hasSolution && i === card.steps.length - 1;
    const isSlip = !isLast && (slip === 'hint' || !goesOn) && left[slip]-- > 0;
    const outcome: TryOutcome = isLast ? 'solved' : isSlip ? slip : 'unsettled';
    return [key, isOneSided ? asOneSided(step) : step, outcome];
  });
  const unrecorded = (outcome: TryOutcome, count: number): Try[] =>
    Array.from({ length: Math.max(0, count) }, () => [key, '', outcome]);
  return [
    ...unrecorded('mistake', left.mistake),
    ...unrecorded('hint', left.hint),
    ...made,
    ...unrecorded('solved', Number(card.solved && !hasSolution)),
  ];
}

/** What this device has that the oldest progress names. */
export interface AtHand {
  /** The positions of each saved set. Scores move to their keys, so that they outlast a change to the set. */
  readonly sets: readonly (readonly Entry[])[];
  readonly exerciseOfStep: (rules: RulesId, step: string) => Entry | undefined;
}

const DONE: Card = { solved: true, mistakes: 0, hints: 0, steps: [], lacksMoves: true };

function cardsOf(work: Work, { sets, exerciseOfStep }: AtHand): [string, Card][] {
  const inSets = Object.entries(work.sets).flatMap(([set, own]) => {
    const entries = sets.find((other) => fingerprintOfSet(other) === set);
    return Object.entries(own).map(([place, card]): [string, Card] => {
      const entry = entries?.[Number(place)];
      return [entry ? releasedKeys(entry)[0] : `${set} ${place}`, card];
    });
  });
  const ofSteps = work.steps.flatMap((text): [string, Card][] => {
    const [name, step = ''] = text.split('/');
    const rules = RULES_IDS.find((id) => id === name);
    const entry = rules && exerciseOfStep(rules, step);
    return entry ? [[releasedKeys(entry)[0], DONE]] : [];
  });
  return [...inSets, ...ofSteps, ...Object.entries(work.scores)];
}

const workerOf = ({ member, name }: Work): Worker => ({
  id: member ? idInClass(member.classId, member.id) : guestId(name),
  name,
});

function recordsOfWork(work: Work, atHand: AtHand, isOneSided: boolean): SchoolRecord[] {
  const { id: pupil, name } = workerOf(work);
  const own = { revision: REVISIONS.stored, pupil, name };
  const sheet = work.member ? `${work.member.id}.${work.id}` : (work.id ?? pupil);
  const unplaced = [cardsOf(work, atHand), Object.entries(work.cleared)].map(
    (list, i): RecordOf<'unplaced'> => ({
      ...own,
      kind: 'unplaced',
      id: sheetId(i === 0 ? sheet : `${sheet} cleared`, name),
      isSetAside: i > 0,
      tries: list.flatMap(([key, card]) => triesOf(key, card, isOneSided)),
    }),
  );
  const trails = RULES_IDS.flatMap((rules): SchoolRecord[] => {
    const trail = work.trails[rules];
    return trail ? [{ ...own, kind: 'trail', id: trailId(pupil, rules), rules, trail }] : [];
  });
  return [...unplaced.filter(({ tries }) => tries.length > 0), ...trails];
}

export interface Carried {
  readonly records: SchoolRecord[];
  /** Who was at the device, and the class whose link was opened last. */
  readonly workers: Worker[];
  readonly roster: Roster | undefined;
}

export function parseProgress(stored: unknown, atHand: AtHand): Carried {
  const { value } = migrate(stored, MIGRATIONS);
  const { current, partner, roster, pupils } = checkFields(ProgressSchema, value);
  const isOneSided = isFields(stored) && stored.version !== 3;
  const atDevice = [current, ...(partner === undefined ? [] : [partner])];
  return {
    records: Object.values(pupils).flatMap((work) => recordsOfWork(work, atHand, isOneSided)),
    workers: atDevice.flatMap((slot) => pupils[guestId(slot)] ?? []).map(workerOf),
    roster: roster && {
      ...roster,
      pupils: roster.pupils.map(({ id, label }) => ({ id: idInClass(roster.classId, id), label })),
    },
  };
}
