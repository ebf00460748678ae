import { pupilNamed } from '../../core/school/classes';
import { maySit, reduce } from '../../core/live/reduce';
import { takenIn, isDueToLock } from '../../core/live/room-lesson';
import { datesIn, translateNow, useLanguage } from '../../i18n/language';
import { useSettings } from '../../state/storage/settings';
import { writeToTab, readFromTab } from '../../state/storage/tab-storage';
import { markAbsent, addPupils, createClass } from '../../state/school/classes';
import {
  changeLesson,
  classNow,
  lessonNow,
  order,
  pupilsNow,
  useLesson,
} from '../../state/live/lesson';
import { tell, useHeard } from './room';

/** How a tablet gets its name. */

export const freeSeat = (peer: string, isRemoved = false): void =>
  order({ type: 'free', peer, isRemoved, isAway: !useHeard.getState().peers.includes(peer) });

/** A tablet whose pupils were taken off the class's list is asked for a name again, and must be able to take one. */
function freeIfUnlisted(peer: string): void {
  const pupils = lessonNow().seats[peer];
  if (pupils && !pupilsNow().some(({ id }) => pupils.includes(id))) freeSeat(peer);
}

let lastArrival = Date.now();

/** Those who have taken a seat, and may still be absent in the register. It outlasts a reload. */
const ARRIVALS = 'arrivals';
const arrivals = (): string[] => (readFromTab(ARRIVALS) ?? '').split(' ');

useLesson.subscribe((lesson, before) => {
  const { seats, isLocked } = lesson;
  const come = takenIn(lesson).filter((id) => !takenIn(before).includes(id));
  if (come.length > 0) writeToTab(ARRIVALS, [...arrivals(), ...come].join(' '));
  if (seats !== before.seats || isLocked !== before.isLocked) lastArrival = Date.now();
});

/** Time enough to free a name that was tapped by mistake. */
const SETTLING = 2 * 60_000;

export function markSeatedPresent(): void {
  const come = arrivals();
  const seated = takenIn(lessonNow()).filter((id) => come.includes(id));
  for (const pupil of pupilsNow()) if (seated.includes(pupil.id)) markAbsent(pupil, false);
  writeToTab(ARRIVALS, '');
}

/** Once nobody has come for a while, latecomers are no longer absent, and then the room locks. */
export function settleRoom(): void {
  if (Date.now() - lastArrival > SETTLING) markSeatedPresent();
  if (isDueToLock(lessonNow(), Date.now() - lastArrival)) order({ type: 'lock', isLocked: true });
}

function sit(peer: string, pupils: string[], refusal: 'taken' | 'full'): void {
  if (pupils.length > 0) changeLesson((lesson) => reduce(lesson, peer, { type: 'claim', pupils }));
  if (!lessonNow().seats[peer]) tell([peer], { type: 'refused', why: refusal });
}

/** Where names are typed, only one that was freed can be tapped. */
export function claim(peer: string, pupils: string[]): void {
  freeIfUnlisted(peer);
  const { takesNames, freed } = lessonNow();
  const offered = pupilsNow().flatMap(({ id }) => (!takesNames || freed.includes(id) ? id : []));
  sit(peer, pupils.every((id) => offered.includes(id)) ? pupils : [], 'taken');
}

function classForNames(): string | undefined {
  const t = translateNow();
  const date = datesIn(useLanguage.getState().language, {
    dateStyle: 'medium',
  }).format();
  const { value: classId } = createClass(
    t('live.className', { date }),
    useSettings.getState().lessonRules,
    [],
  );
  if (classId) changeLesson((lesson) => ({ ...lesson, classId }));
  return classId;
}

export function takeName(peer: string, name: string): void {
  freeIfUnlisted(peer);
  const lesson = lessonNow();
  if (!lesson.takesNames || !maySit(lesson, peer, [])) return;
  const classId = classNow()?.id ?? classForNames();
  if (classId && !pupilNamed(pupilsNow(), name)) addPupils(classId, [{ name }]);
  const id = pupilNamed(pupilsNow(), name)?.id;
  sit(peer, id ? [id] : [], id ? 'taken' : 'full');
}
