import * as v from 'valibot';
import { ShownSchema, type Shown } from '../../core/live/messages';
import { areEqual } from '../../core/school/join';
import { newId } from '../../state/ids';
import { useAddress } from '../../state/routing/address';
import { localStore } from '../../state/storage/local-store';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import { COPY } from '../../state/sync/account';
import { useMirror } from '../../ui/board/mirror';
import { pictureOf } from '../../ui/board/travel';

/** The boards that the room can be shown. Any window may put one here, and the lead sends it on. */

const boards = localStore(
  `${COPY}.shown`,
  v.object({
    /** The board that the teacher has open, and the window that has it. */
    screen: v.optional(v.object({ shown: ShownSchema, by: v.string(), isPresented: v.boolean() })),
    question: v.optional(ShownSchema),
  }),
);
export const useBoards = boards.use;

/** It outlasts a reload, so the window can still take its board away afterwards. */
const WINDOW = readFromTab('window') ?? newId();
writeToTab('window', WINDOW);

/** Of two windows, the board that changed last counts, but only a presentation takes over from one. */
export function showScreen(): void {
  const [{ scene, caption }, { isPresenting }] = [useMirror.getState(), useAddress.getState()];
  const before = useBoards.getState().screen;
  if (before?.isPresented && ![WINDOW, ''].includes(before.by) && !isPresenting) return;
  // Other captions tell the teacher what to press, which a tablet cannot do.
  const screen = scene && {
    shown: { of: '', picture: pictureOf(scene), caption: isPresenting ? (caption ?? '') : '' },
    by: WINDOW,
    isPresented: isPresenting,
  };
  if ((screen || [WINDOW, ''].includes(before?.by ?? WINDOW)) && !areEqual(screen, before))
    boards.update(() => ({ screen }));
}

/** A window that closes leaves its board to whichever comes next. */
export function releaseScreen(): void {
  const { screen } = useBoards.getState();
  if (screen?.by === WINDOW) boards.update(() => ({ screen: { ...screen, by: '' } }));
}

export function showQuestion(question: Shown): void {
  if (!areEqual(question, useBoards.getState().question)) boards.update(() => ({ question }));
}

export const clearBoards = (): void =>
  boards.update(() => ({ screen: undefined, question: undefined }));
