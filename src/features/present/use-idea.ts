import { useMemo, useState } from 'react';
import type { Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import { endingOf } from '../../core/game/ending';
import { legalAlong } from '../../core/game/referee';
import { positionAlong } from '../../core/judge/aim';
import { type Attempt } from '../../core/judge/attempt';
import { hopsIn, replaysOf } from '../../core/judge/line-replay';
import { joined } from '../../core/pdn/comments';
import { makeLine } from '../../core/pdn/write';
import { replayOf } from '../../core/rules/replay';
import { beginMove, handIn, referee, type Feedback, type Tried } from '../../draughts/hand';
import { journeyOf, momentOfLine, useView } from '../../draughts/use-view';
import { describeEnding } from '../../i18n/moves';
import type { Mark, Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { presentPage } from './page';

export interface IdeaOnBoard {
  readonly scene: Partial<Scene>;
  readonly caption: string;
  readonly tone: Feedback['tone'];
  readonly onPress: (square: Square) => Gesture;
  readonly takeBack: () => void;
}

/** A pupil's idea, played for both sides from the position on the slide. Dama referees it. */
export function useIdea(
  idea: Tried | undefined,
  from: Position,
  first: Position,
): IdeaOnBoard | undefined {
  const moves = useMemo(() => legalAlong(from, idea?.played ?? []), [from, idea?.played]);
  const position = useMemo(() => positionAlong(from, moves), [from, moves]);
  const view = useView(position, first);
  const [refused, setRefused] = useState<{
    idea: Tried | undefined;
    refusal: Feedback | undefined;
  }>();
  if (!idea) return undefined;

  const played = moves.map(({ path }) => path);
  const hand = handIn(position, idea.hand);
  const refusal = refused?.idea === idea ? refused.refusal : undefined;
  function onAttempt(attempt: Attempt): void {
    const ruling = referee(view, attempt);
    presentPage.step({
      idea: ruling.move
        ? { played: [...played, ruling.move.path], hand: [] }
        : { played, hand: ruling.hand },
    });
    setRefused({ idea: presentPage.now().idea, refusal: ruling.move ? undefined : ruling.refusal });
  }

  const line = refusal ? [] : replaysOf(from, played);
  const ending = endingOf([position]);
  return {
    scene: {
      ...(hand.length > 0 || line.length === 0
        ? {
            figures: position.pieces,
            journey:
              hand.length > 0
                ? journeyOf(replayOf(position, hand), hand.length - 1, false)
                : undefined,
          }
        : momentOfLine(line, hopsIn(line), false)),
      marks: [
        ...hand
          .slice(0, hand.length === 1 ? 1 : 0)
          .map((square): Mark => ({ kind: 'selected', square })),
        ...(refusal?.marks ?? []),
      ],
      lines: refusal?.lines ?? [],
      shapes: [],
    },
    caption:
      refusal?.text ??
      joined(
        moves.length > 0 ? `${makeLine(from, moves, view.write).join(' ')}.` : '',
        ending ? describeEnding(view.t, ending) : `${view.t(`turn.${position.turn}`)}.`,
      ),
    tone: refusal?.tone,
    onPress: (square) => beginMove(position, { path: hand }, square, onAttempt),
    takeBack: () =>
      presentPage.step({
        idea: { played: hand.length > 0 ? played : played.slice(0, -1), hand: [] },
      }),
  };
}
