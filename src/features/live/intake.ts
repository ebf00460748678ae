import { unpackHandIn } from '../../core/class/hand-in-link';
import type { Arrival } from '../../core/class/register';
import { authorsAt } from '../../core/live/room-lesson';
import { catching } from '../../core/problem';
import { fingerprint } from '../../core/tasks/random';
import { translateNow } from '../../i18n/language';
import { notify } from '../../state/messages/notices';
import { receive } from '../../state/shelf/receive';
import { lessonNow } from './lesson';
import { tell } from './room';

/** Thirty tablets try all the time, and storage is written once for all that came in this long. */
const SAVE_EVERY = 700;

const waiting: {
  readonly peer: string;
  readonly stamp: string;
  readonly handIn: Arrival | undefined;
}[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

/** Only the sheets of those who sit at the tablet, and only for positions that this device has. */
function trusted(word: string, pupils: readonly string[], classId: string): Arrival | undefined {
  const { value } = catching(() => unpackHandIn(word));
  if (!value?.source || value.entries.some((entry) => typeof entry !== 'string')) return undefined;
  const sheets = value.pupils.flatMap(({ id, name, pupil = '', steps }) =>
    pupils.includes(pupil) && id.startsWith(`${pupil}.`)
      ? { id, name, pupil, steps, at: Date.now() }
      : [],
  );
  return sheets.length > 0
    ? { ...value, id: undefined, classId, roll: '', pupils: sheets.slice(0, pupils.length) }
    : undefined;
}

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
  const { isSaved, problems } = await receive(batch.flatMap(({ handIn }) => handIn ?? []));
  // What is not confirmed is sent again, and merging it twice does no harm.
  if (problems.length > 0) warnOnce();
  else if (isSaved) for (const { peer, stamp } of batch) tell([peer], { type: 'saved', stamp });
}

/** A pupil's work goes into the class's results, as any hand-in does. */
export function takeWork(peer: string, word: string): void {
  const lesson = lessonNow();
  const authors = authorsAt(lesson, peer);
  if (authors.length === 0 || lesson.removed.includes(peer)) return;
  waiting.push({
    peer,
    stamp: fingerprint(word),
    handIn: trusted(word, authors, lesson.classId),
  });
  timer ??= setTimeout(() => void saveWork(), SAVE_EVERY);
}
