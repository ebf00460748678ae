import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { RulesId } from '../../core/board/rule-sets';
import type { ScoreEvent } from '../../core/judge/session';
import { makeAssignment } from '../../core/school/assignment';
import type { Worker } from '../../core/school/commands/work';
import { isPicture, guestId, tidyName, UNNAMED, namesTogether } from '../../core/school/names';
import { historyOf, restartId, trailOf, workersIn, type Work } from '../../core/school/progress';
import type { Terms, Trail } from '../../core/school/records';
import type { Roster } from '../../core/school/roster';
import { allLive, classIdIn, find, isLive } from '../../core/school/school';
import { setIdIn } from '../../core/school/source';
import type { PositionSet } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { newId } from '../ids';
import {
  deviceId,
  LONGEST_BREAK,
  noteRoster,
  seatWorkers,
  unseat,
  useDevice,
  workersNow,
} from './device';
import { dispatch, schoolLoaded, schoolNow, useSchool } from './store';
import { forgetUnfinished } from './unfinished';
import { dropPasses, hasPass, hasUsedServer, useAccount } from '../sync/account';

/** What pupils do at this device, as commands. */

export const useWorkers = (): readonly Worker[] => useDevice(({ workers }) => workers);

export const useWorkerIds = (): readonly string[] =>
  useDevice(useShallow(({ workers }) => workers.map(({ id }) => id)));

export const numberOf = ({ id, name }: Worker): number | undefined =>
  classIdIn(id) && isPicture(name) ? Number(name) : undefined;

/** Empty for work without a name. */
export const nameOfWorkers = (t: Translate, workers: readonly Worker[]): string =>
  namesTogether(
    workers.map((own) => {
      const number = numberOf(own);
      return number === undefined ? own.name : t('pupil.number', { number });
    }),
  );

export const useWorkersName = (): string => nameOfWorkers(useT(), useWorkers());

/** Those at the device have a pass to a school's server. */
export function useHasPass(): boolean {
  const [pupil] = useWorkerIds();
  return useAccount(({ passes }) => hasPass(pupil!, passes));
}

/** They have shown a card, or tapped their name in a lesson to the same effect. */
export const useHasCard = (): boolean =>
  [useDevice(({ workers }) => workers[0]!.picture !== undefined), useHasPass()].some(Boolean);

export const useWorkersClass = (): string | undefined =>
  useDevice(({ workers }) => classIdIn(workers[0]!.id));

/** The class that a teacher gave a set to, as its link says. */
export type Giving = Pick<Terms, 'classId' | 'pupils' | 'round'>;

export interface WorkSet extends PositionSet {
  readonly source?: string | undefined;
  readonly given?: Giving | undefined;
}

/** A set that was given to no class, or to another, counts for the class of whoever works at it. */
export function workOn(
  { name, entries, source, given: giving }: WorkSet,
  classId: string | undefined,
): Work {
  const given = !classId || giving?.classId === classId ? giving : undefined;
  return {
    assignment: makeAssignment({ name, source, classId, round: 0, ...given }, entries),
    isFresh: !!given,
    entries,
  };
}

export function useWorkOn({ name, entries, source, given }: WorkSet): Work {
  const classId = useWorkersClass();
  return useMemo(
    () => workOn({ name, entries, source, given }, classId),
    [name, entries, source, given, classId],
  );
}

const SITTING_ID = 7;

/** The sittings under way in this window, by who is working at what. */
const open = new Map<string, { readonly id: string; readonly at: number }>();

/** What is done from now on goes into new sittings. */
export const endSittings = (): void => open.clear();

function sittingFor(pupil: string, assignment: string, take: number | undefined): string {
  const [school, at] = [schoolNow(), Date.now()];
  const name = [useDevice.getState().turn, pupil, assignment, take].join(' ');
  const last = open.get(name);
  const stored = find(school, 'sitting', last?.id);
  const goesOn =
    last &&
    stored?.pupil === pupil &&
    isLive(stored) &&
    Math.abs(at - last.at) < LONGEST_BREAK &&
    !find(school, 'restart', restartId(pupil, assignment))?.sittings.includes(last.id);
  const id = goesOn ? last.id : newId(SITTING_ID);
  open.set(name, { id, at });
  return id;
}

/** A pair's try goes into a sitting for each of them. One at a test is its taker's alone. */
export function recordTry(
  work: Work,
  position: number,
  { kind, step }: ScoreEvent,
  test?: { take: number; taker: Worker },
): void {
  const take = test?.take;
  // A set is kept with its notes, since the pupil's home opens it again without its link.
  const entries = setIdIn(work.assignment.source) && work.entries;
  const assignment = entries ? { ...work.assignment, entries: [...entries] } : work.assignment;
  for (const by of test ? [test.taker] : workersNow())
    void dispatch({
      kind: 'try',
      assignment,
      sitting: sittingFor(by.id, assignment.id, take),
      by,
      device: deviceId(),
      take,
      position,
      step,
      outcome: kind,
      isFromLink: !!entries && !hasUsedServer(),
    });
}

/** Puts the scores so far aside, or with `isUndone` brings them back. */
export function restart(work: Work, isUndone = false): void {
  for (const { id: pupil } of workersNow()) {
    const { all, setAside } = historyOf(schoolNow(), pupil, work);
    const sittings = [...new Set([...all, ...setAside].map(({ id }) => id))];
    void dispatch({ kind: 'restart', pupil, assignment: work.assignment.id, sittings, isUndone });
  }
}

/** The first of a pair leads. */
export function useTrail(rules: RulesId): Trail {
  const [pupil] = useWorkerIds();
  return useSchool((school) => trailOf(school, pupil!, rules));
}

export type TrailChange = (trail: Trail, isLeading: boolean) => Partial<Trail>;

export function changeTrail(rules: RulesId, change: TrailChange): void {
  for (const [i, by] of workersNow().entries())
    void dispatch({
      kind: 'note-trail',
      by,
      rules,
      change: change(trailOf(schoolNow(), by.id, rules), i === 0),
    });
}

/** Gives the device to a pupil who types their name. What the one before did stays under theirs. */
export const changePupil = (name: string): void =>
  seatWorkers([{ id: guestId(name), name: tidyName(name) }]);

/** The device keeps the class's list, for Change pupil. */
export function followRoster(roster: Roster): void {
  void dispatch({ kind: 'follow-roster', roster });
  noteRoster(roster);
}

/** Gives the device to one or two of a class. */
export function seatPupils(roster: Roster, pupils: Roster['pupils']): void {
  followRoster(roster);
  seatWorkers(
    pupils.map(
      ({ id, label }) =>
        workersNow().find((own) => own.id === id && own.picture) ?? { id, name: label },
    ),
  );
}

/** Whether the device is with just the pupils of this list. */
export const areSeated = ({ pupils }: Roster, workers = workersNow()): boolean =>
  workers.length === pupils.length && workers.every(({ id }, i) => id === pupils[i]!.id);

/** Puts the work that has no name yet under one. */
export function signWork(name: string): void {
  void dispatch({ kind: 'sign', name });
  changePupil(name);
}

/** For this long, another name on the certificate is a correction. Later it may be another child's. */
const TIME_TO_CORRECT = 3 * 60_000;

/** A name that is typed on the certificate of unnamed work signs that work. */
export function signByCertificate(): void {
  const { workers, signedAt } = useDevice.getState();
  const from = workers[0]!.id;
  const signatures = allLive(schoolNow(), 'trail').flatMap(({ pupil, trail }) =>
    pupil === from ? tidyName(trail.signature) : [],
  );
  const name = signatures.find((own) => own && guestId(own) !== from);
  const isCorrection = Math.abs(Date.now() - signedAt) < TIME_TO_CORRECT;
  if (!name || (from !== UNNAMED && !isCorrection)) return;
  const isNew = !workersIn(schoolNow()).has(guestId(name));
  void dispatch({ kind: 'sign', name, from });
  seatWorkers([{ id: guestId(name), name }], isNew ? Date.now() : 0);
}

// The page may have been closed before the name's field was left.
void schoolLoaded.then(signByCertificate);

export function forgetPupil(pupil: string): void {
  void dispatch({ kind: 'forget-pupil', pupil, isFromServer: hasPass(pupil) });
  unseat(pupil);
  forgetUnfinished(pupil);
  dropPasses((pass) => pass.pupil === pupil);
}
