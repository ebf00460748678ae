import { useState, type JSX } from 'react';
import { distinctName, LONGEST_NAME, tidyName } from '../../core/school/names';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { dealtInto } from '../../core/school/teams';
import { SYSTEMS, type Tournament } from '../../core/school/tournament';
import { useT } from '../../i18n/language';
import { newId } from '../../state/ids';
import { dispatch } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/fields';
import { Form } from '../../ui/controls/Form';
import { Segments } from '../../ui/controls/Segments';
import { TextField } from '../../ui/controls/TextField';
import { tournamentPage } from './page';
import styles from './tournament.module.css';

/** With more than this many, all cannot meet in a school's time. */
const MOST_ALL_PLAY_ALL = 8;

interface NewTournamentProps {
  readonly own: SchoolClass;
  readonly pupils: readonly Pupil[];
  readonly others: readonly Tournament[];
}

export function NewTournament({ own, pupils, others }: NewTournamentProps): JSX.Element {
  const t = useT();
  const [name, setName] = useState('');
  const [hasTeams, setTeams] = useState(false);
  const dealt = dealtInto(pupils.map(({ id }) => id));
  const [chosen, choose] = useState<Tournament['system']>();
  const system =
    chosen ?? ((hasTeams ? dealt : pupils).length > MOST_ALL_PLAY_ALL ? 'swiss' : 'all');
  const usual = distinctName(
    // Certificates print it.
    `${t('screen.tournament')} ${own.name}`.slice(0, LONGEST_NAME),
    others.map((other) => other.name),
  );
  function create(): void {
    const id = newId();
    const teams = dealt.map((players, i) => ({
      id: newId(),
      name: t('teams.name', { number: i + 1 }),
      players,
    }));
    void dispatch({
      kind: 'add-tournament',
      id,
      classId: own.id,
      name: tidyName(name) || usual,
      system,
      ...(hasTeams && { teams }),
    });
    tournamentPage.step({ id, view: 'round', round: undefined });
  }
  return (
    <Form className={`card stack ${styles.fresh}`} onSubmit={create}>
      <TextField
        label={t('tournament.name')}
        value={name}
        placeholder={usual}
        limit={LONGEST_NAME}
        onChange={setName}
      />
      <Checkbox label={t('teams.ofFour')} checked={hasTeams} onChange={setTeams} />
      <Segments
        label={t('tournament.system')}
        options={SYSTEMS.map((id) => [id, t(`tournament.${id}`)])}
        value={system}
        onChange={choose}
      />
      <p className="muted">{t(`${hasTeams ? 'teams' : 'tournament'}.${system}.about`)}</p>
      <Button primary type="submit">
        {t('tournament.create')}
      </Button>
    </Form>
  );
}
