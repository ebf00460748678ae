import * as v from 'valibot';
import { create } from 'zustand';
import { SECRET_LENGTH } from '../../core/live/envelopes';
import { direct, type Order } from '../../core/live/reduce';
import { withWholeIds } from '../../core/live/released';
import { DirectionSchema, NO_ROOM, RoomSchema, type RoomLesson } from '../../core/live/room-lesson';
import { pupilsOf } from '../../core/school/classes';
import { areEqual } from '../../core/school/join';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { findLive } from '../../core/school/school';
import { newId } from '../ids';
import { reuse } from '../routing/reuse';
import { useClass, usePupils } from '../school/classes';
import { schoolNow } from '../school/store';
import { localStore } from '../storage/local-store';
import { changeSettings } from '../storage/settings';
import { COPY } from '../sync/account';

/**
 * The teacher's lesson is in the browser's storage, so it outlasts a reload and is the same in every window.
 * Storage has no lock. It is in two parts, so that a window which saves a pupil's move cannot undo an
 * order that another window has just given.
 */
const room = localStore(`${COPY}.live`, RoomSchema, [withWholeIds]);
const direction = localStore(`${COPY}.stage`, DirectionSchema);

const joined = (): RoomLesson => ({ ...room.use.getState(), ...direction.use.getState() });

export const useLesson = create<RoomLesson>(joined);
export const lessonNow = (): RoomLesson => useLesson.getState();

let isWriting = false;
const follow = (): void =>
  isWriting ? undefined : useLesson.setState((before) => reuse(before, joined()), true);
room.use.subscribe(follow);
direction.use.subscribe(follow);

export function changeLesson(change: (lesson: RoomLesson) => RoomLesson): void {
  const next = change(lessonNow());
  const [ofRoom, ofDirection] = [v.parse(RoomSchema, next), v.parse(DirectionSchema, next)];
  isWriting = true;
  if (!areEqual(ofRoom, room.use.getState())) room.update(() => ({ play: undefined, ...ofRoom }));
  if (!areEqual(ofDirection, direction.use.getState()))
    direction.update(() => ({ work: undefined, ...ofDirection }));
  isWriting = false;
  follow();
}

export const order = (given: Order): void => changeLesson((lesson) => direct(lesson, given));

export const giveWork = (hash: string, name: string): void =>
  order({ type: 'work', work: { id: newId(), hash, name } });

export const classNow = (): SchoolClass | undefined =>
  findLive(schoolNow(), 'class', lessonNow().classId);
export const pupilsNow = (): Pupil[] => pupilsOf(schoolNow(), classNow()?.id);

export const useRoomClass = (): SchoolClass | undefined =>
  useClass(useLesson((lesson) => lesson.classId));
export const useRoomPupils = (): readonly Pupil[] => usePupils(useRoomClass()?.id);

/** Without a class, one is made of the names that pupils type. */
export function openRoom(own: SchoolClass | undefined, number: number): void {
  changeLesson(() => ({
    ...NO_ROOM,
    number,
    secret: newId(SECRET_LENGTH),
    openedAt: Date.now(),
    classId: own?.id ?? '',
    takesNames: pupilsOf(schoolNow(), own?.id).length === 0,
  }));
  changeSettings({ hasOpenRoom: true });
}

/** For a room that was opened for anyone, and in which nobody has given a name yet. */
export const giveRoomTo = ({ id }: SchoolClass): void =>
  changeLesson((lesson) => ({
    ...lesson,
    classId: id,
    takesNames: pupilsOf(schoolNow(), id).length === 0,
  }));

export function forgetRoom(): void {
  changeLesson(() => NO_ROOM);
  changeSettings({ hasOpenRoom: false });
}

/** A room that was left open yesterday is over. */
export const isStale = ({ openedAt }: RoomLesson): boolean =>
  Date.now() - openedAt > 12 * 3_600_000;
