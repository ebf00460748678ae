import { useEffect, type JSX } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { makeHash } from '../../core/notation/link';
import { parseEntry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import { useIsLoaded } from '../../state/school/store';
import { useAction } from '../../ui/actions/keys';
import { useMirror } from '../../ui/board/mirror';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Spotlight } from './Closeup';
import { host } from './host';
import { forgetRoom, setLesson, startTrial, useLesson } from './lesson';
import { keepUnfinished, pairRoom } from './play';
import { useHeard } from './room';
import { Trial } from './Trial';
import styles from './stage.module.css';

/** A room that was left open yesterday is over. */
const LONGEST_LESSON = 12 * 3_600_000;

/** On every other screen: who is in, and what can be done with the board there. */
function Bar(): JSX.Element {
  const t = useT();
  const { seats, mode, trial } = useLesson();
  const { isUp, peers } = useHeard(
    useShallow((heard) => ({ isUp: heard.isUp, peers: heard.peers })),
  );
  const hasQuestion = useMirror(({ question }) => !!question);
  const screen = useAddress((address) => address.screen);
  const ask = (): void => startTrial(useMirror.getState().question!());
  useAction('everyoneTry', hasQuestion && !trial && ask);
  function playFromHere(): void {
    const question = useMirror.getState().question?.();
    if (question?.kind !== 'move') return;
    pairRoom(parseEntry(question.entry).position);
    navigate(makeHash('live'));
  }
  return (
    <aside className={styles.bar} aria-label={t('screen.live')}>
      <LinkButton href={makeHash('live')} data-down={!isUp || undefined}>
        {isUp
          ? t('live.in', { count: peers.filter((peer) => seats[peer]).length })
          : t('live.downShort')}
      </LinkButton>
      {hasQuestion && mode !== 'follow' && (
        <Button onClick={() => setLesson({ mode: 'follow', isPaused: false })}>
          {t('live.mode.follow')}
        </Button>
      )}
      {hasQuestion && (screen === 'captures' || screen === 'play') && (
        <Button onClick={playFromHere}>{t('live.playHere')}</Button>
      )}
      {hasQuestion && (
        <Button primary onClick={ask}>
          {t('live.try')}
        </Button>
      )}
    </aside>
  );
}

/** Keeps the teacher's window in its room, whatever screen is open. */
export default function TeacherLayer(): JSX.Element {
  const { secret, openedAt, trial, spotlight } = useLesson();
  const isLoaded = useIsLoaded();
  const isOnLive = useAddress(({ screen }) => screen === 'live');
  const isWall = useAddress(({ screen, params }) => screen === 'live' && !params.has('projector'));
  const isAlone = useHeard(({ windows }) => windows < 2);
  useEffect(() => {
    if (!isLoaded || !secret) return undefined;
    if (Date.now() - openedAt < LONGEST_LESSON) return host(secret);
    keepUnfinished();
    return forgetRoom();
  }, [isLoaded, secret, openedAt]);
  return (
    <>
      {!isOnLive && <Bar />}
      {trial ? (
        <Trial key={trial.id} trial={trial} />
      ) : (
        spotlight && (!isWall || isAlone) && <Spotlight peer={spotlight} />
      )}
    </>
  );
}
