import { readTests } from '../core/marking/answers';
import { markFiles } from '../core/marking/sheet';
import { finish } from '../core/tasks/task';
import { markJson } from '../i18n/marking';
import { checkedAmount, checkedObject, checkedText } from './arguments';
import { checked } from './checked';
import type { Route } from './positions.js';

export interface CheckOptions {
  /** In seconds, for each test's search; 60 by default. */
  readonly timeout?: number;
}

/** Which details a fault has depends on its kind. Solutions and hops count from 1. */
export interface Fault {
  readonly kind:
    | 'illegal-hop'
    | 'not-longest'
    | 'missing-route'
    | 'repeated-route'
    | 'wrong-end'
    | 'wrong-men-left';
  readonly message: string;
  readonly solution?: number;
  readonly hop?: number;
  readonly from?: string;
  readonly to?: string;
  readonly reason?: string;
  readonly takes?: number;
  readonly most?: number;
  readonly first?: number;
  readonly given?: string | string[];
  readonly expected?: string | string[];
  /** How many routes are missing. `routes` has the first 20. */
  readonly count?: string;
  readonly routes?: Route[];
}

export interface Mark {
  /** From 1. */
  readonly test: number;
  readonly verdict: 'right' | 'wrong' | 'unreadable' | 'absent';
  readonly faults: Fault[];
  /** Why an answer is `unreadable`, for programs and for people. */
  readonly cause?: string;
  readonly message?: string;
}

/** Marks what one program printed against a text of `dama/4` queries. There is a mark for each query. */
export function check(tests: string, answers: string, options: CheckOptions = {}): Mark[] {
  const { timeout = 60 } = checkedObject(options, 'options');
  const milliseconds = checkedAmount(timeout, 'timeout') * 1000;
  const positions = checked(() => readTests(checkedText(tests, 'tests')));
  const file = { name: '', text: checkedText(answers, 'answers') };
  const [sheet] = checked(() => finish(markFiles(positions, [file], milliseconds)));
  return sheet!.marks.map(markJson);
}
