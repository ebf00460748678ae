import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import { packHandIn } from '../../core/class/hand-in-link';
import { LIVE_LIMITS } from '../../core/live/envelopes';
import { exerciseKey } from '../../core/sets/entry';
import { useAddress } from '../../state/routing/address';
import { useAtWork } from '../../state/live/at-work';
import { handInOf } from '../../state/hand-in';
import { areSeated, useWork, useWorks } from '../../state/progress';
import { UNTRIED } from '../../state/scorecard';
import { useMirror } from '../../ui/board/mirror';
import { pictureOf } from '../../ui/board/travel';
import { say, usePresence } from './room';
import { changeSeat, seatNow, type Seat } from './seat';

/** What a tablet tells the teacher's page, again whenever either has been away. */

/** With the other messages, this stays within what the relay allows a second. */
const DESK_EVERY = 100;
/** The teacher's page saves within a second. What it has not confirmed by now was lost on the way. */
const REPEAT_AFTER = 8000;
const PARTS = ['story', 'more', 'game'] as const;

/** Sends the first change at once, and of those that follow closely only the last. */
function useDesk(isAtWork: boolean, hasHandUp: boolean, greetings: number): void {
  const { set, index } = useAtWork();
  const { scores } = useWork();
  const part = useAddress(({ screen, params }) =>
    PARTS.find((own) => own === screen || own === params.get('part')),
  );
  const cards = useMemo(
    () => set?.entries.map((entry) => scores[exerciseKey(entry)] ?? UNTRIED),
    [set, scores],
  );
  const began = useRef(0);
  useEffect(() => {
    began.current = Date.now();
  }, [set?.source, index, isAtWork]);
  const sent = useRef({ text: '', at: 0 });

  const report = useEffectEvent(() => {
    const { scene } = useMirror.getState();
    const card = cards?.[index];
    const isOpen = card && !card.solved;
    const picture =
      isAtWork && scene
        ? { ...pictureOf(scene), numbered: undefined, coordinates: 'none' as const }
        : undefined;
    const progress = cards && {
      solved: cards.filter(({ solved }) => solved).length,
      total: cards.length,
      slips: isOpen ? card.mistakes + card.hints : 0,
    };
    const text = JSON.stringify([picture, part, progress, hasHandUp, greetings]);
    if (text === sent.current.text) return;
    sent.current = { text, at: performance.now() };
    const since = isOpen ? Math.round((Date.now() - began.current) / 1000) : undefined;
    const fits = text.length < LIVE_LIMITS.pupilBytes / 2;
    say({
      type: 'desk',
      desk: {
        picture: fits ? picture : undefined,
        part,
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
  }, [cards, index, part, hasHandUp, greetings, isAtWork]);
}

/** Every try goes into the outbox, and stays there until the teacher's page has saved it. */
function usePacking({ view }: Seat): void {
  const { set } = useAtWork();
  const works = useWorks();
  const packed = useRef('');
  useEffect(() => {
    // Another tab may have given the device to someone else.
    if (!set?.source || view?.kind !== 'seated' || !areSeated(view.roster, works)) return;
    const handIn = handInOf(set, works);
    const tries = handIn.pupils.map(({ id, steps }) => [id, steps]);
    const text = JSON.stringify([set.source, tries]);
    if (text === packed.current || handIn.pupils.every(({ steps }) => steps.flat().length === 0))
      return;
    packed.current = text;
    const key = [set.source, ...handIn.pupils.map(({ id }) => id)].join(' ');
    changeSeat({ outbox: { ...seatNow()!.outbox, [key]: packHandIn(handIn, false) } });
  }, [set, works, view]);
}

/** It goes on when the tablet has lost its name, so that what was done before still arrives. */
export function useOutbox({ outbox }: Seat): void {
  const greetings = usePresence((connection) => connection.greetings);
  useEffect(() => {
    const words = Object.values(outbox)
      .filter((word) => word.length < LIVE_LIMITS.pupilBytes - 100)
      .slice(0, LIVE_LIMITS.messagesASecond / 4);
    const send = (): void => words.forEach((word) => say({ type: 'work', word }));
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
