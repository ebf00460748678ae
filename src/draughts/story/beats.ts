import type { Shape } from '../../core/board/diagram';
import { hopsIn, replaysOf, type Staged } from '../../core/game/staged';
import { mainLine, type MoveNode, type Study } from '../../core/game/study';
import { sentences } from '../../i18n/sentences';

/** One line that is shown from a position: a mistake, or the answer. */
export interface Part {
  readonly line: readonly Staged[];
  /** The author's nodes, if the line is theirs. */
  readonly nodes: readonly MoveNode[];
  /** Which of the author's first moves it begins with. */
  readonly variation: number;
}

export function partOf({ position, moves }: Study, variation: number): Part {
  const nodes = mainLine(moves.slice(variation));
  const paths = nodes.map(({ move }) => move.path);
  return { line: replaysOf(position, paths), nodes, variation };
}

/** One press of Next, in a pupil's story or on a slide. */
export interface Beat {
  /** The index of its part. The answer comes last. */
  readonly part: number;
  /** The hops of that part that are made before the press, and after it. */
  readonly from: number;
  readonly hops: number;
  /** It returns to the first position after a mistake. */
  readonly isAgain?: boolean;
}

/**
 * For each part the first position, and then a beat for each of its stops, which are counted in
 * hops. `[[1, 3], [2]]` is a mistake of two moves and an answer of one, and gives five beats.
 */
export const beatsAt = (stops: readonly (readonly number[])[]): Beat[] =>
  stops.flatMap((own, part) => [
    { part, from: 0, hops: 0, isAgain: part > 0 },
    ...own.map((hops, i) => ({ part, from: own[i - 1] ?? 0, hops })),
  ]);

interface ToldBeat extends Beat {
  readonly line: readonly Staged[];
  readonly text: string;
  readonly shapes: readonly Shape[];
}

/** A story goes a move at a time, and its variations are the mistakes. `again` is said after each. */
export function beatsOf(study: Study, again: string): ToldBeat[] {
  const { moves, note, title } = study;
  const parts = [...[...moves.keys()].slice(1), 0].map((variation) => partOf(study, variation));
  const stops = parts.map(({ line }) => line.map((_, ply) => hopsIn(line.slice(0, ply + 1))));
  const opening = sentences(title && `${title}.`, note);
  return beatsAt(stops).map((beat) => {
    const { line, nodes } = parts[beat.part]!;
    const node = nodes[stops[beat.part]!.indexOf(beat.hops)];
    return {
      ...beat,
      line,
      shapes: (node ?? study).shapes,
      text: node?.comment ?? (beat.isAgain ? again : opening),
    };
  });
}
