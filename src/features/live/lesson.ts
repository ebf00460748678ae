import type { Pupil, SchoolClass } from '../../core/school/records';
import { SECRET_LENGTH } from '../../core/live/envelopes';
import type { Question } from '../../core/live/question';
import { NO_ROOM, RoomLessonSchema, type RoomLesson } from '../../core/live/room-lesson';
import { newId } from '../../state/ids';
import { localStore } from '../../state/storage/local-store';
import { changeSettings } from '../../state/storage/settings';
import { pupilsOf } from '../../core/school/classes';
import { withWholeIds } from '../../core/live/released';
import { findLive } from '../../core/school/school';
import { useClass, usePupils } from '../../state/school/classes';
import { schoolNow } from '../../state/school/store';
import { useHeard } from './room';
import { COPY } from '../../state/sync/account';

/** Kept in the browser's storage, so that it outlasts a reload and is the same in every window. */
const stored = localStore(`${COPY}.live`, RoomLessonSchema, [withWholeIds]);

export const useLesson = stored.use;
export const lessonNow = (): RoomLesson => stored.use.getState();
export const changeLesson = stored.update;
export const setLesson = (change: Partial<RoomLesson>): void => stored.update(() => change);

export const classNow = (): SchoolClass | undefined =>
  findLive(schoolNow(), 'class', lessonNow().classId);
export const pupilsNow = (): Pupil[] => pupilsOf(schoolNow(), classNow()?.id);

export const useRoomClass = (): SchoolClass | undefined =>
  useClass(useLesson((lesson) => lesson.classId));
export const useRoomPupils = (): readonly Pupil[] => usePupils(useRoomClass()?.id);

const EMPTY = {
  ...NO_ROOM,
  work: undefined,
  play: undefined,
  trial: undefined,
  spotlight: undefined,
};

/** Without a class, one is made of the names that pupils type. */
export function openRoom(own: SchoolClass | undefined): void {
  setLesson({
    ...EMPTY,
    number: lessonNow().number,
    secret: newId(SECRET_LENGTH),
    openedAt: Date.now(),
    classId: own?.id ?? '',
    takesNames: pupilsOf(schoolNow(), own?.id).length === 0,
  });
  changeSettings({ hasOpenRoom: true });
}

export function forgetRoom(): void {
  setLesson({ ...EMPTY, number: lessonNow().number });
  changeSettings({ hasOpenRoom: false });
}

export const freeSeat = (peer: string): void =>
  changeLesson(({ seats, owed, spotlight }) => ({
    owed: useHeard.getState().peers.includes(peer)
      ? owed
      : { ...owed, [peer]: [...(owed[peer] ?? []), ...(seats[peer] ?? [])] },
    seats: Object.fromEntries(Object.entries(seats).filter(([other]) => other !== peer)),
    spotlight: spotlight === peer ? undefined : spotlight,
  }));

export const startTrial = (question: Question): void =>
  setLesson({ trial: { id: newId(), question, stage: 'trying' }, spotlight: undefined });

export const giveWork = (hash: string, name: string): void =>
  setLesson({ mode: 'work', isPaused: false, work: { id: newId(), hash, name } });
