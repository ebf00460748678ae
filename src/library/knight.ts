import { squareName } from '../core/board/square';
import { KnightPaths } from '../core/knight/paths';
import { parseKnightQuestion } from '../core/knight/question';
import { parseWhole } from '../core/problem';
import { finish, take } from '../core/tasks/task';
import { checked } from './checked';

export interface KnightQuestion {
  readonly from: string;
  readonly jumps: number;
  /** The square to stand on after a jump, such as `{ 2: 'e4' }`. */
  readonly via?: Readonly<Record<number, string>>;
  readonly to?: string;
  readonly toRow?: number;
  /** 8 by default. */
  readonly size?: number;
}

function count(question: KnightQuestion): KnightPaths {
  const via = Object.entries(question.via ?? {}).map((stop) => stop.join(':'));
  return finish(
    KnightPaths.count(checked(() => parseKnightQuestion({ ...question, via: via.join() }))),
  );
}

export const countKnightPaths = (question: KnightQuestion): bigint => count(question).total;

/** Paths in order: 100 unless `limit` says otherwise, after skipping `offset`. */
export function knightPaths(
  question: KnightQuestion,
  { limit = 100, offset = 0 }: { readonly limit?: number; readonly offset?: number | bigint } = {},
): string[][] {
  checked(() => parseWhole(String(offset), 0, Infinity, 'offset'));
  return take(count(question).paths(BigInt(offset)), limit).map((path) => path.map(squareName));
}
