import { useState, type JSX } from 'react';
import type { Scoreline } from '../../core/collection/explore';
import { makeHash } from '../../core/notation/link';
import { makeLine } from '../../core/pdn/write';
import { RESULTS } from '../../core/school/tournament';
import { GameRows } from '../../draughts/games/GameRows';
import {
  lastOpenedIn,
  openGame,
  optionsOf,
  useAllGames,
  type Games,
} from '../../draughts/games/sources';
import { useView } from '../../draughts/view/use-view';
import { useT } from '../../i18n/language';
import { makeFlag } from '../../state/routing/params';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { pageStart } from '../../ui/controls/paging';
import { useJob } from '../../workers/use-job';
import { makeMoveHere } from './actions';
import { analysePage, type AnalysePage } from './page';
import type { Situation } from './situation';
import styles from './explorer.module.css';

const ROWS = 8;
/** A smaller part of the bar has no room for its number. */
const LABELLED = 0.17;

function Results({ score }: { score: Scoreline }): JSX.Element {
  const t = useT();
  const { white, draw, black } = score;
  const [finished, words] = [white + draw + black, t('games.results', { white, draw, black })];
  return (
    <span className={styles.results} role="img" aria-label={words} title={words}>
      {RESULTS.map(
        (result) =>
          score[result] > 0 && (
            <span key={result} data-result={result} style={{ flexGrow: score[result] }}>
              {score[result] >= LABELLED * finished &&
                t('games.share', { number: Math.round((100 * score[result]) / finished) })}
            </span>
          ),
      )}
    </span>
  );
}

function Played({
  games,
  situation,
  page,
}: {
  games: Games;
  situation: Situation;
  page: AnalysePage;
}): JSX.Element {
  const { position, study } = situation;
  const { t, write } = useView(position, study.position);
  const [paging, setPaging] = useState({ position, offset: 0n });
  const offset = paging.position === position ? paging.offset : 0n;
  const job = useJob('exploreGames', [games.source, position, Number(offset), ROWS]);
  const explored = job.result;
  if (!explored) return <Working job={job} />;
  const isOtherBoard = !games.boards.some(
    ({ rules, size }) => rules === position.rules && size === position.size,
  );
  return (
    <>
      <p role="status" className="muted">
        {t('games.reach', { count: explored.games })}{' '}
        {explored.games === 0 &&
          isOtherBoard &&
          t('games.otherRules', { rules: t(`rules.${games.boards[0]!.rules}`) })}
      </p>
      {explored.moves.length > 0 && (
        <ul className={styles.played} aria-label={t('games.played')}>
          {explored.moves.map((score) => (
            <li key={score.move.path.join()}>
              <Button className="route-row" onClick={() => makeMoveHere(score.move)}>
                <b>
                  {makeLine(position, [score.move], write)
                    .at(-1)!
                    .replace(/^\d+\.+\s/, '')}{' '}
                </b>
                <span className={styles.count}>{t('games.count', { count: score.games })} </span>
                <Results score={score} />
              </Button>
            </li>
          ))}
        </ul>
      )}
      <GameRows
        hits={explored.hits}
        onOpen={({ number, ply }) =>
          openGame(games, number, ply, {
            games: games.id,
            best: makeFlag(page.showsBest),
            flip: makeFlag(page.isFlipped),
          })
        }
      />
      <Pager
        offset={offset}
        pageSize={ROWS}
        total={BigInt(explored.games)}
        onGoTo={(number) => setPaging({ position, offset: pageStart(number, ROWS) })}
      />
    </>
  );
}

/** What was played from the position on the board. */
export default function Explorer({
  page,
  situation,
}: {
  page: AnalysePage;
  situation: Situation;
}): JSX.Element | undefined {
  const [t, all] = [useT(), useAllGames()];
  if (!all) return undefined;
  const games =
    all.find(({ id }) => id === page.games) ??
    [lastOpenedIn(all), ...all].find((own) =>
      own?.boards.some(({ rules }) => rules === situation.position.rules),
    ) ??
    all[0];
  return (
    <div className={`stack ${styles.explorer}`}>
      {games ? (
        <>
          <Select
            label={t('games.collection')}
            value={games.id}
            options={optionsOf(t, all)}
            onChange={(id) => analysePage.step({ games: id })}
          />
          <Played key={games.id} games={games} situation={situation} page={page} />
        </>
      ) : (
        <>
          <p className="muted">{t('games.none')}</p>
          <div className="row">
            <LinkButton href={makeHash('games')}>{t('games.addFirst')}</LinkButton>
          </div>
        </>
      )}
    </div>
  );
}
