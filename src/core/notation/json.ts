import type { Position, Route } from '../board/position';
import { squareName } from '../board/square';
import type { RulesId } from '../board/rule-sets';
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
