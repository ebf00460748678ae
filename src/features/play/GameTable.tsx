import { useEffect, useEffectEvent, useLayoutEffect, type JSX } from 'react';
import { opponentOf, type Colour } from '../../core/board/piece';
import { stopped } from '../../core/game/clock';
import type { Match } from '../../core/game/match';
import { makeHash } from '../../core/notation/link';
import type { Move } from '../../core/rules/moves';
import { Face } from '../../draughts/art/Face';
import { useDamasMove } from '../../draughts/match/opponent';
import { useMatchBoard } from '../../draughts/match/use-match-board';
import { Medal } from '../../draughts/pupil/Medal';
import { Prize } from '../../draughts/pupil/Prize';
import type { Hand } from '../../draughts/view/use-hand';
import { useT } from '../../i18n/language';
import { describeFinish, describeWinner } from '../../i18n/match';
import type { Translate } from '../../i18n/translate';
import { sentences } from '../../i18n/sentences';
import { useIsChildsTab } from '../../state/routing/visitor';
import { useTrail } from '../../state/school/work';
import { readFromTab, writeToTab } from '../../state/storage/tab-storage';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { playSound } from '../../ui/sound';
import { useReadAloud } from '../../ui/speech';
import { grant, makeMove, rematch } from './actions';
import { hashOfAnalysis, nameOf, playPage, type PlayPage } from './page';
import { Seat } from './Seat';
import styles from './play.module.css';

const LAST_SEEN = 'board-seen';

const noteLeaving = (): void => void writeToTab(LAST_SEEN, String(Date.now()));

/** The time for which the board was out of sight is given back: in another tab, on another screen, or asleep. */
function useWatchedClock(turn: Colour): void {
  const resume = useEffectEvent(() => {
    const { clock } = playPage.now();
    const left = Number(readFromTab(LAST_SEEN) ?? 0);
    if (clock?.since)
      playPage.step({ clock: { ...stopped(clock, turn, left), since: Date.now() } });
  });
  useLayoutEffect(() => {
    const follow = (): void => (document.hidden ? noteLeaving() : resume());
    resume();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      noteLeaving();
    };
  }, []);
}

interface TableProps {
  readonly page: PlayPage;
  readonly match: Match;
}

function Afterwards({ page, match }: TableProps): JSX.Element {
  const t = useT();
  const isChilds = useIsChildsTab();
  const { lesson } = page;
  const { rules } = match.start;
  return (
    <div className={styles.afterwards}>
      <Button main primary onClick={() => rematch(match)}>
        {t('match.rematch')}
      </Button>
      {match.moves.length > 0 && (
        <Button main onClick={() => playPage.edit({ view: 'mistakes', at: 0, beat: 0 })}>
          {t('match.mistakes')}
        </Button>
      )}
      <div className="row">
        {lesson ? (
          <LinkButton href={makeHash('learn', { rules })}>{t('learn.toMap')}</LinkButton>
        ) : (
          <Button onClick={() => playPage.edit({ view: 'setup' })}>{t('play.new')}</Button>
        )}
        {!isChilds && (
          <LinkButton href={hashOfAnalysis(t, page, match)}>{t('screen.play')}</LinkButton>
        )}
      </div>
    </div>
  );
}

/** Whose turn it is, or what one player asks of the other, and the side that is spoken to. */
function messageFor(
  t: Translate,
  page: PlayPage,
  { position, moves }: Match,
  hand: Hand,
): { text: string; to: Colour } {
  const { request, opponent, aim } = page;
  const { turn } = position;
  if (request) {
    const { what, by } = request;
    return {
      text: t(`match.asks.${what}`, { name: nameOf(t, page, by) }),
      to: what === 'resign' ? by : opponentOf(by),
    };
  }
  if (turn === opponent?.side)
    return { text: t('match.thinks', { name: nameOf(t, page, turn) }), to: opponentOf(turn) };
  const prompt = opponent
    ? t('match.yourTurn')
    : t('match.turnOf', { name: nameOf(t, page, turn) });
  const text =
    hand.feedback?.text ??
    (hand.path.length > 1
      ? t('prompt.jumpOn')
      : sentences(prompt, aim && moves.length < 2 && t(`aim.${aim}`)));
  return { text, to: turn };
}

/** The board between its two players. */
export function GameTable({ page, match }: TableProps): JSX.Element {
  const { opponent, request, isFlipped } = page;
  const { start, history, position, moves, finish } = match;
  const t = useT(start.rules);
  const { beaten } = useTrail(start.rules);
  useWatchedClock(position.turn);
  const isDamasTurn = position.turn === opponent?.side;
  const onMove = (move: Move): void => makeMove(match, move);
  useDamasMove(history, isDamasTurn && !finish && !request ? opponent : undefined, onMove);
  const { board, hand, spoken, isReplaying } = useMatchBoard({
    history,
    lastMove: moves.at(-1),
    isNews: !!opponent && !isDamasTurn,
    isFlipped,
    mover:
      finish || isDamasTurn
        ? undefined
        : { hand: page.hand, onHand: (path) => playPage.step({ hand: path }), onMove },
  });

  const ended = isReplaying ? undefined : finish;
  const named = (side: Colour): string => nameOf(t, page, side);
  const isWon = !!ended?.winner && ended.winner !== opponent?.side;
  const headline = ended && describeWinner(t, ended, named, opponent && opponentOf(opponent.side));
  const { text, to } = ended
    ? { text: describeFinish(t, ended, named), to: undefined }
    : messageFor(t, page, match, hand);
  useReadAloud(sentences(headline, text));
  useEffect(() => {
    if (isWon) playSound('success');
  }, [isWon]);

  const near = isFlipped ? 'black' : 'white';
  return (
    <div
      className={styles.table}
      data-facing={(page.isFacing && !opponent) || undefined}
      data-over={ended && true}
    >
      {!ended && <Seat page={page} match={match} side={opponentOf(near)} place="far" />}
      <div className={styles.board}>{board}</div>
      <div
        className={styles.says}
        data-place={to && to !== near ? 'far' : 'near'}
        data-tone={request ? undefined : hand.feedback?.tone}
      >
        {ended && (opponent || isWon) && (
          <div className={styles.emblem}>
            {opponent ? (
              <Face who={opponent.who} mood={isWon ? 'sad' : ended.winner ? 'glad' : 'calm'} />
            ) : (
              <Medal isWon />
            )}
          </div>
        )}
        <p role="status" className="user-text">
          {headline && <strong className="headline">{headline} </strong>}
          {finish && !ended ? '' : text}
        </p>
        {request && !finish && (
          <div className="row">
            <Button primary onClick={() => grant(match, request)}>
              {t('reply.yes')}
            </Button>
            <Button onClick={() => playPage.step({ request: undefined })}>{t('reply.no')}</Button>
          </div>
        )}
        {ended ? <Afterwards page={page} match={match} /> : <Working job={hand.refereeing} />}
      </div>
      {!ended && <Seat page={page} match={match} side={near} place="near" />}
      {opponent && (
        <Prize
          count={Number(beaten.includes(opponent.who))}
          key={opponent.who}
          text={t('stickers.won')}
        >
          <Face who={opponent.who} mood="glad" />
        </Prize>
      )}
      <p className="unseen" aria-live="polite">
        {spoken}
      </p>
    </div>
  );
}
