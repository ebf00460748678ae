import { useState, type JSX, type ReactNode } from 'react';
import { pieceOf, type Colour } from '../../core/board/piece';
import { haveAllMet, isOpen, type GameResult, type Pairing } from '../../core/school/tournament';
import { addRound } from '../../draughts/classes/rounds';
import { useT } from '../../i18n/language';
import { dispatch } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/fields';
import { FigureIcon } from '../../ui/layout/Tools';
import { tournamentPage, type Contest } from './page';
import styles from './tournament.module.css';

const SCORES = { white: '2–0', draw: '1–1', black: '0–2' } as const;

interface RoundProps extends Contest {
  readonly round: number;
}

function Game({
  tournament,
  nameOf,
  round,
  game: { white, black, result },
}: RoundProps & { game: Pairing }): JSX.Element {
  const t = useT();
  if (!black)
    return (
      <li className={`user-text ${styles.bye}`}>{t('tournament.bye', { name: nameOf(white) })}</li>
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
        <span className="one-line">{nameOf(id)}</span>
      </>,
    );
  return (
    <li>
      {player('white', white)}
      {button(
        'draw',
        t('tournament.drew', { white: nameOf(white), black: nameOf(black) }),
        result ? SCORES[result] : <span className={styles.undecided}>{t('tournament.draw')}</span>,
      )}
      {player('black', black)}
    </li>
  );
}

/** A tap on the winner enters a result, and another takes it back. */
export function Games(props: RoundProps): JSX.Element {
  const t = useT();
  return (
    <ol className={styles.games} aria-label={t('tournament.round', { number: props.round + 1 })}>
      {props.tournament.rounds[props.round]!.map((game) => (
        <Game key={game.white} {...props} game={game} />
      ))}
    </ol>
  );
}

/** Who is here, and the button that pairs them. */
export function NextRound({ pupils, tournament }: Contest): JSX.Element {
  const t = useT();
  const [isPairing, setPairing] = useState(false);
  const { id, rounds, roundIds, absent, system } = tournament;
  const present = pupils.map((pupil) => pupil.id).filter((pupil) => !absent.includes(pupil));
  const open = rounds.flat().filter(isOpen).length;
  const mark = (pupil: string, isHere: boolean): void =>
    void dispatch({ kind: 'mark-presence', tournament: id, pupil, isHere });
  function pair(): void {
    setPairing(true);
    void addRound(tournament, present)
      .then(() => tournamentPage.step({ round: undefined }))
      .finally(() => setPairing(false));
  }
  const remark =
    present.length < 2
      ? t('tournament.tooFew')
      : haveAllMet(tournament, present)
        ? t('tournament.allMet')
        : open > 0 && system === 'swiss'
          ? t('tournament.open', { count: open })
          : '';
  return (
    <section className={`stack ${styles.unprinted}`}>
      <details open={rounds.length === 0}>
        <summary>
          {t('tournament.present', { count: present.length, total: pupils.length })}
        </summary>
        <div className={styles.attendance}>
          {pupils.map((pupil) => (
            <Checkbox
              key={pupil.id}
              label={pupil.name}
              checked={!absent.includes(pupil.id)}
              onChange={(isHere) => mark(pupil.id, isHere)}
            />
          ))}
        </div>
      </details>
      <div className="row">
        <Button primary={open === 0} inactive={isPairing || present.length < 2} onClick={pair}>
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
