import type { Colour } from '../board/piece';
import type { Position, Route } from '../board/position';
import type { RulesId } from '../board/rule-sets';
import { squareName } from '../board/square';
import { endingOf } from '../game/ending';
import { historyOf, mainLine, type Study } from '../game/study';
import { makeFen } from './fen';

export const positionJson = (
  position: Position,
): { rules: RulesId; size: number; fen: string } => ({
  rules: position.rules,
  size: position.size,
  fen: makeFen(position),
});

export const routeJson = ({ path, taken }: Route): { path: string[]; taken: string[] } => ({
  path: path.map(squareName),
  taken: taken.map(squareName),
});

export interface GameJson extends ReturnType<typeof positionJson> {
  /** The main line. */
  readonly moves: ReturnType<typeof routeJson>[];
  readonly end: string;
  /** What the board shows at the end, whatever a tag claims. */
  readonly result: Colour | 'draw' | null;
}

export function gameJson({ position, moves }: Study): GameJson {
  const line = mainLine(moves);
  const history = historyOf(position, line);
  const ending = endingOf(history);
  return {
    ...positionJson(position),
    moves: line.map(({ move }) => routeJson(move)),
    end: makeFen(history.at(-1)!),
    result: ending ? (ending.winner ?? 'draw') : null,
  };
}
