import type { JSX } from 'react';
import { gamesOf } from '../../core/school/classes';
import type { RecordOf, SchoolClass } from '../../core/school/records';
import type { Tag } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import { makeResult } from '../../core/pdn/result';
import { makeTags } from '../../core/pdn/tags';
import { useDates, useT } from '../../i18n/language';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { classPage, ROWS } from './page';
import { usePupils } from '../../state/school/classes';
import { useSchool } from '../../state/school/store';

function hashOfGame(
  { rules, size, fen, moves, result }: RecordOf<'game'>,
  white: string,
  black: string,
): string {
  const tags: Tag[] = [
    ['White', white],
    ['Black', black],
    ...(result ? [['Result', makeResult(result, [], rules)] as const] : []),
  ];
  return makeHash('play', { rules, size, fen, moves, tags: makeTags(tags), review: 1 });
}

/** The games of live lessons, the latest first, each ready to review. */
export function Games({ own, offset }: { own: SchoolClass; offset: bigint }): JSX.Element {
  const t = useT();
  const dateOf = useDates();
  const pupils = usePupils(own.id);
  const games = useSchool((school) => gamesOf(school, own.id));
  const { place, items } = pageOf(games, offset, ROWS);
  const nameOf = (id: string): string =>
    pupils.find((pupil) => pupil.id === id)?.name ?? t('class.formerPupil');
  if (items.length === 0) return <p className="muted">{t('class.noGames')}</p>;
  return (
    <>
      <ul className="plain-list">
        {items.map((game) => (
          <li key={game.id}>
            <a
              className="route-row"
              href={hashOfGame(game, nameOf(game.white), nameOf(game.black))}
            >
              <span className="route-text">
                <span className="user-text">
                  {[game.white, game.black].map(nameOf).join(' – ')}
                </span>{' '}
                <small>
                  {t(
                    !game.result
                      ? 'class.unfinished'
                      : game.result === 'draw'
                        ? 'game.drawn'
                        : `game.won.${game.result}`,
                  )}{' '}
                  · {dateOf(game.at)}
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <Pager
        {...place}
        onGoTo={(number) => classPage.step({ offset: number - (number % BigInt(ROWS)) })}
      />
    </>
  );
}
