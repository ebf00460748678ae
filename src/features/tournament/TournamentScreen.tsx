import { useState, type JSX } from 'react';
import { shortName } from '../../core/school/card';
import { absentOn } from '../../core/school/register';
import { tournamentsOf } from '../../core/school/classes';
import { hasClash } from '../../core/school/round-copies';
import { keyFor } from '../../core/school/school';
import type { Tournament } from '../../core/school/tournament';
import { makeHash } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import { deleteWithUndo } from '../../saving/save-notices';
import { usePage } from '../../state/routing/page';
import { useChosenClass, useClasses, usePupils } from '../../state/school/classes';
import { useIsLoaded, useWholeSchool } from '../../state/school/store';
import { Button, IconButton, LinkButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { Alert } from '../../ui/controls/messages';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { Tabs } from '../../ui/controls/Tabs';
import { Projector } from '../../ui/layout/Projector';
import { useFit } from '../../ui/layout/use-fit';
import { useNow } from '../../ui/use-now';
import pages from '../../ui/layout/pages.module.css';
import { presentIn, tournamentPage, VIEWS, type Contest, type TournamentPage } from './page';
import { Games, NextRound } from './Round';
import { Awards, placingsIn, Standings } from './Standings';
import { oneTo } from '../../core/board/square';
import { BOARDS } from '../../core/school/teams';
import { NewTournament } from './NewTournament';
import { Swapping } from './Swapping';
import styles from './tournament.module.css';

/** A list on the projector may be this long before the letters get smaller. */
const LINES = 11;
/** With a longer name in the class, the projector has the names that are on the cards. */
const LONGEST_PROJECTED = 12;
/** A longer name is cut short, or it would make all the others small. */
const LONGEST_FITTED = 20;

/** Every game and every place, in as many columns as they need. */
function OnProjector({ round, ...contest }: Contest & { round: number }): JSX.Element {
  const t = useT();
  const { name, rounds, matches } = contest.tournament;
  const placings = rounds.flat().some(({ result }) => result) ? placingsIn(contest.tournament) : [];
  const columns = matches && matches[round]!.length > 3 ? 2 : 1;
  const games = matches
    ? Math.ceil(matches[round]!.length / columns) * (BOARDS + 1)
    : rounds[round]!.length;
  const parts = placings.length > Math.max(LINES, games) ? 2 : 1;
  const rows = Math.ceil(placings.length / parts);
  const lines = Math.max(LINES, games, rows + 1);
  const fit = useFit((all) =>
    [...all.querySelectorAll('button span, tbody th')].some(
      (own) => own.textContent.length <= LONGEST_FITTED && own.scrollWidth > own.clientWidth,
    ),
  );
  return (
    <div
      ref={fit}
      className={styles.projector}
      data-presenting
      data-columns={columns}
      style={{
        fontSize: `max(12px, var(--fit, 1) * min(${columns > 1 ? 1.15 : parts > 1 ? 1.4 : 2.1}vw, ${40 / lines}dvh))`,
      }}
    >
      <h2 className="user-text">
        {name} · {t('tournament.round', { number: round + 1 })}
      </h2>
      <Games {...contest} round={round} />
      {oneTo(rows > 0 ? parts : 0).map((part) => (
        <Standings key={part} {...contest} part={placings.slice((part - 1) * rows, part * rows)} />
      ))}
      <Projector onExit={() => tournamentPage.step({ isPresenting: false })} />
    </div>
  );
}

const withClass = (name: string, own: { name: string }): string =>
  name.includes(own.name) ? name : `${name} · ${own.name}`;

/** Before the first round, the screen has only controls, so paper gets the list. */
function Entrants({ heading, ...contest }: Contest & { heading: string }): JSX.Element {
  const { tournament, pupils, nameOf } = contest;
  const [present, byName] = [presentIn(contest), useNameOrder()];
  const namesOf = (ids: readonly string[]): string[] =>
    ids.filter((id) => present.includes(id)).map(nameOf);
  const lines =
    tournament.teams?.map(({ name, players }) => `${name}: ${namesOf(players).join(', ')}`) ??
    namesOf(pupils.toSorted(byName).map(({ id }) => id));
  return (
    <div className="stack user-text" data-on-paper>
      <h2>{heading}</h2>
      {lines.map((line, i) => (
        <p key={i}>{line}</p>
      ))}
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
  const { rounds, system, teams } = tournament;
  const [isSwapping, setSwapping] = useState(false);
  const heading = withClass(tournament.name, own);
  if (rounds.length === 0)
    return (
      <section className={`card stack ${styles.desk}`}>
        <Entrants {...contest} heading={heading} />
        <NextRound {...contest} />
      </section>
    );
  return (
    <section className={`card stack ${styles.desk}`}>
      <Tabs
        label={t('tab.label')}
        tabs={VIEWS.map((id) => [id, t(`tournament.tab.${id}`)])}
        current={view}
        onChange={(chosen) => tournamentPage.step({ view: chosen })}
      >
        {view === 'certificates' ? (
          <Awards {...contest} />
        ) : (
          <div className={`stack ${styles.sheet}`}>
            <div className="row" data-unprinted>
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
              <Button inactive={isSwapping && view === 'round'} onClick={() => print()}>
                {t('worksheet.print')}
              </Button>
              {view === 'round' && (
                <Button primary={isSwapping} onClick={() => setSwapping(!isSwapping)}>
                  {t(isSwapping ? 'marks.done' : 'swap.title')}
                </Button>
              )}
            </div>
            <h2 className="user-text" data-on-paper>
              {view === 'round'
                ? `${heading} · ${t('tournament.round', { number: round + 1 })}`
                : heading}
            </h2>
            {view === 'round' && isSwapping ? (
              <Swapping {...contest} round={round} />
            ) : view === 'round' ? (
              <>
                <p className="muted" data-unprinted>
                  {t('tournament.how')}
                </p>
                {hasClash(rounds[round]!) && <Alert>{t('tournament.clash')}</Alert>}
                <Games {...contest} round={round} />
                <NextRound {...contest} />
              </>
            ) : (
              <>
                <Standings {...contest} />
                <p className="muted">
                  {t(teams ? 'teams.ties' : `tournament.${system}.ties`)} {t('tournament.byeTies')}{' '}
                  {t('tournament.byeWaits')}
                </p>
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
  const [chosen, now] = [useChosenClass(), useNow()];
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
  const found = page.id ? tournaments.find(({ id }) => id === page.id) : tournaments.at(-1);
  const away = absentOn(school, own.id, now);
  const tournament = found && { ...found, absent: [...found.absent, ...away] };
  const nameOf = (id: string): string =>
    [...pupils, ...(tournament?.teams ?? [])].find((other) => other.id === id)?.name ??
    t('class.formerPupil');
  const areLong = pupils.some(({ name }) => name.length > LONGEST_PROJECTED);
  function projectedName(id: string): string {
    const pupil = areLong && pupils.find((other) => other.id === id);
    return pupil ? shortName(own!, pupil, pupils) : nameOf(id);
  }
  const last = (tournament?.rounds.length ?? 0) - 1;
  const round = Math.min(page.round ?? last, last);
  if (tournament && page.isPresenting && round >= 0)
    return (
      <OnProjector
        own={own}
        pupils={pupils}
        tournament={tournament}
        nameOf={projectedName}
        round={round}
      />
    );

  function remove(gone: Tournament): void {
    deleteWithUndo(t('sets.deleted', { name: gone.name }), [keyFor('tournament', gone.id)]);
    tournamentPage.step({ id: undefined });
  }
  return (
    <div className={`${pages.entryPage} ${pages.isNarrow} ${styles.tournament}`}>
      <ProblemAlert problem={problem} />
      <div className={pages.entryHead} data-unprinted>
        <h2 className="headline user-text">
          {withClass(tournament?.name ?? t('tournament.new'), own)}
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
        <NewTournament own={own} pupils={pupils} others={tournaments} />
      )}
    </div>
  );
}
