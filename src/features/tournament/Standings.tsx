import { type JSX } from 'react';
import {
  isUnderWay,
  standingsOf,
  type Placing,
  type Tournament,
} from '../../core/school/tournament';
import { Certificates } from '../../draughts/pupil/Certificates';
import { useT } from '../../i18n/language';
import type { Contest } from './page';
import { teamStandingsOf } from '../../core/school/teams';
import { allLive } from '../../core/school/school';
import { Alert } from '../../ui/controls/messages';
import { useSchool } from '../../state/school/store';
import styles from './tournament.module.css';

export const placingsIn = (tournament: Tournament): Placing[] =>
  tournament.teams ? teamStandingsOf(tournament) : standingsOf(tournament);

/** With `part`, only those rows and their points, for the projector. */
export function Standings({
  tournament,
  nameOf,
  part,
}: Contest & { part?: readonly Placing[] }): JSX.Element {
  const t = useT();
  const { teams, system } = tournament;
  const isShown = {
    points: true,
    boards: !!teams,
    opponents: !part && system === 'swiss',
    beaten: !part,
    wins: !part,
  };
  const counts = (['points', 'boards', 'opponents', 'beaten', 'wins'] as const).filter(
    (count) => isShown[count],
  );
  return (
    <table className={styles.standings}>
      <thead>
        <tr>
          <th scope="col">{t('tournament.place')}</th>
          <th scope="col">{t(teams ? 'teams.team' : 'class.pupil')}</th>
          {counts.map((count) => (
            <th key={count} scope="col">
              <span>
                {t(teams && count === 'points' ? 'teams.matchPoints' : `tournament.${count}`)}
              </span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(part ?? placingsIn(tournament)).map((row) => (
          <tr key={row.id}>
            <td>{row.place}</td>
            <th scope="row" className="user-text">
              {nameOf(row.id)}
            </th>
            {counts.map((count) => (
              <td key={count}>{row[count]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const PODIUM = ['first', 'second', 'third'] as const;

/** Everyone who has been paired gets one, and so does all of a team. Only the first three are told their place, or their team's. */
export function Awards({ own, pupils, tournament, nameOf }: Contest): JSX.Element {
  const t = useT();
  // The day on which the last result was entered, however much later they are printed.
  const at = useSchool((school) =>
    Math.max(
      0,
      ...allLive(school, 'result').flatMap((result) =>
        result.tournament === tournament.id ? result.revision : [],
      ),
    ),
  );
  const { name, teams } = tournament;
  const awards = placingsIn(tournament).flatMap(({ id, place, points }) => {
    const team = teams?.find((other) => other.id === id);
    const step = points > 0 && PODIUM[place - 1];
    return (team?.players ?? [id])
      .filter((player) => pupils.some((pupil) => pupil.id === player))
      .map((player) => ({
        name: nameOf(player),
        deed: t(step ? `tournament.${step}` : 'tournament.tookPart', { name }),
        detail: [own.name, team?.name ?? t('tournament.scored', { count: points })].join(' · '),
        at,
      }));
  });
  const isOpen = isUnderWay(tournament.rounds, tournament.rounds.length - 1);
  return (
    <Certificates awards={awards}>
      {isOpen && <Alert>{t('tournament.stillOpen')}</Alert>}
    </Certificates>
  );
}
