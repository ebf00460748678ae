import { useEffect, useRef, useState, type JSX, type ReactNode } from 'react';
import { makeHash } from '../../core/notation/link';
import { UNNAMED } from '../../core/school/names';
import { useT } from '../../i18n/language';
import { useHasJoined } from '../../state/live/role';
import { navigate } from '../../state/routing/address';
import { LONGEST_BREAK, noteActivity, useDevice } from '../../state/school/device';
import { changePupil, useHasCard, useWorkers, useWorkersName } from '../../state/school/work';
import { Button } from '../../ui/controls/Button';
import { useReadAloud } from '../../ui/speech';
import pages from '../../ui/layout/pages.module.css';
import { PupilBar } from './PupilBar';
import { WorkersPictures } from './PupilPicture';
import styles from './pupil.module.css';

const MINUTE = 60_000;

const idleFor = (): number => Math.abs(Date.now() - useDevice.getState().activeAt);

/** A tablet's timers stop while it sleeps, so the time is also looked at when it wakes, and at each touch. */
function useIsAfterBreak(isWatched: boolean): boolean {
  const activeAt = useDevice((device) => device.activeAt);
  const [lapsed, setLapsed] = useState(() => idleFor() > LONGEST_BREAK && activeAt);
  useEffect(() => {
    if (!isWatched) return undefined;
    const look = (): void => setLapsed(idleFor() > LONGEST_BREAK && useDevice.getState().activeAt);
    const touch = (): void =>
      idleFor() > LONGEST_BREAK ? look() : idleFor() > MINUTE ? noteActivity() : undefined;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, touch, options);
    for (const type of ['visibilitychange', 'focus', 'hashchange'])
      addEventListener(type, look, options);
    const timer = setInterval(look, MINUTE);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, [isWatched]);
  return isWatched && lapsed === activeAt;
}

const askForCard = (): void => navigate(makeHash('card'), 'replace');

/** The next child finds the device asking for a card. */
export function putCardAway(): void {
  changePupil('');
  askForCard();
}

/** Another tab may take the cardholder off the device. Their page must not go on as nobody's. */
function useLeavingWithCardholder(isTheirs: boolean): void {
  const isNobody = useWorkers()[0]!.id === UNNAMED;
  const wasTheirs = useRef(false);
  useEffect(() => {
    // A live lesson steers its own tab.
    if (isNobody && wasTheirs.current && !useHasJoined.getState()) askForCard();
    wasTheirs.current = isTheirs && !isNobody;
  }, [isTheirs, isNobody]);
}

function StillThere({ onOther }: { onOther: () => void }): JSX.Element {
  const [t, name] = [useT(), useWorkersName()];
  const isPair = useWorkers().length > 1;
  const question = t(isPair ? 'card.stillBoth' : 'card.still', { name });
  useReadAloud(question);
  // The touch that raised the question must not answer it as the finger lifts.
  const isTouched = useRef(false);
  return (
    <section
      className={`card stack ${pages.door} ${styles.stillThere}`}
      onPointerDown={() => (isTouched.current = true)}
      onClickCapture={(event) => event.detail > 0 && !isTouched.current && event.stopPropagation()}
    >
      <PupilBar title={t('who.title')} isShared onLeave={putCardAway} />
      <WorkersPictures />
      <p role="status" className="headline user-text">
        {question}
      </p>
      <Button main primary onClick={noteActivity}>
        {t(isPair ? 'card.itsUs' : 'card.itsMe')}
      </Button>
      <Button main onClick={onOther}>
        {t('card.notMe')}
      </Button>
    </section>
  );
}

interface AfterBreakProps {
  /** By default the next child does not get the page, which was the cardholder's. */
  readonly onOther?: () => void;
  readonly children: ReactNode;
}

/** After a break it shows nothing of a cardholder's until they say that it is still them. */
export function AfterBreak({ onOther, children }: AfterBreakProps): ReactNode {
  const hasCard = useHasCard();
  useLeavingWithCardholder(hasCard && !onOther);
  return useIsAfterBreak(hasCard) ? <StillThere onOther={onOther ?? putCardAway} /> : children;
}
