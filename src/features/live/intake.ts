import { trustedWork } from '../../core/live/work';
import type { PupilMessage } from '../../core/live/messages';
import { authorsAt } from '../../core/live/room-lesson';
import { catching, type Result } from '../../core/problem';
import type { HandIn } from '../../core/school/hand-in';
import { unpackDelivery, wholePositionsIn, type Delivery } from '../../core/school/inbox';
import { fingerprint } from '../../core/tasks/random';
import { translateNow } from '../../i18n/language';
import { notify } from '../../state/messages/notices';
import { file, opened } from '../../state/school/receive';
import { schoolNow } from '../../state/school/store';
import { lessonNow } from '../../state/live/lesson';
import { tell } from './room';

/** Thirty tablets try all the time, and storage is written once for all that came in this long. */
const SAVE_EVERY = 700;

interface Waiting {
  readonly peer: string;
  readonly stamp: string;
  readonly authors: readonly string[];
  /** How far the tablet's clock is ahead of this one. */
  readonly lead: number;
  readonly delivery: Delivery;
}

const waiting: Waiting[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;
let warnedIn = '';

function warnOnce(): void {
  const { secret } = lessonNow();
  if (warnedIn !== secret)
    notify({ text: translateNow()('live.notTaken'), until: 'closed', lasting: true });
  warnedIn = secret;
}

export async function saveWork(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  const batch = waiting.splice(0);
  const handIns = await opened(batch.map(({ delivery }) => delivery));
  const savings = batch.map(async ({ peer, stamp, authors, lead }, i) => {
    const { value, problem } = handIns[i]!;
    const trusted = value && trustedWork(schoolNow(), value, lessonNow().classId, authors);
    const taken: Result<HandIn>[] = trusted
      ? [{ value: { ...trusted, sentAt: Date.now() + lead } }]
      : [];
    const { isSaved, problems } = await file(taken, 'live');
    // What is not confirmed is sent again, and joining it twice does no harm.
    if (problem || problems.length > 0) warnOnce();
    else if (isSaved) tell([peer], { type: 'saved', stamp });
  });
  await Promise.all(savings);
}

/** A pupil's work goes into the class's results as any hand-in does, but only for positions that this device has. */
export function takeWork(
  peer: string,
  { word, sentAt }: Extract<PupilMessage, { type: 'work' }>,
): void {
  const lesson = lessonNow();
  const [authors, stamp] = [authorsAt(lesson, peer), fingerprint(word)];
  if (authors.length === 0 || lesson.removed.includes(peer)) return;
  const { value: delivery } = catching(() => unpackDelivery(word));
  if (!delivery || wholePositionsIn(delivery).length > 0)
    return tell([peer], { type: 'saved', stamp });
  waiting.push({ peer, stamp, authors, lead: sentAt - Date.now(), delivery });
  timer ??= setTimeout(() => void saveWork(), SAVE_EVERY);
}
