import { rosterOf } from '../../core/school/roster';
import { codeOf } from '../../core/live/codes';
import { ToTeacherSchema, type FromTeacher, type ToTeacher } from '../../core/live/envelopes';
import { refereed } from '../../core/live/games';
import type { PupilMessage, TeacherMessage } from '../../core/live/messages';
import { gameAt, showsBoard, viewFor, type RoomLesson } from '../../core/live/room-lesson';
import { openConnection } from '../../state/live/connection';
import { schoolNow, useStore } from '../../state/school/store';
import { useMirror } from '../../ui/board/mirror';
import { pictureOf } from '../../ui/board/travel';
import { saveWork, takeWork } from './intake';
import { classNow, forgetRoom, lessonNow, useLesson } from './lesson';
import { changeGame, keepUnfinished } from './play';
import { plugIn, tell, tellRelay, UNHEARD, useHeard } from './room';
import { claim, takeName } from './seating';
import { endPasses, grantPasses, passesAt, useGranted } from './passes';

/** A teacher's window in its room. */

/** What each tablet was last sent, so that only changes go. */
const sent = new Map<string, string>();

function sendViews(): void {
  const { isLead, peers } = useHeard.getState();
  const [lesson, own] = [lessonNow(), classNow()];
  if (!isLead || !lesson.secret) return;
  grantPasses();
  const roster = own
    ? rosterOf(schoolNow(), own)
    : { classId: 'none', hasPictures: false, pupils: [], moved: [] };
  for (const peer of peers) {
    if (lesson.removed.includes(peer)) {
      tellRelay({ type: 'remove', peer });
      continue;
    }
    const plain = viewFor(lesson, roster, peer);
    const passes = plain.kind === 'seated' ? passesAt(peer) : undefined;
    if (passes === 'pending') continue;
    const view = { ...plain, ...(passes && { passes }) };
    const text = JSON.stringify(view);
    if (sent.get(peer) !== text) tell([peer], { type: 'view', view });
    sent.set(peer, text);
  }
}

let board: Extract<TeacherMessage, { type: 'board' }> | undefined;

/** A board goes only to those who have a name, and only while they are to follow it. */
function sendBoard(peers = useHeard.getState().peers): void {
  const lesson = lessonNow();
  if (board && showsBoard(lesson))
    tell(
      peers.filter((peer) => lesson.seats[peer]),
      board,
    );
}

function noteBoard(): void {
  const { scene } = useMirror.getState();
  if (!scene || !showsBoard(lessonNow())) return;
  // Other captions tell the teacher what to press, which a tablet cannot do.
  const captions = document.querySelectorAll(
    ':is([data-presenting], [data-whole]) [data-area=caption]',
  );
  const shown = { picture: pictureOf(scene), caption: [...captions].at(-1)?.textContent ?? '' };
  if (
    JSON.stringify(shown) === JSON.stringify({ picture: board?.picture, caption: board?.caption })
  )
    return;
  board = { type: 'board', at: Date.now(), ...shown };
  sendBoard();
}

function answer(peer: string, message: PupilMessage): void {
  if (message.type === 'claim') return claim(peer, message.pupils);
  if (message.type === 'name') return takeName(peer, message.name);
  if (message.type === 'work') return takeWork(peer, message);
  const own = gameAt(lessonNow(), peer);
  if (own && (message.type === 'move' || message.type === 'stop'))
    changeGame(own.game.id, (game) => refereed(game, own.side, message));
}

function hear(peer: string, message: PupilMessage): void {
  if (message.type === 'hello') {
    sent.delete(peer);
    sendViews();
    sendBoard([peer]);
  } else if (message.type === 'desk')
    useHeard.setState(({ desks }) => ({
      desks: { ...desks, [peer]: { ...message.desk, at: Date.now() } },
    }));
  else if (message.type === 'answer') {
    // Once the answers are on show, a tablet may only repeat one to a window that has lost it.
    const isChange = useHeard.getState().answers[peer]?.id === message.id;
    if (!isChange || lessonNow().trial?.stage === 'trying')
      useHeard.setState(({ answers }) => ({ answers: { ...answers, [peer]: message } }));
  } else if (useHeard.getState().isLead) answer(peer, message);
}

function onLesson(lesson: RoomLesson, before: RoomLesson): void {
  sendViews();
  noteBoard();
  sendBoard(
    useHeard
      .getState()
      .peers.filter((peer) => !showsBoard(before) || (lesson.seats[peer] && !before.seats[peer])),
  );
}

/** Thirty hand-ins change the record in one go, and the views need a look only after the last. */
function soon(run: () => void): () => void {
  let isDue = false;
  return () => {
    if (!isDue)
      queueMicrotask(() => {
        isDue = false;
        run();
      });
    isDue = true;
  };
}

/** It gives the way to leave. The record must have loaded. */
export function host(secret: string): () => void {
  const connection = openConnection<ToTeacher, FromTeacher>(
    'teacher',
    secret,
    codeOf(secret),
    ToTeacherSchema,
    {
      onMessage(message) {
        if (message.type === 'from') hear(message.peer, message.body);
        if (message.type !== 'room') return;
        const { peers, windows, isLead } = message;
        useHeard.setState({ isUp: true, closing: undefined, peers, windows, isLead });
      },
      onDown: (closing) => useHeard.setState({ isUp: false, closing, peers: [] }),
    },
  );
  plugIn(connection);
  noteBoard();
  const stops = [
    connection.hangUp,
    useLesson.subscribe(onLesson),
    useGranted.subscribe(sendViews),
    useStore.subscribe(soon(sendViews)),
    // The caption is in the page only once the render is over.
    useMirror.subscribe(() => queueMicrotask(noteBoard)),
  ];
  return () => {
    for (const stop of stops) stop();
    plugIn(undefined);
    board = undefined;
    useHeard.setState(UNHEARD);
  };
}

/** A tablet sends its tries a moment after the wall shows them. */
const LAST_TRIES = 700;

export async function endLesson(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, LAST_TRIES));
  keepUnfinished();
  await saveWork();
  const lesson = lessonNow();
  tellRelay({ type: 'end' });
  forgetRoom();
  void endPasses(lesson);
}
