import { useMemo, useState, type JSX } from 'react';
import { type Colour, opponentOf, pieceOf } from '../../core/board/piece';
import type { Square } from '../../core/board/square';
import type { Finish } from '../../core/game/match';
import { stateOf } from '../../core/live/games';
import type { Activity } from '../../core/live/messages';
import { makePaths, parsePaths } from '../../core/notation/squares';
import type { Move } from '../../core/rules/moves';
import { useDamasMove } from '../../draughts/match/opponent';
import { useMatchBoard } from '../../draughts/match/use-match-board';
import { Medal } from '../../draughts/pupil/Medal';
import { useT } from '../../i18n/language';
import { describeWinner, describeFinish } from '../../i18n/match';
import { sentences } from '../../i18n/sentences';
import { Button } from '../../ui/controls/Button';
import { FigureIcon } from '../../ui/layout/Tools';
import { Stage, Workbench } from '../../ui/layout/Workbench';
import { useReadAloud } from '../../ui/speech';
import { say } from './room';
import { changeSeat, type Seat } from './seat';
import { useWorkerIds } from '../../state/school/work';
import styles from './join.module.css';

interface PlayingProps extends Extract<Activity, { kind: 'play' }> {
  readonly pending: Seat['move'];
}

/** One side of a game that the teacher's page referees. A move shows at once, and is sent until it is confirmed. */
export function Playing({
  game,
  side,
  name,
  against: rival,
  isShared,
  next,
  isQueued,
  pending,
}: PlayingProps): JSX.Element {
  const t = useT(game.rules);
  const { id, offersDraw, stoppage } = game;
  const [isDama, against] = [rival === undefined, rival ?? t('character.hare')];
  const isPending = pending?.id === id && pending.ply === game.paths.length;
  const paths = isPending ? [...game.paths, pending.path] : game.paths;
  const text = makePaths(paths);
  const { rules, size, fen } = game;
  const {
    history,
    moves,
    position,
    finish: ending,
  } = useMemo(
    () => stateOf({ id, rules, size, fen, paths: parsePaths(text) }),
    [id, rules, size, fen, text],
  );
  const finish: Finish | undefined = ending ?? stoppage;
  const [chosen, choose] = useState<readonly Square[]>([]);
  const [asked, ask] = useState<'resign' | 'draw'>();
  const isPair = useWorkerIds().length > 1;
  const isOwnTurn = position.turn === side;

  function onMove({ path }: Move): void {
    choose([]);
    changeSeat({ move: { id, ply: moves.length, path: [...path] } });
  }
  // One move is on its way at a time, so Dama and the pupil each wait until the other's has arrived.
  const isOpen = !finish && !isPending;
  useDamasMove(
    history,
    isDama && isOpen && !isOwnTurn ? { who: 'hare', seed: id } : undefined,
    onMove,
  );
  const { board, hand, spoken } = useMatchBoard({
    history,
    lastMove: moves.at(-1),
    isNews: isOwnTurn && !isShared,
    isFlipped: side === 'black' && !isShared,
    mover: isOwnTurn && isOpen ? { hand: chosen, onHand: choose, onMove } : undefined,
  });
  const named = (colour: Colour): string => (colour === side ? name : against);
  const headline = finish && describeWinner(t, finish, named, isShared ? undefined : side);
  const prompt = !isOwnTurn
    ? t(isQueued ? 'join.theirTablet' : 'join.theirTurn', { name: against })
    : hand.path.length > 1
      ? t('prompt.jumpOn')
      : t(isPair ? 'match.turnOf' : 'match.yourTurn', { name });
  const caption = finish
    ? sentences(headline, describeFinish(t, finish, named))
    : (hand.feedback?.text ??
      (offersDraw === opponentOf(side)
        ? sentences(t('match.asks.draw', { name: against }), isOwnTurn && prompt)
        : prompt));
  useReadAloud(caption);
  const stop = (how: 'resign' | 'draw'): void => say({ type: 'stop', id, how });
  const sides = t(`join.against.${side}`, { name: against });
  const heading = (
    <p className={`user-text ${styles.against}`}>
      <FigureIcon figure={pieceOf(side, false)} />{' '}
      {isPair ? t('word.labelled', { label: name, text: sides }) : sides}
    </p>
  );
  return (
    <Workbench layout="pupil" notice={heading}>
      <Stage board={board} caption={<span className="user-text">{caption}</span>} isVerdict>
        <p className="unseen" aria-live="polite">
          {spoken}
        </p>
        {finish ? (
          next ? (
            <Button main primary onClick={() => say({ type: 'go-on', id })}>
              {t('join.nextGame', { name: next })}
            </Button>
          ) : (
            (finish.winner === side || (isShared && finish.winner)) && <Medal isWon />
          )
        ) : asked ? (
          <div className="row">
            {t(asked === 'draw' ? 'join.bothDraw' : 'match.asks.resign')}
            <Button onClick={() => stop(asked)}>{t('reply.yes')}</Button>
            <Button primary onClick={() => ask(undefined)}>
              {t('reply.no')}
            </Button>
          </div>
        ) : (
          <div className="row">
            {!isDama && (
              <Button
                inactive={offersDraw === side}
                onClick={() => (isShared ? ask('draw') : stop('draw'))}
              >
                {t(offersDraw === opponentOf(side) ? 'join.takeDraw' : 'match.offerDraw')}
              </Button>
            )}
            <Button onClick={() => ask('resign')}>{t('match.resign')}</Button>
          </div>
        )}
      </Stage>
    </Workbench>
  );
}
