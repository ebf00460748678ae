import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Position } from '../../core/board/position';
import { comparePaths, type Square } from '../../core/board/square';
import {
  chooseSquare,
  isFinished,
  isOwn,
  routesTo,
  targetsOf,
  type Attempt,
} from '../../core/game/attempt';
import { isPossible, ruleOn, type Ruling } from '../../core/game/referee';
import type { Move } from '../../core/rules/moves';
import { replayOf } from '../../core/rules/replay';
import type { Journey, Mark } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { isSecondPress } from '../../ui/double-click';
import { useJob, type JobControls } from '../../workers/use-job';
import { refusalFeedback, type Feedback, type Refused } from './feedback';
import { journeyOf, type PositionView } from './use-view';

/** What the board may give away: where a piece can go, and beyond that the capture that was missed. */
export type Reveals = 'nothing' | 'targets' | 'captures';

interface Wiring {
  /** The squares chosen so far. They count only if they are possible. */
  readonly path: readonly Square[];
  readonly reveals: Reveals;
  readonly onAttempt: (attempt: Attempt) => void;
  /** Without it, a finished move stays in hand for the screen's own judge. */
  readonly onMove?: (move: Move) => void;
}

export interface Hand {
  readonly path: readonly Square[];
  /** Why the last choice was not taken, or that the referee is still at work on it. */
  readonly feedback: Feedback | undefined;
  readonly refereeing: JobControls;
  readonly journey: Journey | undefined;
  /** The chosen piece and where it may go. */
  readonly marks: readonly Mark[];
  readonly onPress: (square: Square) => Gesture;
  readonly grabs: (square: Square) => boolean;
}

const EMPTY: readonly Square[] = [];

/** The one way to make a move on a board, by clicks or by dragging. */
export function useHand(view: PositionView, wiring: Wiring): Hand {
  const { position, t } = view;
  const { reveals, onAttempt, onMove } = wiring;
  const path = isPossible(position, wiring.path) ? wiring.path : EMPTY;
  const [kept, keep] = useState<{ position: Position; path: readonly Square[]; why: Refused }>();
  const refused =
    kept?.position === position && comparePaths(kept.path, path) === 0 ? kept.why : undefined;

  function hold(attempt: Attempt, why: Refused | undefined): void {
    keep(why && { position, path: attempt.path, why });
    onAttempt(attempt);
  }

  function follow(ruling: Ruling, chosen: readonly Square[]): void {
    if (ruling.kind === 'breach') return hold({ path: EMPTY }, ruling);
    if (ruling.kind !== 'legal') return hold({ path: chosen }, undefined);
    keep(undefined);
    onMove!(ruling.move);
  }

  function choose(from: readonly Square[], square: Square): void {
    let attempt = chooseSquare(position, { path: from }, square);
    // Players name a capture by its end square, as they write it.
    const meant = attempt.slip && reveals !== 'nothing' ? routesTo(position, from, square) : [];
    if (meant.length > 1) return hold({ path: from }, { kind: 'ambiguous' });
    if (meant[0]) attempt = { path: meant[0].path };
    if (attempt.slip || !onMove) hold(attempt, attempt.slip);
    else follow(ruleOn(position, attempt.path), attempt.path);
  }

  const isWhole = isFinished(position, { path });
  const refereeing = useJob('ruleFully', onMove && isWhole ? [position, path] : undefined);
  const onRuled = useEffectEvent((ruling: Ruling) => follow(ruling, path));
  useEffect(() => {
    if (refereeing.result) onRuled(refereeing.result);
  }, [refereeing.result]);

  const pressed = useRef<Square>(undefined);

  function onPress(square: Square): Gesture {
    // A double click chooses its square once, though its second press may go on as a drag.
    const isAgain = isSecondPress() && square === pressed.current;
    pressed.current = square;
    if (isWhole) return {};
    const isHeld = square === path.at(-1);
    if (!isHeld && !(path.length <= 1 && isOwn(position, square)))
      return { onRelease: (_, moved) => moved || isAgain || choose(path, square) };
    const held = isHeld ? path : [square];
    if (!isHeld) hold({ path: held }, undefined);
    return {
      carries: replayOf(position, held).movers.at(-1),
      onRelease(to, moved) {
        if (moved && to !== undefined) choose(held, to);
        // A second click puts the piece down again.
        else if (!moved && !isAgain && isHeld && path.length === 1)
          hold({ path: EMPTY }, undefined);
      },
    };
  }

  const journey = useMemo(
    () =>
      path.length > 0 ? journeyOf(replayOf(position, path), path.length - 1, false) : undefined,
    [position, path],
  );
  const targets = useMemo(
    () => (reveals === 'nothing' || path.length === 0 ? [] : targetsOf(position, path)),
    [position, path, reveals],
  );
  const feedback = refused
    ? refusalFeedback(view, path, refused, reveals === 'captures')
    : refereeing.status === 'idle'
      ? undefined
      : { text: t(refereeing.status === 'running' ? 'referee.working' : 'referee.unknown') };
  const marks: Mark[] = [
    ...(path.length === 1 ? [{ kind: 'selected', square: path[0]! } as const] : []),
    ...targets.map((square): Mark => ({ kind: 'target', square })),
  ];
  return {
    path,
    feedback,
    refereeing,
    journey,
    marks,
    onPress,
    grabs: (square) => square === path.at(-1) || isOwn(position, square),
  };
}
