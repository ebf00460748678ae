import type { Colour } from '../../core/board/piece';
import { useMemo } from 'react';
import { boardsOf, type Board } from '../../core/collection/volume';
import type { Tag } from '../../core/game/study';
import { makeHash, type Query } from '../../core/notation/link';
import { makeResult } from '../../core/pdn/result';
import { makeTags } from '../../core/pdn/tags';
import { classesIn, DAMA, gamesOf, GUEST, pupilsOf } from '../../core/school/classes';
import type { Pupil, RecordOf } from '../../core/school/records';
import type { School } from '../../core/school/school';
import { entryQuery, type Entry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { navigate } from '../../state/routing/address';
import { useIsLoaded, useWholeSchool } from '../../state/school/store';
import { partsOf, type Collection } from '../../state/storage/collections';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import type { GameSource } from '../../workers/collection-jobs';
import { mainLane } from '../../workers/lane';
import { useCollections } from './collections';

/** Games that can be explored and searched: a stored collection, a class's games, or a pupil's. */
export interface Games {
  /** A collection's, a class's or a pupil's. */
  readonly id: string;
  readonly name: string;
  readonly count: number;
  readonly source: GameSource;
  readonly collection?: Collection;
  /** The pupil's name, as the games have it. */
  readonly player?: string;
  /** For a class's games, the id of each. */
  readonly sheets?: readonly string[];
  /** The commonest first. */
  readonly boards: readonly Board[];
}

export function nameOfPlayer(
  t: Translate,
  pupils: readonly Pupil[],
  game: RecordOf<'game'>,
  side: Colour,
): string {
  if (game[side] === DAMA) return t('character.hare');
  if (game[side] === GUEST) return game.sheet?.guest || t('details.guest');
  return pupils.find(({ id }) => id === game[side])?.name ?? t('class.formerPupil');
}

export function entryOfGame(t: Translate, pupils: readonly Pupil[], game: RecordOf<'game'>): Entry {
  const { rules, size, fen, moves, result, sheet } = game;
  const day = new Date(game.at);
  const date = [day.getFullYear(), day.getMonth() + 1, day.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const tags: Tag[] = [
    ...(sheet?.event ? [['Event', sheet.event] as const] : []),
    ...(sheet?.date === '' ? [] : [['Date', sheet?.date ?? date.join('.')] as const]),
    ['White', nameOfPlayer(t, pupils, game, 'white')],
    ['Black', nameOfPlayer(t, pupils, game, 'black')],
    ...(result ? [['Result', makeResult(result, [], rules)] as const] : []),
  ];
  return {
    rules,
    size,
    fen,
    moves,
    tags: makeTags(tags),
    title: sheet?.event ?? '',
    note: '',
    draw: '',
  };
}

function ofClasses(t: Translate, school: School): Games[] {
  return classesIn(school).flatMap((own) => {
    const [pupils, games] = [pupilsOf(school, own.id), gamesOf(school, own.id)];
    const entries = new Map(games.map((game) => [game, entryOfGame(t, pupils, game)]));
    const of = (id: string, name: string, some: typeof games, player?: string): Games[] => {
      if (!some[0]) return [];
      const boards = boardsOf(some.map(({ rules, size }) => ({ rules, size, games: 1 })));
      const sheets = some.map((game) => game.id);
      const source = { entries: some.map((game) => entries.get(game)!) };
      return [{ id, name, count: some.length, boards, source, sheets, ...(player && { player }) }];
    };
    return [
      ...of(own.id, own.name, games),
      ...pupils.flatMap(({ id, name }) =>
        of(
          id,
          t('word.labelled', { label: own.name, text: name }),
          games.filter(({ white, black }) => white === id || black === id),
          name,
        ),
      ),
    ];
  });
}

/** Nothing until they have been read. */
export function useAllGames(): readonly Games[] | undefined {
  const [t, school, isLoaded] = [useT(), useWholeSchool(), useIsLoaded()];
  const collections = useCollections(({ all }) => all);
  const stored = useMemo(
    () =>
      collections?.map((collection): Games => {
        const { id, name, games: count, boards } = collection;
        return { id, name, count, boards, source: { parts: partsOf(collection) }, collection };
      }),
    [collections],
  );
  const taught = useMemo(() => ofClasses(t, school), [t, school]);
  return isLoaded && stored ? [...stored, ...taught] : undefined;
}

export const optionsOf = (t: Translate, all: readonly Games[]): (readonly [string, string])[] =>
  all.map(({ id, name, count }) => [id, `${name} (${t('word.number', { number: count })})`]);

const LAST_OPENED = 'games';

/** Where the game that this tab opened last came from. */
export function lastOpenedIn(all: readonly Games[]): Games | undefined {
  const last = readFromTab(LAST_OPENED);
  return all.find(({ id }) => id === last);
}

/** Opens a game on Analyse, after so many moves. */
export function openGame(
  { id, source, sheets }: Games,
  number: number,
  ply: number,
  more: Query = {},
): void {
  writeToTab(LAST_OPENED, id);
  mainLane.run('openGame', [source, number]).then(
    (entry) =>
      entry &&
      navigate(makeHash('play', { ...entryQuery(entry), ply, sheet: sheets?.[number], ...more })),
    // The lane has said why.
    () => undefined,
  );
}
