import type { JSX } from 'react';
import { LONGEST_NAME, tidyName } from '../../core/school/names';
import type { Team } from '../../core/school/tournament';
import { useT } from '../../i18n/language';
import { newId } from '../../state/ids';
import { dispatch } from '../../state/school/store';
import { Button, IconButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { SettledField } from '../../ui/controls/SettledField';
import type { Contest } from './page';
import styles from './tournament.module.css';

/** Who plays for which team, and at which board. A change holds from the next round. */
export function Teams({
  pupils,
  tournament: { id, teams = [], rounds },
  nameOf,
}: Contest): JSX.Element {
  const t = useT();
  const save = (next: readonly Team[]): void =>
    void dispatch({
      kind: 'edit-tournament',
      id,
      teams: next.map((team) => ({ ...team, players: [...team.players] })),
    });
  const edit = (team: Team, change: Partial<Team>): void =>
    save(teams.map((own) => (own === team ? { ...own, ...change } : own)));
  const move = (pupil: string, to: string): void =>
    save(
      teams.map((team) => ({
        ...team,
        players: [
          ...team.players.filter((own) => own !== pupil),
          ...(team.id === to ? [pupil] : []),
        ],
      })),
    );
  const chooser = (pupil: string, team: string): JSX.Element => (
    <Select
      label={t('teams.of', { name: nameOf(pupil) })}
      isMenu
      face={nameOf(pupil)}
      value={team}
      options={[['', t('teams.none')], ...teams.map((own) => [own.id, own.name] as const)]}
      onChange={(to) => move(pupil, to)}
    />
  );
  const loose = pupils.filter((pupil) => !teams.some(({ players }) => players.includes(pupil.id)));
  return (
    <details open={rounds.length === 0}>
      <summary>{t('teams.title')}</summary>
      <p className="muted">{t('teams.how')}</p>
      <div className={styles.teams}>
        {teams.map((team, number) => {
          const players = team.players.filter((own) => pupils.some((pupil) => pupil.id === own));
          return (
            <div key={team.id} className="stack">
              <SettledField
                label={t('teams.name', { number: number + 1 })}
                value={team.name}
                onSettle={(name) =>
                  edit(team, { name: tidyName(name).slice(0, LONGEST_NAME) || team.name })
                }
              />
              {players.map((pupil, i) => (
                <div key={pupil} className={styles.player}>
                  {i + 1} {chooser(pupil, team.id)}
                  <IconButton
                    icon="up"
                    label={t('teams.up', { name: nameOf(pupil) })}
                    inactive={i === 0}
                    onClick={() =>
                      edit(team, { players: players.with(i - 1, pupil).with(i, players[i - 1]!) })
                    }
                  />
                </div>
              ))}
            </div>
          );
        })}
        <div className="stack">
          {loose.length > 0 && <strong>{t('teams.none')}</strong>}
          {loose.map((pupil) => (
            <div key={pupil.id}>{chooser(pupil.id, '')}</div>
          ))}
          <Button
            onClick={() =>
              save([
                ...teams,
                { id: newId(), name: t('teams.name', { number: teams.length + 1 }), players: [] },
              ])
            }
          >
            {t('teams.add')}
          </Button>
        </div>
      </div>
    </details>
  );
}
