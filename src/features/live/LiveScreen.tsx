import { useMemo, useState, type JSX } from 'react';
import { codeOf } from '../../core/live/codes';
import { LIVE_LIMITS } from '../../core/live/envelopes';
import { makeHash } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { ClassChoice } from '../../draughts/classes/ClassChoice';
import { QrCode } from '../../sharing/QrCode';
import { navigate } from '../../state/routing/address';
import { useFreshLinks, useHasRelay, useHasTeachers } from '../../state/routing/links';
import { usePage } from '../../state/routing/page';
import { useChosenClass } from '../../state/school/classes';
import { useIsLoaded } from '../../state/school/store';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Checkbox } from '../../ui/controls/fields';
import { Alert } from '../../ui/controls/messages';
import { Activities } from './Activities';
import { Closeup } from './Closeup';
import { endLesson } from './host';
import { openRoom, setLesson, useLesson, useRoomClass, useRoomPupils } from './lesson';
import { livePage } from './page';
import { useHeard } from './room';
import { Wall } from './Wall';
import { teacherOfTab } from '../../state/sync/account';
import styles from './live.module.css';

/** The code to scan and the code to type. */
function Invitation({ code }: { code: string }): JSX.Element {
  const t = useT();
  const { linkTo, isReachable } = useFreshLinks();
  return (
    <div className={styles.invitation}>
      <QrCode link={linkTo(makeHash('join', { room: code }))} />
      <div>
        <p className="user-text">
          {t('live.orType', { address: linkTo(makeHash('join')).replace(/^http:\/\//, '') })}
        </p>
        <output aria-label={t('join.code')}>{code}</output>
        {!isReachable && <p className="note">{t('live.local')}</p>}
      </div>
    </div>
  );
}

function Presence(): JSX.Element {
  const t = useT();
  const seats = useLesson((lesson) => lesson.seats);
  const count = useHeard(({ peers }) => peers.filter((peer) => seats[peer]).length);
  const trouble = useHeard(({ isUp, closing }) => !isUp && (closing ?? 'down'));
  if (!trouble) return <p role="status">{t('live.in', { count })}</p>;
  return (
    <Alert>
      {trouble === 'down'
        ? t('live.down')
        : t(`closing.${trouble}`, { ...LIVE_LIMITS, kilobytes: LIVE_LIMITS.teacherBytes / 1024 })}
    </Alert>
  );
}

function Missing(): JSX.Element | false {
  const t = useT();
  const { seats, takesNames } = useLesson();
  const seated = Object.values(seats).flat();
  const names = useRoomPupils().flatMap(({ id, name }) =>
    takesNames || seated.includes(id) ? [] : name,
  );
  return (
    names.length > 0 && (
      <p className="muted user-text">{t('live.notIn', { names: names.join(', ') })}</p>
    )
  );
}

function Desk({ code, peer }: { code: string; peer: string | undefined }): JSX.Element {
  const t = useT();
  const { isLocked, spotlight, seats } = useLesson();
  const own = useRoomClass();
  const [ending, setEnding] = useState<'asked' | 'sure'>();
  async function end(): Promise<void> {
    setEnding('sure');
    await endLesson();
    if (own) navigate(makeHash('class', { class: own.id }));
  }
  return (
    <div className={styles.desk} inert={ending === 'sure'} aria-busy={ending === 'sure'}>
      <aside className="card stack">
        {own && <h2 className="user-text">{own.name}</h2>}
        <Invitation code={code} />
        <Presence />
        <Checkbox
          label={t('live.lock')}
          checked={isLocked}
          onChange={(isOn) => setLesson({ isLocked: isOn })}
        />
        <div className={`row ${styles.choices}`}>
          <a className="button" target="_blank" href={makeHash('live', { projector: 1 })}>
            {t('live.projector')}
          </a>
          <Button onClick={() => setEnding('asked')}>{t('live.end')}</Button>
        </div>
      </aside>
      <div className="stack">
        <Activities />
        {spotlight && (
          <div className="row">
            <Button onClick={() => setLesson({ spotlight: undefined })}>
              {t('live.unproject')}
            </Button>
          </div>
        )}
        <Wall />
        <Missing />
      </div>
      {peer && Object.hasOwn(seats, peer) && (
        <Closeup peer={peer} onClose={() => livePage.step({ peer: undefined })} />
      )}
      {ending === 'asked' && (
        <Dialog title={t('live.endAsk')} onClose={() => setEnding(undefined)}>
          <p>{t('live.endAbout')}</p>
          <div className="row">
            <Button primary onClick={() => void end()}>
              {t('reply.yes')}
            </Button>
            <Button onClick={() => setEnding(undefined)}>{t('reply.no')}</Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

function Closed(): JSX.Element | null {
  const t = useT();
  const [hasRelay, hasTeachers] = [useHasRelay(), useHasTeachers()];
  const chosen = useChosenClass();
  const isLoaded = useIsLoaded();
  if (hasRelay === undefined || !isLoaded) return null;
  return (
    <section className={`card stack ${styles.closed}`}>
      <h2 className="headline">{t('screen.live')}</h2>
      {hasTeachers && !teacherOfTab ? (
        <>
          <p>{t('closing.signed-out')}</p>
          <LinkButton main primary href={makeHash('sign-in')}>
            {t('account.signIn')}
          </LinkButton>
        </>
      ) : hasRelay ? (
        <>
          <p>{t('live.about')}</p>
          <ClassChoice />
          {!chosen && <p className="muted">{t('live.noClass')}</p>}
          <Button main primary onClick={() => openRoom(chosen)}>
            {t('pupil.start')}
          </Button>
        </>
      ) : (
        <>
          <p>{t('live.needs')}</p>
          <p>{t('live.needsHow')}</p>
        </>
      )}
    </section>
  );
}

export default function LiveScreen(): JSX.Element {
  const { page } = usePage(livePage);
  const secret = useLesson((lesson) => lesson.secret);
  const code = useMemo(() => secret && codeOf(secret), [secret]);
  if (!code) return <Closed />;
  if (!page.isProjector) return <Desk code={code} peer={page.peer} />;
  return (
    <div className={styles.projector}>
      <Invitation code={code} />
      <Presence />
    </div>
  );
}
