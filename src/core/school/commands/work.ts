import type { RulesId } from '../../board/rule-sets';
import { snapshotFor } from '../assignment';
import { areEqual } from '../join';
import { guestId, tidyName, UNNAMED } from '../names';
import { isOwn, NO_TRAIL, restartId, trailId } from '../progress';
import type { Assignment, RecordOf, SchoolRecord, Sitting, Trail } from '../records';
import type { Roster } from '../roster';
import {
  allLive,
  find,
  findLive,
  keyFor,
  keyOf,
  nextRevision,
  sittingsAt,
  type Change,
  type School,
} from '../school';
import type { TryOutcome, Step } from '../steps';

/** What a pupil does on their own device. */

/** A pupil who taps every square must not fill the storage. The solution is always kept. */
export const MOST_STEPS = 100;

export interface Worker {
  /** A pupil's id, or a `guestId`. */
  readonly id: string;
  readonly name: string;
  readonly picture?: number | undefined;
}

interface Try {
  readonly assignment: Assignment;
  /** It is begun if it is new. */
  readonly sitting: string;
  readonly by: Worker;
  readonly device: string;
  readonly take?: number | undefined;
  readonly position: number;
  readonly step: Step;
  readonly outcome: TryOutcome;
  /** No server tells this device of the set, so its link has the latest name and notes. */
  readonly isFromLink?: boolean;
}

function begun(
  school: School,
  { assignment, sitting, by, device, take }: Try,
  now: number,
): Sitting {
  const earlier = sittingsAt(school, assignment.id).filter((own) => own.device === device);
  return {
    kind: 'sitting',
    id: sitting,
    revision: 0,
    assignment: assignment.id,
    pupil: by.id,
    name: by.name,
    device,
    startedAt: Math.max(now, ...earlier.map(({ startedAt }) => startedAt + 1)),
    take,
    attempts: [],
  };
}

/** A teacher's table keeps the words with which it was given. */
function reworded(school: School, { id, name, entries }: Assignment): Assignment[] {
  const known = findLive(school, 'assignment', id);
  if (
    !known ||
    known.givenAt !== undefined ||
    sittingsAt(school, id).some(({ arrival }) => arrival)
  )
    return [];
  const next = { ...known, name, entries };
  return areEqual(next, known) ? [] : [next];
}

const trailRecord = (
  school: School,
  by: Worker,
  rules: RulesId,
  trail: Trail,
  now: number,
): SchoolRecord => ({
  kind: 'trail',
  id: trailId(by.id, rules),
  revision: nextRevision(school.get(keyFor('trail', trailId(by.id, rules))), now),
  pupil: by.id,
  name: by.name,
  rules,
  trail,
});

function joinTrails(kept: Trail, added: Trail): Trail {
  const better = Object.entries(added.tests).filter(
    ([term, { best }]) => best > (kept.tests[term]?.best ?? 0),
  );
  return {
    lesson: added.lesson || kept.lesson,
    stories: [...new Set([...kept.stories, ...added.stories])],
    missed: [...new Set([...kept.missed, ...added.missed])],
    reviews: { ...kept.reviews, ...added.reviews },
    daily: added.daily ?? kept.daily,
    days: Math.max(kept.days, added.days),
    stickers: [...new Set([...kept.stickers, ...added.stickers])],
    beaten: [...new Set([...kept.beaten, ...added.beaten])],
    streams: { ...kept.streams, ...added.streams },
    tests: { ...kept.tests, ...Object.fromEntries(better) },
    signature: kept.signature || added.signature,
  };
}

/** A device's change must never overrule the teacher's, whose revisions are times. */
const handedTo = <Own extends Sitting | RecordOf<'unplaced'>>(
  record: Own,
  { id, name }: Worker,
): Own => ({
  ...record,
  pupil: id,
  name,
  revision: record.revision + 1,
});

const ownedBy = (school: School, pupil: string): SchoolRecord[] =>
  [...school.values()].filter((record) => 'pupil' in record && record.pupil === pupil);

export const WORK_COMMANDS = {
  /** Once a sitting has solved a position, the pupil may play with it freely. */
  try(school: School, made: Try, now: number): SchoolRecord[] {
    const { position, step, outcome } = made;
    const sitting = find(school, 'sitting', made.sitting) ?? begun(school, made, now);
    const { attempts, startedAt } = sitting;
    const here = attempts.filter((attempt) => attempt.position === position);
    const isSpare = here.length >= MOST_STEPS || here.some((attempt) => attempt.step === step);
    if (here.some((attempt) => attempt.outcome === 'solved') || (isSpare && outcome !== 'solved'))
      return [];
    const after = Math.max(attempts.at(-1)?.after ?? 0, Math.floor((now - startedAt) / 1000));
    const attempt = { number: attempts.length, position, step, after, outcome };
    return [
      ...snapshotFor(school, made.assignment),
      ...(made.isFromLink ? reworded(school, made.assignment) : []),
      { ...sitting, attempts: [...attempts, attempt] },
    ];
  },

  /** Start again, and its undoing. */
  restart(
    school: School,
    {
      pupil,
      assignment,
      sittings,
      isUndone,
    }: { pupil: string; assignment: string; sittings: string[]; isUndone: boolean },
    now: number,
  ): SchoolRecord[] {
    const id = restartId(pupil, assignment);
    const revision = nextRevision(school.get(keyFor('restart', id)), now);
    return [{ kind: 'restart', id, revision, pupil, sittings, isUndone }];
  },

  'note-trail'(
    school: School,
    { by, rules, change }: { by: Worker; rules: RulesId; change: Partial<Trail> },
    now: number,
  ): SchoolRecord[] {
    const trail = find(school, 'trail', trailId(by.id, rules))?.trail ?? NO_TRAIL;
    const next = { ...trail, ...change };
    return JSON.stringify(next) === JSON.stringify(trail)
      ? []
      : [trailRecord(school, by, rules, next, now)];
  },

  /** Puts the work that has no name yet under one, beside whatever that name has done here. `from` mends a slip in it. */
  sign(
    school: School,
    { name, from = UNNAMED }: { name: string; from?: string },
    now: number,
  ): Change[] {
    const by = { id: guestId(name), name: tidyName(name) };
    if (by.id === UNNAMED || by.id === from) return [];
    return ownedBy(school, from).flatMap((record): Change[] => {
      if (record.kind === 'sitting' || record.kind === 'unplaced') return [handedTo(record, by)];
      if (record.kind !== 'trail') return [keyOf(record)];
      const kept = find(school, 'trail', trailId(by.id, record.rules))?.trail ?? NO_TRAIL;
      return [
        keyOf(record),
        trailRecord(school, by, record.rules, joinTrails(kept, record.trail), now),
      ];
    });
  },

  /** A tablet hears from the teacher that some of its sittings are another's. */
  'follow-roster': (school: School, { roster }: { roster: Roster }): SchoolRecord[] =>
    roster.moved.flatMap(({ sitting: id, pupil }) => {
      const sitting = find(school, 'sitting', id);
      const name = roster.pupils.find((own) => own.id === pupil)?.label ?? '';
      return sitting && !sitting.arrival && sitting.pupil !== pupil
        ? handedTo(sitting, { id: pupil, name })
        : [];
    }),

  /** It leaves no tombstone, which in this device's backup would erase the teacher's copy too. */
  'forget-pupil'(
    school: School,
    { pupil, isFromServer }: { pupil: string; isFromServer?: boolean },
  ): Change[] {
    const own = ownedBy(school, pupil);
    const isSpent = ({ id, givenAt }: Assignment): boolean =>
      givenAt === undefined &&
      sittingsAt(school, id).length > 0 &&
      sittingsAt(school, id).every((sitting) => sitting.pupil === pupil && !sitting.arrival);
    return [
      ...own.flatMap((record): Change[] => {
        if (record.kind !== 'sitting' || !record.arrival || isFromServer) return [keyOf(record)];
        // What was handed in to this same device stays in the teacher's results.
        const attempts = record.attempts.map((attempt) => ({ ...attempt, outcome: undefined }));
        return isOwn(record) ? [{ ...record, attempts }] : [];
      }),
      ...allLive(school, 'assignment').filter(isSpent).map(keyOf),
    ];
  },
};
