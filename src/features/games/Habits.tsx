import type { JSX } from 'react';
import type { GameQuery } from '../../core/collection/search';
import { openGame, type Games } from '../../draughts/games/sources';
import { useT } from '../../i18n/language';
import { describeMechanisms } from '../../i18n/mechanisms';
import { Button } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { useIsPrinting } from '../../ui/use-is-printing';
import { useJob } from '../../workers/use-job';
import styles from './games.module.css';

/** What a player's latest games go wrong by, the commonest first. */
export function Habits({
  games,
  query,
  name,
}: {
  games: Games;
  query: GameQuery;
  name: string;
}): JSX.Element {
  const t = useT(games.boards[0]!.rules);
  const isPrinting = useIsPrinting();
  const job = useJob('habitsIn', [games.source, query, name]);
  const { habits = [], done = 0, total = 0 } = job.result ?? job.progress ?? {};
  return (
    <div className="stack">
      <h3 className="user-text">
        {t('word.labelled', { label: t('games.mistakes'), text: name })}
      </h3>
      <Working job={job} fraction={done / (total || 1)} />
      {job.result && (
        <p role="status">
          {t(habits.length > 0 ? 'games.reviewed' : 'games.noMistakes', { count: total })}
        </p>
      )}
      {habits.map(({ mistake, mechanism, games: count, lapses }) => (
        <details
          key={`${mistake} ${mechanism}`}
          className={styles.habit}
          open={isPrinting || undefined}
        >
          <summary>
            <span>
              <b>{t('word.labelled', { label: t('games.count', { count }), text: '' })}</b>{' '}
              {t(`mistake.${mistake}`)} {mechanism && `${describeMechanisms(t, [mechanism])}.`}
            </span>
          </summary>
          {lapses.map((lapse) => (
            <Button
              key={`${lapse.game} ${lapse.ply}`}
              className="route-row"
              onClick={() => openGame(games, lapse.game, lapse.ply + 1, { review: 1, best: 1 })}
            >
              <span className="route-text user-text">
                {`${lapse.name}? `}
                <small>
                  {[lapse.against && t('games.against', { name: lapse.against }), lapse.date]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </span>
            </Button>
          ))}
        </details>
      ))}
    </div>
  );
}
