import { useEffect, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { parseEntry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import { useIsLoaded } from '../../state/school/store';
import { useAction } from '../../ui/actions/keys';
import { useMirror } from '../../ui/board/mirror';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Spotlight } from './Closeup';
import { closeRoom, host } from './host';
import { isStale, lessonNow, order, useLesson } from '../../state/live/lesson';
import { pairRoom } from './play';
import { useHeard } from './room';
import { Trial } from './Trial';
import { tabletsIn } from '../../core/live/stage';
import { lessonOf, type LessonRef } from '../../core/school/source';
import { newId } from '../../state/ids';
import { useWakeLock } from '../../ui/use-wake-lock';
import { Gathering, useWhoIsIn } from './Invitation';
import { useBreakingOff } from './use-breaking-off';
import { giveLesson } from './giving';
import styles from './stage.module.css';

/** On every other screen: who is in, and what can be done with the board there. */
function Bar(): JSX.Element {
  const [t, whoIsIn] = [useT(), useWhoIsIn().at(-1)];
  const stage = useLesson((lesson) => lesson.stage);
  const isUp = useHeard((heard) => heard.isUp);
  const isSignedOut = useHeard(({ closing }) => closing === 'signed-out');
  const hasQuestion = useMirror(({ question }) => !!question);
  const { screen, params } = useAddress();
  const { carefully, question: warning } = useBreakingOff();
  const ask = (): void =>
    order({ type: 'ask', id: newId(), question: useMirror.getState().question!() });
  useAction('everyoneTry', hasQuestion && stage.kind !== 'question' && ask);
  function playFromHere(): void {
    const question = useMirror.getState().question?.();
    if (question?.kind !== 'move') return;
    pairRoom(parseEntry(question.entry).position);
    navigate(makeHash('live'));
  }
  const story =
    screen === 'present' &&
    params.get('part') === 'story' &&
    lessonOf(`${params.get('rules')}.${params.get('lesson')}.exercises`);
  function toExercises({ rules, lesson }: LessonRef): void {
    giveLesson(rules, lesson);
    navigate(makeHash('live'));
  }
  return (
    <aside className={styles.bar} aria-label={t('screen.live')}>
      <LinkButton href={makeHash(isSignedOut ? 'sign-in' : 'live')} data-down={!isUp || undefined}>
        {isUp ? whoIsIn : t(isSignedOut ? 'account.signIn' : 'live.downShort')}
      </LinkButton>
      {hasQuestion && tabletsIn(stage).kind !== 'follow' && (
        <Button onClick={() => order({ type: 'mode', mode: 'follow' })}>
          {t('live.mode.follow')}
        </Button>
      )}
      {hasQuestion && (screen === 'captures' || screen === 'play') && (
        <Button onClick={() => carefully(playFromHere)}>{t('live.playHere')}</Button>
      )}
      {story && <Button onClick={() => toExercises(story)}>{t('course.exercises')}</Button>}
      {hasQuestion && (
        <Button primary onClick={ask}>
          {t('live.try')}
        </Button>
      )}
      {warning}
    </aside>
  );
}

/** What the stage puts over the screen. A window with the wall leaves a pupil's board to the projector's, if there is one. */
function Overlay(): JSX.Element | false {
  const stage = useLesson((lesson) => lesson.stage);
  const isWall = useAddress(({ screen, params }) => screen === 'live' && !params.has('projector'));
  const isAlone = useHeard(({ windows }) => windows < 2);
  if (stage.kind === 'question') return <Trial key={stage.id} trial={stage} />;
  if (stage.kind === 'invitation') return !isWall && <Gathering />;
  return stage.kind === 'spotlight' && (!isWall || isAlone) && <Spotlight peer={stage.peer} />;
}

/** Keeps the teacher's window in its room, whatever screen is open. */
export default function TeacherLayer(): JSX.Element {
  const secret = useLesson((lesson) => lesson.secret);
  const isLoaded = useIsLoaded();
  const isOnLive = useAddress(({ screen }) => screen === 'live');
  useWakeLock();
  useEffect(() => {
    if (!isLoaded || !secret) return undefined;
    return isStale(lessonNow()) ? closeRoom() : host(secret);
  }, [isLoaded, secret]);
  return (
    <>
      {!isOnLive && <Bar />}
      <Overlay />
    </>
  );
}
