import { useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import { ClassChoice } from '../../draughts/classes/ClassChoice';
import { navigate, useAddress } from '../../state/routing/address';
import { useHasRelay, useHasTeachers } from '../../state/routing/links';
import { usePage } from '../../state/routing/page';
import { useChosenClass } from '../../state/school/classes';
import { useWholeSchool, schoolNow, useIsLoaded } from '../../state/school/store';
import { Button, LinkButton } from '../../ui/controls/Button';
import { WithMoves } from '../../ui/controls/WithMoves';
import { Checkbox } from '../../ui/controls/fields';
import { Confirm } from '../../ui/controls/Confirm';
import { useNow } from '../../ui/use-now';
import { Activities } from './Activities';
import { Closeup } from './Closeup';
import { endLesson } from './host';
import { openRoom, order, useLesson, useRoomClass, useRoomPupils } from '../../state/live/lesson';
import { livePage } from './page';
import { Wall } from './Wall';
import { teachersKey, useIsSignedOut } from '../../state/sync/account';
import { Invitation, Presence } from './Invitation';
import { ProjectorAtRest, ProjectorWindow } from './ProjectorWindow';
import { markSeatedPresent } from './seating';
import { placeOf } from '../../core/school/diary';
import { absentOn } from '../../core/school/register';
import { takenIn } from '../../core/live/room-lesson';
import styles from './live.module.css';

function Missing(): JSX.Element | false {
  const t = useT();
  const [room, school, now] = [useLesson(), useWholeSchool(), useNow()];
  const away = absentOn(school, room.classId ?? '', now);
  const counted = [...takenIn(room), ...away];
  const names = useRoomPupils()
    .toSorted(useNameOrder())
    .flatMap(({ id, name }) => (room.takesNames || counted.includes(id) ? [] : name));
  return (
    names.length > 0 && (
      <p className="muted user-text">{t('live.notIn', { names: names.join(', ') })}</p>
    )
  );
}

function Desk({ peer }: { peer: string | undefined }): JSX.Element {
  const t = useT();
  const { isLocked, stage, seats } = useLesson();
  const own = useRoomClass();
  const [ending, setEnding] = useState<'asked' | 'sure'>();
  async function end(): Promise<void> {
    setEnding('sure');
    markSeatedPresent();
    await endLesson();
    // The teacher may have gone on to another screen meanwhile.
    if (own && useAddress.getState().screen === 'live')
      navigate(makeHash('class', { class: own.id }));
  }
  return (
    <div className={styles.desk} inert={ending === 'sure'} aria-busy={ending === 'sure'}>
      <aside className="card stack">
        {own && <h2 className="user-text">{own.name}</h2>}
        <Invitation />
        <Presence />
        <Checkbox
          label={t('live.lock')}
          checked={isLocked}
          onChange={(isOn) => order({ type: 'lock', isLocked: isOn })}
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
        {stage.kind === 'spotlight' && (
          <div className="row">
            <Button onClick={() => order({ type: 'close' })}>{t('live.unproject')}</Button>
          </div>
        )}
        <Wall />
        <Missing />
      </div>
      {peer && Object.hasOwn(seats, peer) && (
        <Closeup peer={peer} onClose={() => livePage.step({ peer: undefined })} />
      )}
      {ending === 'asked' && (
        <Confirm
          title={t('live.endAsk')}
          onYes={() => void end()}
          onClose={() => setEnding(undefined)}
        >
          <p>{t('live.endAbout')}</p>
        </Confirm>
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
      {hasTeachers && !teachersKey() ? (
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
          <Button
            main
            primary
            onClick={() => openRoom(chosen, placeOf(schoolNow(), chosen, Date.now()).lesson)}
          >
            {t('pupil.start')}
          </Button>
        </>
      ) : (
        <>
          <p>{t('live.needs')}</p>
          <p>
            <WithMoves>{t('live.needsHow')}</WithMoves>
          </p>
        </>
      )}
    </section>
  );
}

export default function LiveScreen(): JSX.Element {
  const { page } = usePage(livePage);
  const isOpen = useLesson(({ secret }) => !!secret);
  const isSignedOut = useIsSignedOut();
  if (page.isProjector) return isOpen ? <ProjectorWindow /> : <ProjectorAtRest />;
  return isOpen && !isSignedOut ? <Desk peer={page.peer} /> : <Closed />;
}
