import { useEffect, useMemo, useState, type JSX } from 'react';
import { countOf } from '../../core/board/material';
import { opponentOf, pieceOf, type Colour } from '../../core/board/piece';
import { oneTo } from '../../core/board/square';
import { stopped, type Clock } from '../../core/game/clock';
import { ledgerOf } from '../../core/game/ledger';
import { pliesToTakeBack, type Match } from '../../core/game/match';
import { RuleCard } from '../../draughts/rules/RuleCard';
import { useT } from '../../i18n/language';
import { Button, IconButton, LinkButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Checkbox } from '../../ui/controls/fields';
import { Icon } from '../../ui/controls/Icon';
import { FigureIcon } from '../../ui/layout/Tools';
import { stopGame, takeBack, toggleClock } from './actions';
import { hashOfAnalysis, nameOf, playPage, type PlayPage } from './page';
import { useIsChildsTab } from '../../state/routing/visitor';
import { Face } from '../../draughts/art/Face';
import type { Mood } from '../../draughts/art/face-art';
import { isCapture } from '../../core/game/line';
import styles from './play.module.css';

const TICK = 200;

function ClockFace({
  clock,
  side,
  match,
}: {
  clock: Clock;
  side: Colour;
  match: Match;
}): JSX.Element {
  const t = useT();
  const { turn } = match.position;
  const isRunning = clock.since !== undefined && side === turn;
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    if (!isRunning) return undefined;
    const timer = setInterval(() => document.hidden || setNow(Date.now()), TICK);
    return () => clearInterval(timer);
  }, [isRunning]);
  const left = stopped(clock, turn, now).left[side];
  useEffect(() => {
    // Time that was spent out of sight may have been given back since this was drawn.
    const isOut = left === 0 && playPage.now().clock?.since === clock.since;
    if (isOut && !match.finish) stopGame(match, { reason: 'time', winner: opponentOf(side) });
  }, [left, match, side, clock.since]);
  const seconds = Math.ceil(left / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return (
    <Button
      className={`button ${styles.clock}`}
      data-low={seconds <= 20 || undefined}
      aria-description={t(clock.since ? 'match.pause' : 'match.run')}
      onClick={() => toggleClock(match)}
    >
      <Icon name={clock.since || match.moves.length === 0 ? 'clock' : 'pause'} />
      <span role="timer">{time}</span>
    </Button>
  );
}

function Winnings({ match: { start, moves }, side }: { match: Match; side: Colour }): JSX.Element {
  const t = useT(start.rules);
  const { takes } = useMemo(() => ledgerOf(start, moves, side), [start, moves, side]);
  const count = countOf(takes);
  return (
    <span className={styles.winnings} role="img" aria-label={t('match.won', { count })}>
      {count > 0 && <b>{count}</b>}
      {oneTo(count).map((i) => (
        <FigureIcon key={i} figure={pieceOf(opponentOf(side), i <= takes.kings)} />
      ))}
    </span>
  );
}

interface SeatProps {
  readonly page: PlayPage;
  readonly match: Match;
  readonly side: Colour;
  readonly place: 'near' | 'far';
}

function Options({
  page,
  match,
  side,
  onClose,
}: Omit<SeatProps, 'place'> & { onClose: () => void }): JSX.Element {
  const t = useT();
  const isChilds = useIsChildsTab();
  const closing = (change: Partial<PlayPage>) => (): void => {
    playPage.step(change);
    onClose();
  };
  return (
    <Dialog title={nameOf(t, page, side)} onClose={onClose}>
      <div className="stack">
        {!page.opponent && (
          <Button onClick={closing({ request: { what: 'draw', by: side } })}>
            {t('match.offerDraw')}
          </Button>
        )}
        <Button onClick={closing({ request: { what: 'resign', by: side } })}>
          {t('match.resign')}
        </Button>
        <Button onClick={closing({ isFlipped: !page.isFlipped })}>{t('match.turnBoard')}</Button>
        {!isChilds && (
          <LinkButton href={hashOfAnalysis(t, page, match)}>{t('screen.play')}</LinkButton>
        )}
      </div>
      {!page.opponent && (
        <Checkbox
          label={t('match.facing')}
          checked={page.isFacing}
          onChange={(isFacing) => playPage.step({ isFacing })}
        />
      )}
      <RuleCard rules={match.start.rules} />
    </Dialog>
  );
}

/** An opponent is glad of what it has just taken, and sorry for what it has just lost. */
function moodIn({ moves, position }: Match, side: Colour): Mood {
  if (!isCapture(moves.at(-1))) return 'calm';
  return position.turn === side ? 'sad' : 'glad';
}

/** One player: the name, the pieces won, the clock, and what they may ask for. */
export function Seat({ place, ...seated }: SeatProps): JSX.Element {
  const { page, match, side } = seated;
  const t = useT();
  const [showsOptions, setShowsOptions] = useState(false);
  const name = nameOf(t, page, side);
  const askBack = (): void =>
    page.opponent ? takeBack(match, side) : playPage.step({ request: { what: 'back', by: side } });
  return (
    <section
      className={styles.seat}
      data-place={place}
      data-active={match.position.turn === side || undefined}
      aria-label={name}
    >
      {side === page.opponent?.side ? (
        <Face who={page.opponent.who} mood={moodIn(match, side)} />
      ) : (
        <FigureIcon figure={pieceOf(side, false)} />
      )}
      <div>
        <strong className="one-line">{name}</strong>
        <Winnings match={match} side={side} />
      </div>
      {page.clock && <ClockFace clock={page.clock} side={side} match={match} />}
      {side !== page.opponent?.side && (
        <div className={`quiet ${styles.asks}`}>
          <IconButton
            icon="undo"
            label={t('exercise.takeBack')}
            inactive={pliesToTakeBack(match, side) === 0}
            onClick={askBack}
          />
          <IconButton icon="more" label={t('pupil.more')} onClick={() => setShowsOptions(true)} />
        </div>
      )}
      {showsOptions && <Options {...seated} onClose={() => setShowsOptions(false)} />}
    </section>
  );
}
