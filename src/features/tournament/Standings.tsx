import { useState, type JSX } from 'react';
import { standingsOf } from '../../core/school/tournament';
import { Certificates } from '../../draughts/pupil/Certificates';
import { useT } from '../../i18n/language';
import type { Contest } from './page';
import styles from './tournament.module.css';

export function Standings({ tournament, nameOf, most }: Contest & { most?: number }): JSX.Element {
  const t = useT();
  const counts = most
    ? (['points'] as const)
    : tournament.system === 'swiss'
      ? (['points', 'opponents', 'beaten', 'wins'] as const)
      : (['points', 'beaten', 'wins'] as const);
  return (
    <table className={styles.standings}>
      <thead>
        <tr>
          <th scope="col">{t('tournament.place')}</th>
          <th scope="col">{t('class.pupil')}</th>
          {counts.map((count) => (
            <th key={count} scope="col">
              {t(`tournament.${count}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {standingsOf(tournament)
          .slice(0, most)
          .map((row) => (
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

const ON_THE_PODIUM = 3;

/** Everyone gets one. Only the first three are told their place. */
export function Awards({ own, pupils, tournament, nameOf }: Contest): JSX.Element {
  const t = useT();
  const [at] = useState(() => Date.now());
  const { name } = tournament;
  const rows = standingsOf(tournament).filter(({ id }) => pupils.some((pupil) => pupil.id === id));
  return (
    <Certificates
      awards={rows.map(({ id, place, points }) => ({
        name: nameOf(id),
        deed:
          place <= ON_THE_PODIUM && points > 0
            ? t('tournament.placed', { place, name })
            : t('tournament.tookPart', { name }),
        detail: `${own.name} · ${t('tournament.scored', { count: points })}`,
        at,
      }))}
    />
  );
}
