import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { Search } from '../solver/search';
import type { Task } from '../tasks/task';
import { ruleOn, type Ruling } from './referee';

/** `ruleOn`, with the solver at work for as long as the answer is `unknown`. */
export function* ruleFully(position: Position, path: readonly Square[]): Task<Ruling> {
  const ruling = ruleOn(position, path);
  if (ruling.kind !== 'unknown') return ruling;
  const search = new Search(position);
  while (!search.task.next().done && !search.proved) yield;
  return ruleOn(position, path, search.summary());
}
