import { stateOf } from '../../core/live/games';
import { useLesson } from '../../state/live/lesson';
import { useState, type JSX } from 'react';
import { contestantsIn, withSwap } from '../../core/school/rounds';
import { betweenTeams } from '../../core/school/teams';
import { apartKey, type Meeting } from '../../core/school/tournament';
import { useT } from '../../i18n/language';
import { dispatch } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { presentIn, type Contest } from './page';
import styles from './tournament.module.css';

/** A round's pairings, to be changed by hand: two taps make two names change places. */
export function Swapping({ round, ...contest }: Contest & { round: number }): JSX.Element {
  const t = useT();
  const { pupils, tournament, nameOf } = contest;
  const { teams, rounds, roundIds, apart = [] } = tournament;
  const [held, hold] = useState<string>();
  const onTablets = useLesson(({ play }) => play?.games);
  const all = (teams ? betweenTeams(tournament) : tournament).rounds;
  const meetings = all[round]!;
  const everyone = contestantsIn(
    tournament,
    pupils.map(({ id }) => id),
  );
  const unpaired = everyone.filter(
    (id) => !meetings.some(({ white, black }) => id === white || id === black),
  );
  const isBegun = (index: number): boolean =>
    rounds[round]!.some(
      ({ match, result, white }, i) =>
        (result ??
          onTablets?.some(
            (game) =>
              game.white === white && game.round === roundIds[round] && !stateOf(game).finish,
          )) &&
        (teams ? match : i) === index,
    );

  function pick(id: string): void {
    hold(held ? undefined : id);
    if (!held || held === id) return;
    const draw = withSwap(tournament, round, held, id, presentIn(contest));
    void dispatch({ kind: 'change-round', id: roundIds[round]!, ...draw });
  }
  const name = (id: string, isFixed = false): JSX.Element => (
    <Button key={id} aria-pressed={held === id} inactive={isFixed} onClick={() => pick(id)}>
      <span className="user-text">{nameOf(id)}</span>
    </Button>
  );
  function warningOn({ white, black = '' }: Meeting): string | false {
    const key = apartKey(white, black);
    const hasMet = all.some(
      (own, i) => i !== round && own.some((game) => apartKey(game.white, game.black ?? '') === key),
    );
    return apart.includes(key) ? t('swap.apart') : hasMet && t(black ? 'swap.met' : 'swap.rested');
  }
  return (
    <>
      <p className="muted">{t('swap.how')}</p>
      <ol className={styles.games} aria-label={t('tournament.round', { number: round + 1 })}>
        {meetings.map((meeting, i) => (
          <li key={i}>
            {name(meeting.white, isBegun(i))}
            <small className={styles.warning}>{warningOn(meeting)}</small>
            {meeting.black ? name(meeting.black, isBegun(i)) : t('swap.bye')}
          </li>
        ))}
      </ol>
      {unpaired.length > 0 && (
        <div className="row" role="group" aria-label={t('swap.unpaired')}>
          {t('swap.unpaired')} {unpaired.map((id) => name(id))}
        </div>
      )}
    </>
  );
}
