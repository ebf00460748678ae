import { useState, type JSX } from 'react';
import { distinctName, LONGEST_NAME, tidyName } from '../../core/school/names';
import { tournamentsOf } from '../../core/school/classes';
import { keyFor } from '../../core/school/school';
import { SYSTEMS, type Tournament } from '../../core/school/tournament';
import { makeHash } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { deleteWithUndo } from '../../saving/save-notices';
import { newId } from '../../state/ids';
import { usePage } from '../../state/routing/page';
import { useChosenClass, useClasses, usePupils } from '../../state/school/classes';
import { dispatch, useIsLoaded, useWholeSchool } from '../../state/school/store';
import { Button, IconButton, LinkButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { Form } from '../../ui/controls/Form';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { Segments } from '../../ui/controls/Segments';
import { Tabs } from '../../ui/controls/Tabs';
import { TextField } from '../../ui/controls/TextField';
import { Projector } from '../../ui/layout/Projector';
import pages from '../../ui/layout/pages.module.css';
import { tournamentPage, VIEWS, type Contest, type TournamentPage } from './page';
import { Games, NextRound } from './Round';
import { Awards, Standings } from './Standings';
import styles from './tournament.module.css';

const ON_PROJECTOR = 10;

function NewTournament({
  classId,
  size,
  others,
}: {
  classId: string;
  size: number;
  others: readonly Tournament[];
}): JSX.Element {
  const t = useT();
  const [name, setName] = useState('');
  const [system, setSystem] = useState<Tournament['system']>(size > 8 ? 'swiss' : 'all');
  const usual = distinctName(
    t('screen.tournament'),
    others.map((other) => other.name),
  );
  function create(): void {
    const id = newId();
    void dispatch({ kind: 'add-tournament', id, classId, name: tidyName(name) || usual, system });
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
      <Segments
        label={t('tournament.system')}
        options={SYSTEMS.map((id) => [id, t(`tournament.${id}`)])}
        value={system}
        onChange={setSystem}
      />
      <p className="muted">{t(`tournament.${system}.about`)}</p>
      <Button primary type="submit">
        {t('tournament.create')}
      </Button>
    </Form>
  );
}

function OnProjector({ round, ...contest }: Contest & { round: number }): JSX.Element {
  const t = useT();
  const { name, rounds } = contest.tournament;
  const lines = Math.max(ON_PROJECTOR + 1, rounds[round]!.length);
  return (
    <div
      className={styles.projector}
      data-presenting
      style={{ fontSize: `max(13px, min(2.1vw, ${40 / lines}dvh))` }}
    >
      <h2 className="user-text">
        {name} · {t('tournament.round', { number: round + 1 })}
      </h2>
      <Games {...contest} round={round} />
      {rounds.flat().some(({ result }) => result) && <Standings {...contest} most={ON_PROJECTOR} />}
      <Projector onExit={() => tournamentPage.step({ isPresenting: false })} />
    </div>
  );
}

function Desk({
  view,
  round,
  ...contest
}: Contest & { view: TournamentPage['view']; round: number }): JSX.Element {
  const t = useT();
  const { own, tournament } = contest;
  const { rounds, system } = tournament;
  if (rounds.length === 0)
    return (
      <section className="card stack">
        <NextRound {...contest} />
      </section>
    );
  const heading = `${tournament.name} · ${own.name}`;
  return (
    <section className={`card stack ${styles.desk}`}>
      <Tabs
        label={t('tab.label')}
        barClassName={styles.unprinted}
        tabs={VIEWS.map((id) => [id, t(`tournament.tab.${id}`)])}
        current={view}
        onChange={(chosen) => tournamentPage.step({ view: chosen })}
      >
        {view === 'certificates' ? (
          <Awards {...contest} />
        ) : (
          <div className={`stack ${styles.sheet}`}>
            <div className={`row ${styles.unprinted}`}>
              {view === 'round' && (
                <Select
                  label={t('tournament.tab.round')}
                  value={round}
                  options={rounds.map((_, i) => [i, t('tournament.round', { number: i + 1 })])}
                  onChange={(chosen) => tournamentPage.step({ round: chosen })}
                />
              )}
              <Button onClick={() => tournamentPage.edit({ isPresenting: true })}>
                {t('action.present')}
              </Button>
              <Button onClick={() => print()}>{t('worksheet.print')}</Button>
            </div>
            <h2 className={`user-text ${styles.printed}`}>
              {view === 'round'
                ? `${heading} · ${t('tournament.round', { number: round + 1 })}`
                : heading}
            </h2>
            {view === 'round' ? (
              <>
                <p className={`muted ${styles.unprinted}`}>{t('tournament.how')}</p>
                <Games {...contest} round={round} />
                <NextRound {...contest} />
              </>
            ) : (
              <>
                <Standings {...contest} />
                <p className="muted">{t(`tournament.${system}.ties`)}</p>
              </>
            )}
          </div>
        )}
      </Tabs>
    </section>
  );
}

export default function TournamentScreen(): JSX.Element | null {
  const t = useT();
  const { page, problem } = usePage(tournamentPage);
  const [school, isLoaded, classes] = [useWholeSchool(), useIsLoaded(), useClasses()];
  const chosen = useChosenClass();
  const own = page.classId ? classes.find(({ id }) => id === page.classId) : (chosen ?? classes[0]);
  const pupils = usePupils(own?.id);
  if (!isLoaded) return null;
  if (!own)
    return (
      <div className="empty stack">
        <p>{t('tournament.needsClass')}</p>
        <LinkButton primary href={makeHash('class')}>
          {t('screen.class')}
        </LinkButton>
      </div>
    );
  const tournaments = tournamentsOf(school, own.id);
  const tournament = page.id ? tournaments.find(({ id }) => id === page.id) : tournaments.at(-1);
  const nameOf = (id: string): string =>
    pupils.find((pupil) => pupil.id === id)?.name ?? t('class.formerPupil');
  const last = (tournament?.rounds.length ?? 0) - 1;
  const round = Math.min(page.round ?? last, last);
  if (tournament && page.isPresenting && round >= 0)
    return (
      <OnProjector
        own={own}
        pupils={pupils}
        tournament={tournament}
        nameOf={nameOf}
        round={round}
      />
    );

  function remove(gone: Tournament): void {
    deleteWithUndo(t, t('sets.deleted', { name: gone.name }), [keyFor('tournament', gone.id)]);
    tournamentPage.step({ id: undefined });
  }
  return (
    <div className={`${pages.entryPage} ${pages.isNarrow} ${styles.tournament}`}>
      <ProblemAlert problem={problem} />
      <div className={`${pages.entryHead} ${styles.unprinted}`}>
        <h2 className="headline user-text">
          {tournament?.name ?? t('tournament.new')} · {own.name}
        </h2>
        {tournaments.length > 0 && (
          <Select
            label={t('tournament.others')}
            face={t('tournament.others')}
            value={tournament?.id ?? 'new'}
            options={[
              ...tournaments.map(({ id, name }) => [id, name] as const),
              ['new', t('tournament.new')],
            ]}
            onChange={(id) => tournamentPage.edit({ id, round: undefined })}
          />
        )}
        {tournament && (
          <IconButton
            icon="bin"
            label={t('tournament.delete')}
            onClick={() => remove(tournament)}
          />
        )}
        <LinkButton href={makeHash('class', { class: own.id })}>{t('class.back')}</LinkButton>
      </div>
      {tournament ? (
        <Desk
          own={own}
          pupils={pupils}
          tournament={tournament}
          nameOf={nameOf}
          view={page.view}
          round={round}
        />
      ) : (
        <NewTournament classId={own.id} size={pupils.length} others={tournaments} />
      )}
    </div>
  );
}
