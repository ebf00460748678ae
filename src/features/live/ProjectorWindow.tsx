import { useMemo, type JSX } from 'react';
import { followedIn } from '../../core/live/room-lesson';
import { useT } from '../../i18n/language';
import { useLesson } from '../../state/live/lesson';
import { Board } from '../../ui/board/Board';
import { sceneOf } from '../../ui/board/travel';
import { Invitation, Presence, useRoomCode } from './Invitation';
import { useBoards } from './shown';
import styles from './live.module.css';
import stage from './stage.module.css';

/** It shows what another window presents or the tablets follow, and otherwise how to join. */
export function ProjectorWindow(): JSX.Element {
  const [t, code] = [useT(), useRoomCode()];
  const isFollowed = useLesson((lesson) => followedIn(lesson) === '');
  const shown = useBoards(({ screen }) =>
    screen && (screen.isPresented || isFollowed) ? screen.shown : undefined,
  );
  const scene = useMemo(() => shown && sceneOf(shown.picture), [shown]);
  if (!shown || !scene)
    return (
      <div className={styles.projector} data-presenting>
        <Invitation />
        <Presence />
      </div>
    );
  return (
    <div className={`${stage.whole} ${stage.window}`} data-presenting>
      <Board isPrivate t={t} scene={scene} />
      <div className="stack">
        <p role="status" className="user-text">
          {shown.caption}
        </p>
        <p className="muted">
          {t('join.code')} <b>{code}</b>
        </p>
      </div>
    </div>
  );
}

/** The class still sees this window when the room has closed. */
export function ProjectorAtRest(): JSX.Element {
  const t = useT();
  return (
    <div className={styles.projector} data-presenting>
      <p className={styles.atRest}>{t('closing.ended')}</p>
    </div>
  );
}
