import type { Position, Route } from '../../core/board/position';
import { replaysOf } from '../../core/game/staged';
import { makeRoute, type SquareWriter } from '../../core/notation/squares';
import type { Verdict } from '../../core/school/grades';
import { pathsOf } from '../../core/school/steps';

/** The moves of a try, and the squares chosen after them where those make no move. */
export const movesOf = ({
  line,
  refused,
}: Verdict): { paths: Route['path'][]; refused: Route['path'] } => ({
  paths: line ? pathsOf(line) : [],
  refused: refused ? pathsOf(refused)[0]! : [],
});

export function describeTry(position: Position, verdict: Verdict, write: SquareWriter): string {
  const { paths, refused } = movesOf(verdict);
  return [
    ...replaysOf(position, paths).map(({ replay }) => makeRoute(replay, write)),
    refused.map(write).join('→'),
  ]
    .join(' ')
    .trim();
}
