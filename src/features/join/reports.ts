import { useEffect, useEffectEvent, useRef } from 'react';
import { packHandIn } from '../../core/school/hand-in-link';
import { LIVE_LIMITS } from '../../core/live/envelopes';
import { handInOf } from '../../core/school/hand-in';
import { useAddress } from '../../state/routing/address';
import { useAtWork } from '../../state/live/at-work';
import { noteHandedIn, useDevice } from '../../state/school/device';
import { schoolNow } from '../../state/school/store';
import { areSeated } from '../../state/school/work';
import { useMirror } from '../../ui/board/mirror';
import { pictureOf } from '../../ui/board/travel';
import { say, usePresence } from './room';
import { changeSeat, seatNow, type Seat } from './seat';
import { useDelivery } from '../../state/sync/delivery';
import type { Desk } from '../../core/live/messages';

/** What a tablet tells the teacher's page, again whenever either has been away. */

/** With the other messages, this stays within what the relay allows a second. */
const DESK_EVERY = 100;
/** The teacher's page saves within a second. What it has not confirmed by now was lost on the way. */
const REPEAT_AFTER = 8000;
const PARTS = ['story', 'more', 'game'] as const;

/** Sends the first change at once, and of those that follow closely only the last. */
function useDesk(isAtWork: boolean, hasHandUp: boolean, greetings: number): void {
  const { work, scores, index = 0, taker } = useAtWork() ?? {};
  const part = useAddress(({ screen, params }) =>
    PARTS.find((own) => own === screen || own === params.get('part')),
  );
  const began = useRef(0);
  useEffect(() => {
    began.current = Date.now();
  }, [work?.assignment.id, index, isAtWork]);
  const sent = useRef({ text: '', at: 0 });
  /** While the tablet is called away, the wall keeps the work as it stood, for the teacher to show. */
  const stood = useRef<Omit<Desk, 'hasHandUp'>>({});

  const report = useEffectEvent(() => {
    const { scene } = useMirror.getState();
    const score = scores?.[index];
    const isOpen = score && !score.isSolved;
    if (isAtWork)
      stood.current = {
        picture: scene && { ...pictureOf(scene), numbered: undefined, coordinates: 'none' },
        part,
        taker,
        progress: scores && {
          solved: scores.filter(({ isSolved }) => isSolved).length,
          total: scores.length,
          slips: isOpen ? score.mistakes + score.hints : 0,
        },
      };
    const { picture, progress } = stood.current;
    const text = JSON.stringify([stood.current, isAtWork, hasHandUp, greetings]);
    if (text === sent.current.text) return;
    sent.current = { text, at: performance.now() };
    const since = isOpen ? Math.round((Date.now() - began.current) / 1000) : undefined;
    const fits = text.length < LIVE_LIMITS.pupilBytes / 2;
    say({
      type: 'desk',
      desk: {
        ...stood.current,
        picture: fits ? picture : undefined,
        progress: progress && { ...progress, since },
        hasHandUp,
      },
    });
  });

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function soon(): void {
      clearTimeout(timer);
      timer = setTimeout(report, sent.current.at + DESK_EVERY - performance.now());
    }
    soon();
    const stop = useMirror.subscribe(soon);
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [scores, index, taker, part, hasHandUp, greetings, isAtWork]);
}

/** Every try goes into the outbox, and stays there until the teacher's page has saved it. With a pass it goes to the server instead. */
function usePacking({ view }: Seat): void {
  const { work, scores } = useAtWork() ?? {};
  const { id: device, workers } = useDevice();
  const packed = useRef('');
  const goesByItself = !!useDelivery();
  useEffect(() => {
    if (goesByItself) return;
    // Another tab may have given the device to someone else.
    if (!work?.assignment.source || view?.kind !== 'seated' || !areSeated(view.roster, workers))
      return;
    const handIn = handInOf(schoolNow(), workers, work, device, undefined);
    const word = packHandIn(handIn, false);
    if (word === packed.current || handIn.sittings.every(({ attempts }) => attempts.length === 0))
      return;
    packed.current = word;
    noteHandedIn(handIn);
    const key = [work.assignment.id, ...workers.map(({ id }) => id)].join(' ');
    changeSeat({ outbox: { ...seatNow()!.outbox, [key]: word } });
  }, [work, scores, device, workers, view, goesByItself]);
}

/** It goes on when the tablet has lost its name, so that what was done before still arrives. */
export function useOutbox({ outbox }: Seat): void {
  const greetings = usePresence((connection) => connection.greetings);
  useEffect(() => {
    const words = Object.values(outbox)
      .filter((word) => word.length < LIVE_LIMITS.pupilBytes - 100)
      .slice(0, LIVE_LIMITS.messagesASecond / 4);
    const send = (): void =>
      words.forEach((word) => say({ type: 'work', word, sentAt: Date.now() }));
    const timers = [setTimeout(send, 3 * DESK_EVERY), setInterval(send, REPEAT_AFTER)];
    return () => timers.forEach(clearTimeout);
  }, [outbox, greetings]);
}

export function useReports(seat: Seat, isAtWork: boolean): void {
  const greetings = usePresence((connection) => connection.greetings);
  const { answer, move, hasHandUp } = seat;
  useDesk(isAtWork, hasHandUp, greetings);
  usePacking(seat);
  useEffect(() => answer && say({ type: 'answer', ...answer }), [answer, greetings]);
  useEffect(() => move && say({ type: 'move', ...move }), [move, greetings]);
}
