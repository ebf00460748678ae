import { squareName } from '../core/board/square';
import { KnightPaths } from '../core/knight/paths';
import { parseKnightQuestion } from '../core/knight/question';
import { finish, take } from '../core/tasks/task';
import { checkedAmount, checkedObject, checkedOffset, checkedText } from './arguments';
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
  const { from, to, via: stops } = checkedObject(question, 'question');
  const via = Object.entries(stops ? checkedObject(stops, 'via') : {})
    .map((stop) => stop.join(':'))
    .join();
  const text = {
    ...question,
    from: checkedText(from, 'from'),
    to: to === undefined ? to : checkedText(to, 'to'),
    via,
  };
  return finish(KnightPaths.count(checked(() => parseKnightQuestion(text))));
}

export const countKnightPaths = (question: KnightQuestion): bigint => count(question).total;

/** Paths in order: 100 unless `limit` says otherwise, after skipping `offset`. */
export function knightPaths(
  question: KnightQuestion,
  options: { readonly limit?: number; readonly offset?: number | bigint } = {},
): string[][] {
  const { limit = 100, offset = 0 } = checkedObject(options, 'options');
  const [most, skipped] = [checkedAmount(limit, 'limit'), checkedOffset(offset)];
  return take(count(question).paths(skipped), most).map((path) => path.map(squareName));
}
