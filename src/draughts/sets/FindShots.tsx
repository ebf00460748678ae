import { useState, type JSX } from 'react';
import { LONGEST_TITLE } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import type { Entry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { navigate } from '../../state/routing/address';
import { importRecords } from '../../state/school/import';
import { Button } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import type { FoundShot } from '../../workers/look-ahead-jobs';
import { useJob } from '../../workers/use-job';
import styles from './FindShots.module.css';

interface FindShotsProps {
  readonly games: readonly Entry[];
  /** Of the file or set that they come from. */
  readonly name: string;
  readonly onSaved?: () => void;
}

function titled(t: Translate, { entry, number }: FoundShot): Entry {
  const move = number ? t('review.exerciseTitle', { number }) : '';
  const game = entry.title.slice(0, LONGEST_TITLE - (move && ` · ${move}`).length);
  return { ...entry, title: [game, move].filter(Boolean).join(' · ') };
}

function Harvesting({
  games,
  name,
  onSaved,
  onCancel,
}: FindShotsProps & { onCancel: () => void }): JSX.Element {
  const t = useT();
  const job = useJob('findShots', [games]);
  const { found = [], gamesDone = 0 } = job.result ?? job.progress ?? {};

  async function save(): Promise<void> {
    onCancel();
    const { ids } = await importRecords([
      {
        name: t('shots.setName', { name }).slice(0, LONGEST_TITLE),
        entries: found.map((shot) => titled(t, shot)),
      },
    ]);
    onSaved?.();
    navigate(makeHash('sets', { id: ids[0] }));
  }

  return (
    <div className={`note stack ${styles.harvest}`} data-harvest>
      <p role="status" aria-busy={job.status === 'running'}>
        {t('shots.found', { count: found.length, done: gamesDone, total: games.length })}
      </p>
      <Working job={{ ...job, isLong: true }} fraction={gamesDone / games.length} />
      <div className="row">
        <Button
          primary
          inactive={found.length === 0 || job.status === 'running'}
          onClick={() => void save()}
        >
          {t('shots.save')}
        </Button>
        <Button onClick={onCancel}>{t('shots.cancel')}</Button>
      </div>
    </div>
  );
}

/** Turns the shots in some games, played or missed, into a set of exercises. */
export function FindShots(props: FindShotsProps): JSX.Element {
  const t = useT();
  const [games, setGames] = useState<readonly Entry[]>();
  return games ? (
    <Harvesting {...props} games={games} onCancel={() => setGames(undefined)} />
  ) : (
    <Button onClick={() => setGames(props.games)}>{t('shots.find')}</Button>
  );
}
