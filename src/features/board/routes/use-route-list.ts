import { useMemo } from 'react';
import type { Position } from '../../../core/board/position';
import { gridOf } from '../../../core/rules/grid';
import { quietMoves } from '../../../core/rules/moves';
import { pageStart } from '../../../ui/controls/paging';
import type { ListedRoute, Solved } from '../../../workers/draughts-jobs';
import { useJob } from '../../../workers/use-job';

export const PAGE_SIZE = 10;

interface RouteList {
  readonly rows: readonly ListedRoute[];
  readonly offset: bigint;
  /** How many can be fetched by number. */
  readonly total: bigint;
  /** The number asked for, brought within the list. */
  readonly number: bigint;
  readonly isQuiet: boolean;
}

/** The page that holds a number: of the best captures or, where there are none, the ordinary moves. */
export function useRouteList(
  position: Position,
  solved: Solved | undefined,
  wanted: bigint,
): RouteList {
  const isQuiet = solved?.summary.captures === 0;
  const quiet = useMemo(() => (isQuiet ? quietMoves(gridOf(position)) : []), [isQuiet, position]);
  const total = isQuiet
    ? BigInt(quiet.length)
    : solved?.summary.counted
      ? solved.summary.routeCount
      : 1n;
  const number = wanted < total ? wanted : 0n;
  const offset = pageStart(number, PAGE_SIZE);
  const later = useJob(
    'page',
    !isQuiet && offset > 0n ? [position, offset, PAGE_SIZE] : undefined,
  ).result;

  const rows = isQuiet
    ? quiet
        .slice(Number(offset), Number(offset) + PAGE_SIZE)
        .map((move, i) => ({ number: offset + BigInt(i), move, sameAs: undefined }))
    : ((offset > 0n ? later : solved?.rows) ?? []);
  return { rows, offset, total, number, isQuiet };
}
