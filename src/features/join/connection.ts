import { create } from 'zustand';
import { ToPupilSchema, type Closing } from '../../core/live/envelopes';
import type { PupilMessage, TeacherMessage, View } from '../../core/live/messages';
import { fingerprint } from '../../core/tasks/random';
import { openLine, type Line } from '../../state/line';
import { reuse } from '../../state/reuse';
import { useMirror } from '../../ui/board/mirror';
import { changeSeat, seatNow } from './seat';

/** What a tablet knows only while it is on. */
interface Connection {
  readonly status: 'down' | 'no-teacher' | 'up';
  readonly closing: Closing | undefined;
  readonly refusal: Extract<TeacherMessage, { type: 'refused' }>['why'] | undefined;
  readonly board: Extract<TeacherMessage, { type: 'board' }> | undefined;
  /** Counts the times that all must be said again. */
  readonly greetings: number;
}

const FRESH: Connection = {
  status: 'down',
  closing: undefined,
  refusal: undefined,
  board: undefined,
  greetings: 0,
};

export const useConnection = create(() => FRESH);

/** After these, trying again would not help. */
export const isFinal = (closing: Closing | undefined): boolean =>
  closing === 'ended' || closing === 'removed' || closing === 'replaced' || closing === 'version';

let line: Line<PupilMessage> | undefined;

export function say(message: PupilMessage): void {
  if (useConnection.getState().status === 'up') line?.send(message);
}

function show(view: View): void {
  const { move, view: before } = seatNow()!;
  const game =
    view.kind === 'seated' && view.activity.kind === 'play' ? view.activity.game : undefined;
  const isConfirmed =
    game && (game.id !== move?.id || game.paths.length > move.ply || game.stoppage);
  changeSeat({ view: reuse(before, view), move: isConfirmed ? undefined : move });
}

function hear(message: TeacherMessage): void {
  const { outbox } = seatNow()!;
  switch (message.type) {
    case 'view':
      return show(message.view);
    case 'refused':
      return useConnection.setState({ refusal: message.why });
    case 'board':
      return useConnection.setState(({ board }) => ({
        board: board && board.at > message.at ? board : message,
      }));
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
  if (isOwn) changeSeat({ teacher: id });
  useConnection.setState(({ greetings }) => ({
    status: isOwn ? 'up' : 'no-teacher',
    closing: undefined,
    greetings: greetings + 1,
  }));
  say({ type: 'hello' });
}

/** It gives the way to leave. */
export function connect(room: string, secret: string): () => void {
  useConnection.setState(FRESH);
  const own: Line<PupilMessage> = openLine('pupil', secret, room, ToPupilSchema, {
    onMessage(message) {
      if (message.type === 'teacher') meet(message.id);
      else if (message.type === 'message' && useConnection.getState().status === 'up')
        hear(message.body);
    },
    onDown(closing) {
      useConnection.setState((before) => ({ status: 'down', closing: closing ?? before.closing }));
      if (isFinal(closing)) own.hangUp();
    },
  });
  line = own;
  return own.hangUp;
}
