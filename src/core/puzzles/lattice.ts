import type { Position } from '../board/position';
import { oneTo, squareAt } from '../board/square';
import { DEFAULT_RULES } from '../board/rule-sets';

/** A queen on a1 against men on every second column and row: few pieces, and millions of routes. */
export function lattice(size: number): Position {
  const lines = oneTo(size / 2 - 1).map((i) => 2 * i);
  const men = lines.flatMap((column) =>
    lines.map((row) => [squareAt(column, row), 'black-man'] as const),
  );
  return {
    rules: DEFAULT_RULES,
    size,
    turn: 'white',
    pieces: new Map([[squareAt(1, 1), 'white-king'], ...men]),
  };
}
