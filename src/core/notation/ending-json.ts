import type { Position } from '../board/position';
import type { Appraisal } from '../endings/appraisal';
import type { Value, Worth } from '../endings/worth';
import { positionJson, routeJson } from './json';

interface WorthJson {
  readonly value: Value | null;
  readonly plies: number | null;
}

export interface AppraisalJson extends ReturnType<typeof positionJson>, WorthJson {
  readonly moves: (ReturnType<typeof routeJson> & WorthJson)[];
  readonly line: ReturnType<typeof routeJson>[];
  /** The rule that would stop the line in a game. */
  readonly limit: string | null;
}

const worthJson = ({ value, plies }: Worth): WorthJson => ({
  value: value ?? null,
  plies: plies ?? null,
});

export function appraisalJson(position: Position, appraisal: Appraisal): AppraisalJson {
  const { moves, line, limit } = appraisal;
  return {
    ...positionJson(position),
    ...worthJson(appraisal),
    moves: moves.map((valued) => ({ ...routeJson(valued.move), ...worthJson(valued) })),
    line: line.map(routeJson),
    limit: typeof limit === 'object' ? limit.during : (limit ?? null),
  };
}
