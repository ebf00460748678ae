import { useMemo, useState, type JSX } from 'react';
import type { Piece } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import { LONGEST_TITLE } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import { straySquares } from '../../core/rules/layout';
import { GameRows } from '../../draughts/games/GameRows';
import { lastOpenedIn, openGame, useAllGames, type Games } from '../../draughts/games/sources';
import { useView } from '../../draughts/view/use-view';
import { useT } from '../../i18n/language';
import { usePage } from '../../state/routing/page';
import { Board } from '../../ui/board/Board';
import { Button, LinkButton, ToolButton } from '../../ui/controls/Button';
import { Checkbox, Select } from '../../ui/controls/fields';
import { Icon } from '../../ui/controls/Icon';
import { Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { pageStart } from '../../ui/controls/paging';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { TextField } from '../../ui/controls/TextField';
import { FigureIcon, Tools } from '../../ui/layout/Tools';
import { Stage, Workbench } from '../../ui/layout/Workbench';
import { useJob, useLatest } from '../../workers/use-job';
import { Habits } from './Habits';
import { gamesPage, PIECES, ROWS, type GamesPage } from './page';
import { AddFiles, Collections } from './Collections';
import styles from './games.module.css';

const ANEW = { offset: 0n, mistakesOf: undefined };

function Found({
  games,
  page,
  pattern,
}: {
  games: Games;
  page: GamesPage;
  pattern: Position;
}): JSX.Element {
  const t = useT();
  const { player, isForBoth, offset } = page;
  const query = useMemo(() => ({ player, pattern, isForBoth }), [player, pattern, isForBoth]);
  const job = useJob('searchGames', [games.source, query, Number(offset), ROWS]);
  const found = useLatest(job.result, games.id);
  const names = games.player ? [games.player] : (found?.names ?? []);
  const showsMistakes = page.mistakesOf !== undefined && names.length > 0;
  const who = page.mistakesOf || (names.length === 1 && names[0]);
  const [type] = useState(() => gamesPage.stroke());
  return (
    <section className={`card stack fills ${styles.found}`} aria-label={t('games.list')}>
      <TextField
        isBare
        label={t(games.player ? 'games.opponent' : 'games.player')}
        limit={LONGEST_TITLE}
        value={player}
        onChange={(text) => type({ player: text, ...ANEW })}
      />
      <div className="spread wraps">
        <p role="status" aria-busy={job.status === 'running'}>
          {found && t('games.count', { count: found.total })}
        </p>
        {names.length > 0 && !!found?.total && (
          <Button
            aria-pressed={showsMistakes}
            onClick={() => gamesPage.step({ mistakesOf: showsMistakes ? undefined : '' })}
          >
            {t('games.mistakes')}
          </Button>
        )}
      </div>
      <Working job={job} />
      <div className={styles.list}>
        {showsMistakes && who ? (
          <Habits games={games} query={query} name={who} />
        ) : showsMistakes ? (
          <div className="row" role="group" aria-label={t('games.whose')}>
            <b>{t('games.whose')}</b>
            {names.map((name) => (
              <Button key={name} onClick={() => gamesPage.step({ mistakesOf: name })}>
                {name}
              </Button>
            ))}
          </div>
        ) : (
          found && (
            <GameRows
              hits={found.hits}
              onOpen={({ number, ply }) => openGame(games, number, ply)}
            />
          )
        )}
      </div>
      {found && !showsMistakes && (
        <Pager
          offset={offset}
          pageSize={ROWS}
          total={BigInt(found.total)}
          onGoTo={(number) => gamesPage.step({ offset: pageStart(number, ROWS) })}
        />
      )}
    </section>
  );
}

function Search({ all, games }: { all: readonly Games[]; games: Games }): JSX.Element {
  const { page, problem } = usePage(gamesPage);
  const { rules, size } = page.pattern ?? games.boards[0]!;
  const pattern = useMemo(
    (): Position => page.pattern ?? { rules, size, turn: 'white', pieces: new Map() },
    [page.pattern, rules, size],
  );
  const { t, scene } = useView(pattern);
  const [piece, choose] = useState<Piece>('white-man');
  const isEmpty = pattern.pieces.size === 0;

  function put(square: Square, wanted: Piece | undefined): void {
    const pieces = new Map(pattern.pieces);
    if (!wanted || pieces.get(square) === wanted) pieces.delete(square);
    else pieces.set(square, wanted);
    const next = { ...pattern, pieces };
    if (!straySquares(next).includes(square)) gamesPage.edit({ pattern: next, ...ANEW });
  }
  const tools = (
    <Tools
      palette={
        <>
          {PIECES.map((own) => (
            <ToolButton
              key={own}
              picture={<FigureIcon figure={own} />}
              label={t(`tool.${own}`)}
              aria-pressed={own === piece}
              onClick={() => choose(own)}
            />
          ))}
          <ToolButton
            picture={<Icon name="bin" />}
            label={t('games.clear')}
            inactive={isEmpty}
            onClick={() => gamesPage.edit({ pattern: { ...pattern, pieces: new Map() }, ...ANEW })}
          />
        </>
      }
    />
  );
  return (
    <Workbench tools={tools} notice={problem && <ProblemAlert problem={problem} />}>
      <Stage
        board={
          <Board
            t={t}
            scene={scene}
            isPrivate
            onPress={(square) => ({ onRelease: () => put(square, piece) })}
            onErase={(square) => put(square, undefined)}
          />
        }
        caption={t(isEmpty ? 'games.patternHint' : 'games.patternIs')}
      >
        <div className="spread wraps" data-unprinted={isEmpty || undefined}>
          <Checkbox
            label={t('games.both')}
            checked={page.isForBoth}
            onChange={(isForBoth) => gamesPage.edit({ isForBoth, ...ANEW })}
          />
          <LinkButton href={makeHash('play', { rules, size, games: games.id })}>
            {t('games.explore')}
          </LinkButton>
        </div>
      </Stage>
      <Collections all={all} games={games}>
        {games.boards.length > 1 && (
          <Select
            labelled
            label={t('games.patternRules')}
            value={games.boards.findIndex((own) => own.rules === rules && own.size === size)}
            options={games.boards.map((own, i) => [
              i,
              `${t(`rules.${own.rules}`)}, ${t('games.count', { count: own.games })}`,
            ])}
            onChange={(i) =>
              gamesPage.edit({
                pattern: { ...pattern, ...games.boards[i]!, pieces: new Map() },
                ...ANEW,
              })
            }
          />
        )}
      </Collections>
      <Found games={games} page={page} pattern={pattern} />
    </Workbench>
  );
}

export default function GamesScreen(): JSX.Element | undefined {
  const [t, all, { page }] = [useT(), useAllGames(), usePage(gamesPage)];
  if (!all) return undefined;
  const games = all.find(({ id }) => id === page.games) ?? lastOpenedIn(all) ?? all[0];
  if (games) return <Search all={all} games={games} />;
  return (
    <section className={`card stack ${styles.first}`}>
      <h2 className="headline">{t('screen.games')}</h2>
      <p>{t('games.intro')}</p>
      <AddFiles isFirst />
    </section>
  );
}
