import { useMemo } from 'react';
import type { Position } from '../../core/board/position';
import { endingOf } from '../../core/game/ending';
import { historyAlong } from '../../core/game/line';
import { legalAlong } from '../../core/game/referee';
import { hopsIn, replaysOf } from '../../core/game/staged';
import { makeLine } from '../../core/pdn/write';
import { UNTOUCHED, type Tried } from '../../draughts/exercise/tried';
import { useHand, type Hand, type Reveals } from '../../draughts/view/use-hand';
import { momentOfLine, useView } from '../../draughts/view/use-view';
import { describeEnding } from '../../i18n/moves';
import { sentences } from '../../i18n/sentences';
import type { Scene } from '../../ui/board/scene';
import { presentPage } from './page';

interface IdeaOnBoard {
  /** Where the idea has got to. */
  readonly position: Position;
  readonly scene: Partial<Scene>;
  readonly caption: string;
  readonly hand: Hand;
  readonly takeBack: () => void;
}

/** A pupil's idea, played for both sides from the position on the slide. Dama referees it. */
export function useIdea(
  idea: Tried | undefined,
  from: Position,
  first: Position,
  revealsAtFirst: Reveals,
): IdeaOnBoard | undefined {
  const { played: paths, hand: chosen } = idea ?? UNTOUCHED;
  const moves = useMemo(() => legalAlong(from, paths), [from, paths]);
  const history = useMemo(() => historyAlong(from, moves), [from, moves]);
  const position = history.at(-1)!;
  const view = useView(position, first);
  const played = moves.map(({ path }) => path);
  const hand = useHand(view, {
    path: chosen,
    reveals: moves.length === 0 ? revealsAtFirst : 'captures',
    onAttempt: ({ path }) => presentPage.step({ idea: { played, hand: path } }),
    onMove: ({ path }) => presentPage.step({ idea: { played: [...played, path], hand: [] } }),
  });
  if (!idea) return undefined;

  const line = hand.feedback || hand.path.length > 0 ? [] : replaysOf(from, played);
  const ending = endingOf(history);
  return {
    position,
    scene: {
      figures: position.pieces,
      journey: hand.journey,
      marks: [...hand.marks, ...(hand.feedback?.marks ?? [])],
      lines: hand.feedback?.lines ?? [],
      ...momentOfLine(line, hopsIn(line), false),
      shapes: [],
    },
    caption:
      hand.feedback?.exact ??
      hand.feedback?.text ??
      sentences(
        moves.length > 0 ? `${makeLine(from, moves, view.write).join(' ')}.` : '',
        ending ? describeEnding(view.t, ending) : `${view.t(`turn.${position.turn}`)}.`,
      ),
    hand: ending ? { ...hand, onPress: () => ({}) } : hand,
    takeBack: () =>
      presentPage.step({
        idea: { played: hand.path.length > 0 ? played : played.slice(0, -1), hand: [] },
      }),
  };
}
