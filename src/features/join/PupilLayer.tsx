import { useEffect, useLayoutEffect, useRef, type JSX } from 'react';
import type { Activity, View } from '../../core/live/messages';
import { makeHash } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import { areSeated } from '../../state/school/work';
import { useMirror } from '../../ui/board/mirror';
import { IconButton } from '../../ui/controls/Button';
import { HeaderSlot } from '../../ui/layout/slots';
import { connect, isFinal, sitDown, sitDownAgain, usePresence } from './room';
import { useOutbox, useReports } from './reports';
import { changeSeat, leaveSeat, seatNow, useSeat, type Seat } from './seat';
import { endLessonPasses } from '../../state/sync/pupils';
import { useWakeLock } from '../../ui/use-wake-lock';
import { useWindowEvents } from '../../ui/use-window-events';
import styles from './join.module.css';

/** Sends the tablet to its work, and calls it away and back again to the same place. */
function useSteering({ room, view }: Seat, activity: Activity | undefined, isOver: boolean): void {
  const screen = useAddress((address) => address.screen);
  const isHeld = !!view && !isOver;
  const wasHeld = useRef(false);
  useLayoutEffect(() => {
    const { work } = seatNow() ?? {};
    const isFree = !isHeld && !wasHeld.current;
    wasHeld.current = isHeld;
    // Once it has been told that the lesson is over, a link leads where it says.
    if (isFree && screen !== 'join') return leaveSeat(isOver);
    // Someone else has come with a card.
    if (screen === 'card') return leaveSeat(false);
    if (activity?.kind !== 'work') {
      if (screen === 'join') return;
      changeSeat({ work: work && { id: work.id, hash: useAddress.getState().hash } });
      navigate(makeHash('join', { room }), 'replace');
    } else if (work?.id !== activity.id) {
      changeSeat({ work: { id: activity.id, hash: activity.hash } });
      navigate(activity.hash, 'replace');
    } else if (screen === 'join') navigate(work.hash, 'replace');
  }, [room, activity, screen, isHeld, isOver]);
}

/** A teacher's drawing is about one position, so it goes when the pieces have moved. */
function useFadingHints(): void {
  useEffect(() => {
    let drawnOn = '';
    const stop = useMirror.subscribe(({ scene, hint }, before) => {
      const pieces = scene && [...scene.figures].join();
      if (hint !== before.hint) drawnOn = pieces ?? '';
      else if (hint.length > 0 && pieces && pieces !== drawnOn) useMirror.setState({ hint: [] });
    });
    return () => {
      stop();
      useMirror.setState({ hint: [] });
    };
  }, []);
}

/** Tabs share who is at the device, so the one that is used takes it back before a move can count for another. */
function useDevice({ roster, passes }: Extract<View, { kind: 'seated' }>): void {
  useLayoutEffect(() => void sitDown({ roster, passes }), [roster, passes]);
  useWindowEvents(['focus', 'pointerdown', 'keydown'], () => {
    if (!areSeated(roster)) sitDownAgain({ roster, passes });
  });
}

function Seated({
  seat,
  view,
}: {
  seat: Seat;
  view: Extract<View, { kind: 'seated' }>;
}): JSX.Element | false {
  const t = useT();
  const { hasHandUp } = seat;
  const { activity } = view;
  useDevice(view);
  useReports(seat, activity.kind === 'work');
  useFadingHints();
  useWakeLock();
  return (
    activity.kind !== 'paused' && (
      <HeaderSlot.Fill>
        <IconButton
          icon="hand"
          primary={hasHandUp}
          label={t('join.hand')}
          aria-pressed={hasHandUp}
          onClick={() => changeSeat({ hasHandUp: !hasHandUp })}
        />
      </HeaderSlot.Fill>
    )
  );
}

function InRoom({ seat }: { seat: Seat }): JSX.Element {
  const t = useT();
  const { room, secret, view } = seat;
  const status = usePresence((connection) => connection.status);
  const isOver = usePresence(({ closing }) => isFinal(closing));
  const seated = view?.kind === 'seated' && !isOver ? view : undefined;
  useEffect(() => connect(room, secret), [room, secret]);
  useSteering(seat, seated?.activity, isOver);
  useOutbox(seat);
  const isSeated = !!seated;
  useEffect(() => (isSeated ? undefined : endLessonPasses()), [isSeated]);
  return (
    <>
      {seated && <Seated seat={seat} view={seated} />}
      <div role="alert" className={styles.trouble}>
        {seated && status !== 'up' && t(`join.${status}`)}
      </div>
    </>
  );
}

/** Keeps a tablet in its room, whatever screen is open. */
export default function PupilLayer(): JSX.Element | undefined {
  const { seat } = useSeat();
  return seat && <InRoom seat={seat} />;
}
