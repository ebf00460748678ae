import type { Colour } from '../board/piece';
import type { Position, Route } from '../board/position';
import type { RulesId } from '../board/rule-sets';
import { squareName, type Square } from '../board/square';
import { endingOf } from '../game/ending';
import { mainMoves, type Study } from '../game/study';
import { historyAlong } from '../game/line';
import type { Outlook } from '../lookahead/analysis';
import type { Score } from '../lookahead/material';
import { makeFullFen } from './fen';

export const positionJson = (
  position: Position,
): { rules: RulesId; size: number; fen: string } => ({
  rules: position.rules,
  size: position.size,
  fen: makeFullFen(position),
});

/** A file of games names each square many thousand times, so they share one string. */
const names: string[] = [];
const nameOf = (square: Square): string => (names[square] ??= squareName(square));

export const routeJson = ({ path, taken }: Route): { path: string[]; taken: string[] } => ({
  path: path.map(nameOf),
  taken: taken.map(nameOf),
});

export interface GameJson extends ReturnType<typeof positionJson> {
  /** The main line. */
  readonly moves: ReturnType<typeof routeJson>[];
  readonly end: string;
  /** What the board shows at the end, whatever a tag claims. */
  readonly result: Colour | 'draw' | null;
}

export function gameJson({ position, moves }: Study): GameJson {
  const line = mainMoves(moves);
  // `historyOf` would remember each position, which in a file of games takes gigabytes.
  const history = historyAlong(position, line);
  const ending = endingOf(history);
  return {
    ...positionJson(position),
    moves: line.map(routeJson),
    end: makeFullFen(history.at(-1)!),
    result: ending ? (ending.winner ?? 'draw') : null,
  };
}

export interface OutlookJson extends ReturnType<typeof positionJson> {
  /** Both are null where not even the captures at hand could be weighed. */
  readonly depth: number | null;
  readonly score: Score | null;
  readonly best: ReturnType<typeof routeJson>[];
  readonly line: ReturnType<typeof routeJson>[];
}

export const outlookJson = (position: Position, outlook: Outlook | undefined): OutlookJson => ({
  ...positionJson(position),
  depth: outlook?.depth ?? null,
  score: outlook?.score ?? null,
  best: outlook?.best.map(routeJson) ?? [],
  line: outlook?.line.map(routeJson) ?? [],
});
