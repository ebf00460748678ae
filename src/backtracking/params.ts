import type { Query } from '../core/notation/link';
import { Refusal } from '../core/problem';
import { FIRST_STEP, type Step } from '../core/tasks/backtracking';
import { momentIn, type Tree } from '../core/tasks/walk';
import { makeFlag, parseFlag } from '../state/routing/params';

/** What Queens and Knight both keep in their address. */

export interface Staging {
  readonly isPresenting: boolean;
  /** In a lecture: the parameters with which Present came to this slide. */
  readonly lecture: string | undefined;
}

export const UNSTAGED: Staging = { isPresenting: false, lecture: undefined };

export const parseStaging = (params: URLSearchParams): Staging => ({
  isPresenting: parseFlag(params, 'present'),
  lecture: params.get('lecture') ?? undefined,
});

export const stagingQuery = ({ isPresenting, lecture }: Staging): Query => ({
  present: makeFlag(isPresenting),
  lecture,
});

export interface Watching {
  readonly step: Step;
  /** After a click on an earlier node, how far the tree had grown. */
  readonly furthest: Step | undefined;
}

export const UNWATCHED: Watching = { step: FIRST_STEP, furthest: undefined };

/** As `place:1.5.8:42`: the event, the choices that lead to it, and the tries so far. */
const makeStep = (step: Step | undefined): string | undefined =>
  step && step.moment.event !== 'start'
    ? [step.moment.event, step.moment.path.join('.'), step.tries].join(':')
    : undefined;

/** The search is only made if the address names a step of it. */
export function parseWatching(params: URLSearchParams, search: () => Tree): Watching {
  function parseStep(name: string): Step | undefined {
    if (!params.has(name)) return undefined;
    const [event = '', path = '', tries = ''] = params.get(name)!.split(':');
    const moment = momentIn(search(), event, path.split('.').filter(Boolean).map(Number));
    if (!moment || !/^\d+$/.test(tries)) throw new Refusal('bad-link');
    return { moment, tries: Number(tries) };
  }
  return { step: parseStep('step') ?? FIRST_STEP, furthest: parseStep('grown') };
}

export const watchingQuery = ({ step, furthest }: Watching): Query => ({
  step: makeStep(step),
  grown: makeStep(furthest),
});
