import { useMemo } from 'react';
import type { Position } from '../core/board/position';
import { squareName } from '../core/board/square';
import { squareWriter, type SquareWriter } from '../core/notation/squares';
import { isA1Dark, numberedSquares } from '../core/rules/layout';
import type { Replay } from '../core/rules/replay';
import { useT } from '../i18n/language';
import type { Translate } from '../i18n/translate';
import { useSettings } from '../state/settings';
import type { Journey, Scene } from '../ui/board/scene';

/** A position as the user has chosen to see and read it. */
export interface PositionView {
  readonly position: Position;
  readonly scene: Scene;
  readonly write: SquareWriter;
  readonly t: Translate;
}

export function useView(position: Position): PositionView {
  const t = useT(position.rules);
  const coordinates = useSettings((settings) => settings.coordinates);
  return useMemo(() => {
    const { rules, size, pieces } = position;
    const write = squareWriter(position, coordinates === 'usual' ? undefined : coordinates);
    const scene: Scene = {
      size,
      figures: pieces,
      isA1Dark: isA1Dark(rules),
      coordinates: coordinates === 'pairs' ? 'pairs' : 'letters',
      numbered:
        write === squareName || coordinates === 'pairs' ? undefined : numberedSquares(rules, size),
    };
    return { position, scene, write, t };
  }, [position, coordinates, t]);
}

export const journeyOf = (replay: Replay, at: number, showsAhead = true): Journey => ({
  ...replay,
  at,
  showsAhead,
});
