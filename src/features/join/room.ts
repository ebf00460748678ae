import { create } from 'zustand';
import { ToPupilSchema, type Closing } from '../../core/live/envelopes';
import type { PupilMessage, Shown, TeacherMessage, View } from '../../core/live/messages';
import { fingerprint } from '../../core/tasks/random';
import { openConnection, type Connection } from '../../state/live/connection';
import { reuse } from '../../state/routing/reuse';
import { useMirror } from '../../ui/board/mirror';
import { changeSeat, isLongOver, seatNow } from './seat';
import { seatPupils } from '../../state/school/work';
import { fetchWork } from '../../state/sync/cards';
import { noteActivity } from '../../state/school/device';

/** What a tablet knows only while it is on. */
interface Presence {
  readonly status: 'down' | 'no-teacher' | 'up';
  readonly closing: Closing | undefined;
  readonly refusal: Extract<TeacherMessage, { type: 'refused' }>['why'] | undefined;
  readonly board: Shown | undefined;
  /** Counts the times that all must be said again. */
  readonly greetings: number;
}

const FRESH: Presence = {
  status: 'down',
  closing: undefined,
  refusal: undefined,
  board: undefined,
  greetings: 0,
};

export const usePresence = create(() => FRESH);

/** After these, trying again would not help. */
export const isFinal = (closing: Closing | undefined): boolean =>
  closing === 'ended' || closing === 'removed' || closing === 'replaced' || closing === 'version';

let connection: Connection<PupilMessage> | undefined;

export function say(message: PupilMessage): void {
  if (usePresence.getState().status === 'up') connection?.send(message);
}

function show(view: View): void {
  const { move, view: before } = seatNow()!;
  const game =
    view.kind === 'seated' && view.activity.kind === 'play' ? view.activity.game : undefined;
  const isConfirmed =
    game && (game.id !== move?.id || game.paths.length > move.ply || game.stoppage);
  // The next pupil at this tablet begins at their own place.
  changeSeat({
    ...(view.kind !== 'seated' && { work: undefined, answer: undefined, hasHandUp: false }),
    heardAt: Date.now(),
    view: reuse(before, view),
    move: isConfirmed ? undefined : move,
  });
}

function goDown(closing: Closing | undefined): void {
  usePresence.setState((before) => ({ status: 'down', closing: closing ?? before.closing }));
  if (!isFinal(closing)) return;
  connection?.hangUp();
  if (closing === 'ended' || closing === 'removed') changeSeat({ view: undefined });
}

/** Seats the pupils of a view at the device. It ends when their earlier work is here. */
export async function sitDown({
  roster,
  passes = [],
}: Pick<Extract<View, { kind: 'seated' }>, 'roster' | 'passes'>): Promise<void> {
  seatPupils(roster, roster.pupils);
  if (passes.length > 0) await fetchWork(passes.map((pass) => ({ ...pass, isForLesson: true })));
}

/** Gives the device back to the pupils of a view, unless the lesson and their passes ran out long ago. */
export function sitDownAgain(view: Parameters<typeof sitDown>[0]): void {
  if (usePresence.getState().status !== 'up' && isLongOver(seatNow())) goDown('ended');
  else void sitDown(view);
}

/** The latest view, while it waits for that work. A pupil then goes on where they left off. */
let held: View | undefined;

function takeView(view: View): void {
  const isNew = view.kind === 'seated' && view.passes && seatNow()!.view?.kind !== 'seated';
  const wasWaiting = !!held;
  if (!isNew && !wasWaiting) return show(view);
  held = view;
  if (wasWaiting || !isNew) return;
  const { secret } = seatNow()!;
  noteActivity();
  void sitDown(view).finally(() => {
    if (seatNow()?.secret === secret) show(held!);
    held = undefined;
  });
}

function hear(message: TeacherMessage): void {
  const { outbox } = seatNow()!;
  switch (message.type) {
    case 'view':
      return takeView(message.view);
    case 'refused':
      return usePresence.setState({ refusal: message.why });
    case 'board':
      return usePresence.setState({ board: message.shown });
    case 'hint':
      return useMirror.setState({ hint: message.shapes });
    case 'lower-hand':
      return changeSeat({ hasHandUp: false });
    case 'saved':
      return changeSeat({
        outbox: Object.fromEntries(
          Object.entries(outbox).filter(([, word]) => fingerprint(word) !== message.stamp),
        ),
      });
  }
}

function meet(id: string | undefined): void {
  const { teacher = id, view } = seatNow()!;
  const isOwn = id !== undefined && (id === teacher || view?.kind !== 'seated');
  if (isOwn) changeSeat({ teacher: id, heardAt: Date.now() });
  usePresence.setState(({ greetings }) => ({
    status: isOwn ? 'up' : 'no-teacher',
    closing: undefined,
    greetings: greetings + 1,
  }));
  say({ type: 'hello' });
}

/** It gives the way to leave. */
export function connect(room: string, secret: string): () => void {
  usePresence.setState(FRESH);
  connection = openConnection('pupil', secret, room, ToPupilSchema, {
    onMessage(message) {
      if (message.type === 'teacher') meet(message.id);
      else if (message.type === 'message' && usePresence.getState().status === 'up')
        hear(message.body);
    },
    onDown: (why) => goDown(why === 'no-room' && isLongOver(seatNow()) ? 'ended' : why),
  });
  return connection.hangUp;
}
