import { useState, type JSX, type ReactNode } from 'react';
import { opponentOf, pieceOf, type Colour } from '../../core/board/piece';
import {
  haveAllMet,
  isOpen,
  restMateIn,
  type GameResult,
  type Pairing,
} from '../../core/school/tournament';
import { addRound } from '../../draughts/classes/rounds';
import { useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import type { Pupil } from '../../core/school/records';
import { markAbsent } from '../../state/school/classes';
import { dispatch } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/fields';
import { FigureIcon } from '../../ui/layout/Tools';
import { presentIn, tournamentPage, type Contest } from './page';
import { contestantsIn } from '../../core/school/rounds';
import { idleIn, betweenTeams, scoreOf } from '../../core/school/teams';
import { Apart } from './Apart';
import { Teams } from './Teams';
import styles from './tournament.module.css';

const SCORES = { white: '2–0', draw: '1–1', black: '0–2' } as const;

interface RoundProps extends Contest {
  readonly round: number;
}

function Game({
  tournament,
  nameOf,
  round,
  game: { white, black, result, match, isFirstWhite },
}: RoundProps & { game: Pairing }): JSX.Element {
  const t = useT();
  if (!black)
    return (
      <li className={`user-text ${styles.bye}`}>
        {t(
          match !== undefined
            ? 'teams.unopposed'
            : restMateIn(tournament.rounds[round]!, white, tournament.apart)
              ? 'tournament.rest'
              : 'tournament.bye',
          { name: nameOf(white) },
        )}
      </li>
    );
  const button = (chosen: GameResult, label: string, face: ReactNode): JSX.Element => (
    <Button
      aria-label={label}
      aria-pressed={result === chosen}
      onClick={() =>
        void dispatch({
          kind: 'set-result',
          round: tournament.roundIds[round]!,
          white,
          black,
          result: result === chosen ? undefined : chosen,
        })
      }
    >
      {face}
    </Button>
  );
  const player = (side: Colour, id: string): JSX.Element =>
    button(
      side,
      t('tournament.won', { name: nameOf(id) }),
      <>
        <FigureIcon figure={pieceOf(side, false)} />
        <span className="user-text">{nameOf(id)}</span>
      </>,
    );
  // A team keeps its side of the page, whatever the colours.
  const isTurned = isFirstWhite === false;
  const seats = [player('white', white), player('black', black)];
  const score = result && SCORES[isTurned && result !== 'draw' ? opponentOf(result) : result];
  return (
    <li>
      {seats[Number(isTurned)]}
      {button(
        'draw',
        t('tournament.drew', { white: nameOf(white), black: nameOf(black) }),
        score ?? <span className={styles.undecided}>{t('tournament.draw')}</span>,
      )}
      {seats[Number(!isTurned)]}
    </li>
  );
}

/** A tap on the winner enters a result, and another takes it back. */
export function Games(props: RoundProps): JSX.Element {
  const t = useT();
  const { tournament, round, nameOf } = props;
  const label = t('tournament.round', { number: round + 1 });
  const list = (name: string, match?: number): JSX.Element => (
    <ol className={styles.games} aria-label={name}>
      {tournament.rounds[round]!.filter((game) => game.match === match).map((game) => (
        <Game key={`${game.white} ${game.black}`} {...props} game={game} />
      ))}
    </ol>
  );
  if (!tournament.teams) return list(label);
  const isPupil = (id: string): boolean => props.pupils.some((own) => own.id === id);
  return (
    <div className={styles.matches} role="group" aria-label={label}>
      {tournament.matches![round]!.map(({ white, black }, match) => {
        const name = black
          ? `${nameOf(white)} – ${nameOf(black)} (${scoreOf(tournament, round, match).join('–')})`
          : t('tournament.bye', { name: nameOf(white) });
        const idle = idleIn(tournament, round, match).filter(isPupil).map(nameOf);
        return (
          <div key={white}>
            <h3 className="user-text">{name}</h3>
            {black && list(name, match)}
            {black && idle.length > 0 && (
              <p className={`user-text muted ${styles.bye}`}>
                {t('teams.idle', { names: idle.join(', ') })}
              </p>
            )}
          </div>
        );
      })}
    </div>
  );
}

/** Who is here, and the button that pairs them. */
export function NextRound(contest: Contest): JSX.Element {
  const t = useT();
  const byName = useNameOrder();
  const { pupils, tournament } = contest;
  const [isPairing, setPairing] = useState(false);
  const { id, rounds, roundIds, absent, system } = tournament;
  const present = presentIn(contest);
  const contestants = contestantsIn(tournament, present);
  const open = rounds.flat().filter(isOpen).length;
  function mark(pupil: Pupil, isHere: boolean): void {
    void dispatch({ kind: 'mark-presence', tournament: id, pupil: pupil.id, isHere });
    if (isHere) markAbsent(pupil, false);
  }
  function pair(): void {
    setPairing(true);
    void addRound(tournament, present)
      .then(() => tournamentPage.step({ round: undefined }))
      .finally(() => setPairing(false));
  }
  const whose = tournament.teams ? 'teams' : 'tournament';
  const remark =
    contestants.length < 2
      ? t(`${whose}.tooFew`)
      : haveAllMet(tournament.teams ? betweenTeams(tournament) : tournament, contestants)
        ? t(`${whose}.allMet`)
        : open > 0 && system === 'swiss'
          ? t('tournament.open', { count: open })
          : '';
  return (
    <section className="stack" data-unprinted>
      <details open={rounds.length === 0}>
        <summary>
          {t('tournament.present', { count: present.length, total: pupils.length })}
        </summary>
        <div className={styles.attendance}>
          {pupils.toSorted(byName).map((pupil) => (
            <Checkbox
              key={pupil.id}
              label={pupil.name}
              checked={!absent.includes(pupil.id)}
              onChange={(isHere) => mark(pupil, isHere)}
            />
          ))}
        </div>
      </details>
      {tournament.teams ? <Teams {...contest} /> : <Apart {...contest} />}
      <div className="row">
        <Button primary={open === 0} inactive={isPairing || contestants.length < 2} onClick={pair}>
          {t('tournament.pair', { number: rounds.length + 1 })}
        </Button>
        {rounds.at(-1)?.every(({ result }) => !result) && (
          <Button onClick={() => void dispatch({ kind: 'take-back-round', id: roundIds.at(-1)! })}>
            {t('tournament.unpair', { number: rounds.length })}
          </Button>
        )}
        <span role="status" className="muted">
          {remark}
        </span>
      </div>
    </section>
  );
}
