import { useMemo, useState, type JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import { squaresOf } from '../../core/board/position';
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
import { visibleText } from '../../core/pdn/comments';
import { replayOf } from '../../core/rules/replay';
import { makeEntry } from '../../core/sets/entry';
import type { Feedback } from '../../draughts/view/feedback';
import { useHand } from '../../draughts/view/use-hand';
import { filmOf, journeyOf, useView } from '../../draughts/view/use-view';
import { describeHop } from '../../draughts/view/words';
import { describeEnding } from '../../i18n/moves';
import { BoardActions } from '../../saving/BoardActions';
import { useAction } from '../../ui/actions/keys';
import { Board } from '../../ui/board/Board';
import type { Line, Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { Working } from '../../ui/controls/messages';
import { isSecondPress } from '../../ui/double-click';
import { Stage } from '../../ui/layout/Workbench';
import { PlayerBar } from '../../ui/player/PlayerBar';
import { usePlayer, type Player, type Timeline } from '../../ui/player/use-player';
import { drawHere, makeMoveHere } from './actions';
import { GameExport } from './GameExport';
import { analysePage, type AnalysePage } from './page';
import { wholeLine, type Situation } from './situation';
import { isDamasTurn } from './use-opponent';

interface GameStageProps {
  readonly page: AnalysePage;
  readonly situation: Situation;
  /** Every press draws. */
  readonly isDrawing: boolean;
  readonly advice: readonly Line[];
}

const NO_PATH: readonly Square[] = [];

function useGamePlayer(
  { cursor, opponent }: AnalysePage,
  { study, branching, node, position }: Situation,
): Player<Cursor> {
  // Playing on along a line keeps its forks, so that the player does not stop.
  const forks = variationOf(branching).join();
  const timeline = useMemo(
    (): Timeline<Cursor> => ({
      first: AT_START,
      last: after(throughEnd(study, forks.split(',').filter(Boolean).map(Number))),
      next: (from) => nextCursor(study, from),
      previous: (from) => previousCursor(study, from),
    }),
    [study, forks],
  );
  // A capture that Dama has just begun goes on by itself.
  const autoplay =
    cursor.hop !== undefined &&
    !!opponent &&
    opponent.side !== position.turn &&
    node?.children.length === 0;
  return usePlayer(timeline, cursor, (reached) => analysePage.step({ cursor: reached, hand: [] }), {
    autoplay,
  });
}

/** The board of a game: it replays the last move, takes the next, and refuses one that is not legal. */
export function GameStage({ page, situation, isDrawing, advice }: GameStageProps): JSX.Element {
  const { study, node, history, position, ending, branching } = situation;
  const view = useView(position, study.position);
  const { t } = view;
  const player = useGamePlayer(page, situation);
  const isOver = !!ending && !node?.children.length;
  const isReplaying = page.cursor.hop !== undefined;
  const isWaiting = isDamasTurn(page, situation);
  const moving = useHand(view, {
    path: isOver || isWaiting || isReplaying ? NO_PATH : page.hand,
    reveals: 'captures',
    onAttempt: ({ path: chosen }) => analysePage.step({ hand: chosen }),
    onMove: makeMoveHere,
  });
  const hand = moving.path;
  const [lateAt, setLateAt] = useState<Situation>();
  const refusal: Feedback | undefined =
    lateAt === situation ? { text: t('play.over'), tone: 'wrong' } : moving.feedback;

  function onPress(square: Square): Gesture | undefined {
    if (isDrawing) return undefined;
    if (isReplaying) return { onRelease: () => player.goTo(after(branching)) };
    if (isWaiting) return {};
    if (isOver) return isSecondPress() ? {} : { onRelease: () => setLateAt(situation) };
    if (player.isPlaying) player.goTo(page.cursor);
    return moving.onPress(square);
  }

  const showsLastMove = node && hand.length === 0 && !refusal;
  const shown = showsLastMove ? history.at(-2)! : position;
  // A piece that stands still is a journey too, so that its first hop glides.
  const path = showsLastMove ? node.move.path : hand.length > 0 ? hand : undefined;
  const replay = useMemo(() => {
    const squares = path ?? squaresOf(shown, shown.turn).slice(0, 1);
    return squares.length > 0 ? replayOf(shown, squares) : undefined;
  }, [shown, path]);
  const hop = (showsLastMove && page.cursor.hop) || (replay?.path.length ?? 1) - 1;
  const scene: Scene = {
    ...view.scene,
    figures: shown.pieces,
    flipped: page.isFlipped,
    journey: replay && journeyOf(replay, hop, false),
    shapes: isReplaying ? [] : (node ?? study).shapes,
  };

  const turnBy = (step: 1 | -1): void => {
    const other = otherVariation(study, branching, step);
    if (other) player.goTo(after(other));
  };
  useAction('previousVariation', () => turnBy(-1));
  useAction('nextVariation', () => turnBy(1));

  const hopInWords =
    replay && hop > 0 ? describeHop({ ...view, position: shown }, replay, hop) : '';
  const prompt =
    hand.length > 0
      ? t('exercise.land', { square: view.write(hand.at(-1)!) })
      : ending
        ? describeEnding(t, ending)
        : isWaiting
          ? t('play.thinking')
          : `${t(`turn.${position.turn}`)}.`;
  const comment = page.isPresenting && !isReplaying && visibleText((node ?? study).comment);
  return (
    <>
      <Stage
        board={
          <Board
            t={t}
            scene={{
              ...scene,
              marks: [...moving.marks, ...(refusal?.marks ?? [])],
              lines: refusal?.lines ?? (isReplaying || hand.length > 1 ? [] : advice),
            }}
            onPress={onPress}
            grabs={isDrawing ? undefined : moving.grabs}
            onDraw={drawHere}
            question={() => ({
              kind: 'move',
              entry: makeEntry(diagramOf(position)),
              isFlipped: page.isFlipped,
            })}
          />
        }
        tone={refusal?.tone}
        caption={
          refusal ? (
            <span role="alert">{refusal.exact ?? refusal.text}</span>
          ) : (
            <>
              {hopInWords} {!isReplaying && <b>{prompt}</b>}{' '}
              {comment && <span className="user-text">{comment}</span>}
            </>
          )
        }
      >
        <PlayerBar player={player} />
        <Working job={moving.refereeing} />
      </Stage>
      <BoardActions
        hash={() => analysePage.hashWith({ origin: undefined, hand: [] })}
        title={study.title}
        scene={scene}
        film={() => filmOf(wholeLine(situation), { ...scene, shapes: [] })}
        onPresent={() => analysePage.edit({ isPresenting: true })}
      >
        <GameExport situation={situation} />
      </BoardActions>
    </>
  );
}
