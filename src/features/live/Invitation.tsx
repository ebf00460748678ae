import { useEffect, useMemo, type JSX } from 'react';
import { codeOf } from '../../core/live/codes';
import { LIVE_LIMITS } from '../../core/live/envelopes';
import { makeHash } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { QrCode } from '../../sharing/QrCode';
import { order, useLesson } from '../../state/live/lesson';
import { navigate } from '../../state/routing/address';
import { refreshLinks, useFreshLinks } from '../../state/routing/links';
import { Button } from '../../ui/controls/Button';
import { WithMoves } from '../../ui/controls/WithMoves';
import { Alert } from '../../ui/controls/messages';
import { useHeard } from './room';
import { WholeBoard } from './WholeBoard';
import styles from './live.module.css';

/** A laptop often joins the room's network only after Dama has started. */
const LOOK_AGAIN = 10_000;

export function useRoomCode(): string {
  const secret = useLesson((lesson) => lesson.secret);
  return useMemo(() => secret && codeOf(secret), [secret]);
}

const close = (): void => order({ type: 'close' });

function signIn(): void {
  close();
  navigate(makeHash('sign-in'));
}

/** The code to scan and the code to type, unless the room waits for the teacher to sign in again. */
export function Invitation(): JSX.Element {
  const [t, code] = [useT(), useRoomCode()];
  const { linkTo, isReachable } = useFreshLinks();
  useEffect(() => {
    const timer = setInterval(refreshLinks, LOOK_AGAIN);
    return () => clearInterval(timer);
  }, []);
  if (useHeard(({ isUp, closing }) => !isUp && closing === 'signed-out'))
    return (
      <div className="row">
        <Button main primary onClick={signIn}>
          {t('account.signIn')}
        </Button>
      </div>
    );
  return (
    <div className={styles.invitation}>
      <QrCode link={linkTo(makeHash('join', { room: code }))} />
      <div>
        <p className="user-text">
          {t('live.orType', { address: linkTo(makeHash('join')).replace(/^http:\/\//, '') })}
        </p>
        <output aria-label={t('join.code')}>{code}</output>
        {!isReachable && (
          <p className="note">
            <WithMoves>{t('live.local')}</WithMoves>
          </p>
        )}
      </div>
    </div>
  );
}

/** How many tablets are in, and then whether one more is kept out. */
export function useWhoIsIn(): string[] {
  const [t, { seats, isLocked, freed }] = [useT(), useLesson()];
  const peers = useHeard((heard) => heard.peers);
  const count = peers.filter((peer) => seats[peer]).length;
  const isOneOut = isLocked && freed.length === 0 && count < peers.length;
  return [t('live.in', { count }), ...(isOneOut ? [t('live.outside')] : [])];
}

export function Presence(): JSX.Element {
  const [t, whoIsIn] = [useT(), useWhoIsIn().join(' · ')];
  const trouble = useHeard(({ isUp, closing }) => !isUp && (closing ?? 'down'));
  if (!trouble) return <p role="status">{whoIsIn}</p>;
  return (
    <Alert>
      {trouble === 'down'
        ? t('live.down')
        : t(`closing.${trouble}`, { ...LIVE_LIMITS, kilobytes: LIVE_LIMITS.teacherBytes / 1024 })}
    </Alert>
  );
}

/** The same over whatever the teacher has open, while the class comes in. */
export function Gathering(): JSX.Element {
  const t = useT();
  return (
    <WholeBoard title={t('screen.join')} onForward={close} onClose={close}>
      <div className={styles.projector} data-gathering data-whole>
        <Invitation />
        <div className="row">
          <Presence />
          <Button main primary data-autofocus onClick={close}>
            {t('action.continue')}
          </Button>
        </div>
      </div>
    </WholeBoard>
  );
}
