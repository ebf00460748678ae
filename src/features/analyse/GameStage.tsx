import { useEffect, useMemo, useState, type JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import type { Square } from '../../core/board/square';
import {
  after,
  AT_START,
  nextCursor,
  otherVariation,
  previousCursor,
  throughEnd,
  type Cursor,
} from '../../core/game/cursor';
import { variationOf } from '../../core/game/edits';
import { hopsIn, replaysOf } from '../../core/game/staged';
import { mainMoves, type Branching } from '../../core/game/study';
import { isDoubted } from '../../core/judge/author';
import { makeHash, parseHash } from '../../core/notation/link';
import { isFromStart } from '../../core/rules/layout';
import { entryQuery, makeEntry } from '../../core/sets/entry';
import { useMatchBoard } from '../../draughts/match/use-match-board';
import type { Feedback } from '../../draughts/view/feedback';
import { filmOf } from '../../draughts/view/use-view';
import { useT } from '../../i18n/language';
import { describeEnding } from '../../i18n/moves';
import { BoardActions } from '../../saving/BoardActions';
import { navigate } from '../../state/routing/address';
import { useAction } from '../../ui/actions/keys';
import { Board } from '../../ui/board/Board';
import type { Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { Working } from '../../ui/controls/messages';
import { isSecondPress } from '../../ui/double-click';
import { Stage } from '../../ui/layout/Workbench';
import { PlayerBar } from '../../ui/player/PlayerBar';
import { usePlayer, type Player, type Timeline } from '../../ui/player/use-player';
import { drawHere, makeMoveHere, usePlayedLine } from './actions';
import { linesOfAdvice, OpinionBar, type Advised } from './Advice';
import { GameExport } from './GameExport';
import { analysePage, type AnalysePage } from './page';
import { wholeLine, type Situation } from './situation';
import advice from './advice.module.css';

interface GameStageProps {
  readonly page: AnalysePage;
  readonly situation: Situation;
  /** Every press draws. */
  readonly isDrawing: boolean;
  readonly advised: Advised;
}

/** The line that was clicked, for as long as the board is on its way to its end. */
function useLineAhead(
  moves: string | undefined,
  branching: Branching,
): { readonly end: Branching } | undefined {
  const played = usePlayedLine();
  const isOnIt =
    !!played &&
    played.moves === moves &&
    branching.every((index, ply) => index === played.end[ply]);
  const isAhead = isOnIt && branching.length < played.end.length;
  useEffect(() => {
    if (played && !isAhead) usePlayedLine.setState(undefined, true);
  }, [played, isAhead]);
  useEffect(() => () => usePlayedLine.setState(undefined, true), []);
  return isAhead ? played : undefined;
}

function useGamePlayer(
  { game, cursor }: AnalysePage,
  { study, branching }: Situation,
): Player<Cursor> {
  const ahead = useLineAhead(game.entry.moves, branching);
  // The timeline depends on the variation and not on the move, or playing would stop after each move.
  const forks = variationOf(branching).join();
  const timeline = useMemo(
    (): Timeline<Cursor> => ({
      subject: ahead,
      first: AT_START,
      last: after(throughEnd(study, forks.split(',').filter(Boolean).map(Number))),
      next(from) {
        const next = nextCursor(study, from);
        const isNewMove = next && ahead && next.branching.length > from.branching.length;
        return isNewMove ? after(ahead.end.slice(0, next.branching.length)) : next;
      },
      previous: (from) => previousCursor(study, from),
    }),
    [study, forks, ahead],
  );
  return usePlayer(timeline, cursor, (reached) => analysePage.step({ cursor: reached, hand: [] }), {
    autoplay: !!ahead,
  });
}

/** A game is taken up at its move, but a problem must begin with its question. Present hands the place back when it ends. */
function present({ game: { entry, study }, cursor: { branching } }: AnalysePage): void {
  const query = Object.fromEntries(parseHash(analysePage.hashWith({ hand: [] })).params);
  const moves = mainMoves(study.moves);
  const fork = branching.findIndex(Boolean);
  const ply = fork < 0 ? branching.length : fork;
  const isTakenUp =
    isFromStart(study.position) && !study.moves.some(isDoubted) && ply < moves.length;
  const paths = moves.slice(0, ply).map(({ path }) => path);
  const hops = hopsIn(replaysOf(study.position, paths));
  const slide = isTakenUp ? hops || undefined : undefined;
  navigate(makeHash('present', { ...query, ...entryQuery(entry), ply: branching.length, slide }));
}

/** The game's board with its player, drawings and advice. */
export function GameStage({ page, situation, isDrawing, advised }: GameStageProps): JSX.Element {
  const { study, node, history, position, finish, branching } = situation;
  const t = useT(position.rules);
  const player = useGamePlayer(page, situation);
  const isOver = !!finish && !node?.children.length;
  const isReplaying = page.cursor.hop !== undefined;
  const mayMove = !isOver && !isReplaying;
  const [lateAt, setLateAt] = useState<Situation>();
  const tooLate: Feedback | undefined =
    lateAt === situation ? { text: t('play.over'), tone: 'wrong' } : undefined;
  const { view, hand, hopInWords, ...board } = useMatchBoard({
    history,
    lastMove: node?.move,
    playback: { hop: page.cursor.hop, skip: () => player.goTo(after(branching)) },
    isFlipped: page.isFlipped,
    mover: mayMove
      ? {
          hand: page.hand,
          onHand: (path) => analysePage.step({ hand: path }),
          onMove: makeMoveHere,
        }
      : undefined,
    refusal: tooLate,
  });
  const refusal = tooLate ?? hand.feedback;

  function onPress(square: Square): Gesture | undefined {
    if (isDrawing) return undefined;
    if (isOver && !isReplaying)
      return isSecondPress() ? {} : { onRelease: () => setLateAt(situation) };
    if (mayMove && player.isPlaying) player.goTo(page.cursor);
    return board.onPress(square);
  }

  const shapes = isReplaying ? [] : (node ?? study).shapes;
  const lines =
    refusal?.lines ?? (isReplaying || hand.path.length > 1 ? [] : linesOfAdvice(advised));
  const picture: Scene = { ...board.scene, shapes, marks: [], lines: [] };

  const turnBy = (step: 1 | -1): void => {
    const other = otherVariation(study, branching, step);
    if (other) player.goTo(after(other));
  };
  useAction('previousVariation', () => turnBy(-1));
  useAction('nextVariation', () => turnBy(1));

  const prompt =
    hand.path.length > 0
      ? t('exercise.land', { square: view.write(hand.path.at(-1)!) })
      : finish
        ? describeEnding(t, finish)
        : `${t(`turn.${position.turn}`)}.`;
  return (
    <>
      <Stage
        board={
          <div className={advice.withBar}>
            <Board
              t={t}
              scene={{ ...board.scene, shapes, lines }}
              onPress={onPress}
              grabs={isDrawing ? undefined : hand.grabs}
              onDraw={drawHere}
              question={() => ({
                kind: 'move',
                entry: makeEntry(diagramOf(position)),
                isFlipped: page.isFlipped,
              })}
            />
            <OpinionBar advised={advised} isFlipped={page.isFlipped} />
          </div>
        }
        tone={refusal?.tone}
        caption={
          refusal ? (
            <span role="alert">{refusal.exact ?? refusal.text}</span>
          ) : (
            <>
              {hopInWords} {!isReplaying && <b>{prompt}</b>}
            </>
          )
        }
      >
        <PlayerBar player={player} />
        <Working job={hand.refereeing} />
      </Stage>
      <BoardActions
        hash={() => analysePage.hashWith({ origin: undefined, sheet: undefined, hand: [] })}
        title={study.title}
        scene={picture}
        film={() => filmOf(wholeLine(situation), { ...picture, shapes: [] })}
        onPresent={() => present(page)}
      >
        <GameExport situation={situation} />
      </BoardActions>
    </>
  );
}
