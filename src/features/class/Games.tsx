import type { JSX } from 'react';
import { COLOURS } from '../../core/board/piece';
import { gamesOf } from '../../core/school/classes';
import type { SchoolClass } from '../../core/school/records';
import { makeHash } from '../../core/notation/link';
import { entryQuery } from '../../core/sets/entry';
import { entryOfGame, nameOfPlayer } from '../../draughts/games/sources';
import { LinkButton } from '../../ui/controls/Button';
import { useDates, useT } from '../../i18n/language';
import { describeOutcomeOfGame } from '../../i18n/results';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import { classPage, ROWS } from './page';
import { usePupils } from '../../state/school/classes';
import { useSchool } from '../../state/school/store';

/** The games of live lessons and score sheets, the latest first, each ready to review. */
export function Games({ own, offset }: { own: SchoolClass; offset: bigint }): JSX.Element {
  const t = useT();
  const dateOf = useDates();
  const pupils = usePupils(own.id);
  const games = useSchool((school) => gamesOf(school, own.id));
  const { place, items } = pageOf(games, offset, ROWS);
  if (items.length === 0) return <p className="muted">{t('class.noGames')}</p>;
  return (
    <>
      <div className="row">
        <LinkButton href={makeHash('games', { games: own.id })}>{t('games.ofClass')}</LinkButton>
      </div>
      <ul className="plain-list">
        {items.map((game) => (
          <li key={game.id}>
            <a
              className="route-row"
              href={makeHash('play', {
                ...entryQuery(entryOfGame(t, pupils, game)),
                sheet: game.id,
                review: 1,
              })}
            >
              <span className="route-text">
                <span className="user-text">
                  {COLOURS.map((side) => nameOfPlayer(t, pupils, game, side)).join(' – ')}
                </span>{' '}
                <small>
                  {describeOutcomeOfGame(t, game.result)}{' '}
                  {game.sheet ? game.sheet.date && `· ${game.sheet.date}` : `· ${dateOf(game.at)}`}
                </small>
              </span>
            </a>
          </li>
        ))}
      </ul>
      <Pager {...place} onGoTo={(index) => classPage.step({ offset: index })} />
    </>
  );
}
