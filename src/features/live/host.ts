import { codeOf } from '../../core/live/codes';
import { ToTeacherSchema, type FromTeacher, type ToTeacher } from '../../core/live/envelopes';
import type { PupilMessage } from '../../core/live/messages';
import { reduce } from '../../core/live/reduce';
import { followedIn, viewFor } from '../../core/live/room-lesson';
import { rosterOf } from '../../core/school/roster';
import { openConnection } from '../../state/live/connection';
import { classNow, forgetRoom, isStale, lessonNow, useLesson } from '../../state/live/lesson';
import { schoolNow, useStore } from '../../state/school/store';
import { isSignedOut } from '../../state/sync/account';
import { useMirror } from '../../ui/board/mirror';
import { saveWork, takeWork } from './intake';
import { endPasses, grantPasses, passesAt, useGranted } from './passes';
import { changeGames, keepUnfinished } from './play';
import { plugIn, tell, tellRelay, UNHEARD, useHeard } from './room';
import { claim, settleRoom, takeName } from './seating';
import { clearBoards, releaseScreen, showScreen, useBoards } from './shown';

/** A teacher's window in its room. */

/** What each tablet was last sent, so that only changes go. */
const sent = { views: new Map<string, string>(), boards: new Map<string, string>() };

function isNewTo(peer: string, known: Map<string, string>, text: string): boolean {
  const isNew = known.get(peer) !== text;
  known.set(peer, text);
  return isNew;
}

function sendViews(): void {
  const { isLead, peers } = useHeard.getState();
  const [lesson, own] = [lessonNow(), classNow()];
  // Signing out takes the class away, and the tablets must keep their names for the teacher's return.
  if (!isLead || !lesson.secret || isSignedOut()) return;
  grantPasses();
  sendBoard();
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
    if (isNewTo(peer, sent.views, JSON.stringify(view))) tell([peer], { type: 'view', view });
  }
}

/** A board goes only to those who have a name, and only while they are to follow that very board. */
function sendBoard(): void {
  const [lesson, { isLead, peers }] = [lessonNow(), useHeard.getState()];
  const { screen, question } = useBoards.getState();
  const of = followedIn(lesson);
  if (!isLead || of === undefined) return;
  const shown = [screen?.shown, question].find((own) => own?.of === of);
  const text = JSON.stringify([shown]);
  tell(
    peers.filter((peer) => lesson.seats[peer] && isNewTo(peer, sent.boards, text)),
    { type: 'board', shown },
  );
}

function hear(peer: string, message: PupilMessage): void {
  const { isLead, answers, desks } = useHeard.getState();
  switch (message.type) {
    case 'hello':
      for (const known of Object.values(sent)) known.delete(peer);
      return sendViews();
    case 'desk':
      return useHeard.setState({
        desks: { ...desks, [peer]: { ...message.desk, at: Date.now() } },
      });
    case 'answer': {
      // Once the answers are on show, a tablet may only repeat one to a window that has lost it.
      const { stage } = lessonNow();
      const isOpen =
        answers[peer]?.id !== message.id || (stage.kind === 'question' && stage.step === 'trying');
      return isOpen ? useHeard.setState({ answers: { ...answers, [peer]: message } }) : undefined;
    }
    default:
      if (!isLead) return undefined;
      if (message.type === 'claim') return claim(peer, message.pupils);
      if (message.type === 'name') return takeName(peer, message.name);
      if (message.type === 'work') return takeWork(peer, message);
      return changeGames((lesson) => reduce(lesson, peer, message));
  }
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

/** The browser may slow or freeze a window that is out of sight, so the one that is used takes the lead. */
function askForLead(): void {
  const { isLead, isUp } = useHeard.getState();
  if (isUp && !isLead && !document.hidden) tellRelay({ type: 'lead' });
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
        // A tab that has been open since last week must not keep the tablets in that lesson.
        if (isStale(lessonNow())) return endAtOnce();
        if (isSignedOut()) return undefined;
        if (message.type === 'from') return hear(message.peer, message.body);
        if (message.type === 'beat') {
          if (useHeard.getState().isLead) settleRoom();
          return tellRelay({ type: 'alive' });
        }
        const { peers, windows, isLead } = message;
        useHeard.setState({ isUp: true, closing: undefined, peers, windows, isLead });
      },
      onDown: (closing) => useHeard.setState({ isUp: false, closing, peers: [] }),
    },
  );
  plugIn(connection);
  showScreen();
  const listening = new AbortController();
  for (const type of ['pointerdown', 'keydown', 'visibilitychange'])
    addEventListener(type, askForLead, { capture: true, signal: listening.signal });
  addEventListener('pagehide', releaseScreen, { signal: listening.signal });
  const stops = [
    connection.hangUp,
    () => listening.abort(),
    useLesson.subscribe(sendViews),
    useGranted.subscribe(sendViews),
    useStore.subscribe(soon(sendViews)),
    useBoards.subscribe(sendBoard),
    // A board and its caption change in one render.
    useMirror.subscribe(soon(showScreen)),
  ];
  return () => {
    for (const stop of stops) stop();
    plugIn(undefined);
    useHeard.setState(UNHEARD);
  };
}

export function closeRoom(): void {
  keepUnfinished();
  forgetRoom();
  clearBoards();
}

function endAtOnce(): void {
  const lesson = lessonNow();
  tellRelay({ type: 'end' });
  closeRoom();
  void endPasses(lesson);
}

/** A tablet sends its tries a moment after the wall shows them. */
const LAST_TRIES = 700;

export async function endLesson(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, LAST_TRIES));
  await saveWork();
  endAtOnce();
}
