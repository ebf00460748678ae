import { useMemo } from 'react';
import type { Diagram } from '../../core/board/diagram';
import type { Position } from '../../core/board/position';
import { squareName } from '../../core/board/square';
import { placeInLine, type Staged } from '../../core/game/staged';
import { parseShapes, squareWriter, type SquareWriter } from '../../core/notation/squares';
import { isA1Dark, numberedSquares } from '../../core/rules/layout';
import type { Replay } from '../../core/rules/replay';
import { parseEntry, type Entry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { useSettings } from '../../state/storage/settings';
import type { Journey, Scene } from '../../ui/board/scene';

/** A position as the user has chosen to see and read it. */
export interface PositionView {
  readonly position: Position;
  readonly scene: Scene;
  readonly write: SquareWriter;
  readonly t: Translate;
}

/** In a game, `first` is its first position, so that all its moves are written in one way. */
export function useView(position: Position, first = position): PositionView {
  const t = useT(position.rules);
  const coordinates = useSettings((settings) => settings.coordinates);
  return useMemo(() => {
    const { rules, size, pieces } = position;
    const write = squareWriter(first, coordinates === 'usual' ? undefined : coordinates);
    const numbered =
      write === squareName || coordinates === 'pairs' ? undefined : numberedSquares(rules, size);
    const scene: Scene = {
      size,
      figures: pieces,
      isA1Dark: isA1Dark(rules),
      coordinates: numbered ? 'none' : coordinates === 'pairs' ? 'pairs' : 'letters',
      numbered,
    };
    return { position, scene, write, t };
  }, [position, first, coordinates, t]);
}

/** An entry's diagram. Its position stays the same object while only its words or shapes change. */
export function useDiagram({ rules, size, fen, draw, title, note }: Entry): Diagram {
  const { position } = useMemo(
    () => parseEntry({ rules, size, fen, draw: '', title: '', note: '' }),
    [rules, size, fen],
  );
  return useMemo(
    () => ({ position, title, note, shapes: parseShapes(draw, size) }),
    [position, title, note, draw, size],
  );
}

export const journeyOf = (replay: Replay, at: number, showsAhead = true): Journey => ({
  ...replay,
  at,
  showsAhead,
});

/** What a scene shows of a line, that many hops along it. */
export function momentOfLine(
  line: readonly Staged[],
  hops: number,
  showsAhead = true,
): Partial<Pick<Scene, 'figures' | 'journey'>> {
  const { ply, hop } = placeInLine(line, hops);
  const staged = line[ply];
  return staged
    ? { figures: staged.position.pieces, journey: journeyOf(staged.replay, hop, showsAhead) }
    : {};
}

/** A scene for each move of a line. */
export const filmOf = (line: readonly Staged[], base: Scene): Scene[] =>
  line.map(({ position, replay }) => ({
    ...base,
    figures: position.pieces,
    journey: journeyOf(replay, 0, line.length === 1),
  }));
