import type { Summary } from '../core/solver/search';
import type { Translate } from './translate';

/** "At least" until it is proved. */
export function describeCaptures(t: Translate, { captures, proved }: Summary): string {
  if (captures === 0) return t('result.none');
  return t(proved ? 'result.captures' : 'result.capturesAtLeast', { count: captures });
}

export const describeRouteCount = (t: Translate, { routeCount, counted }: Summary): string =>
  t(counted ? 'result.routes' : 'result.routesAtLeast', { count: routeCount });

export const describeAnswer = (t: Translate, summary: Summary): string =>
  summary.captures === 0
    ? describeCaptures(t, summary)
    : `${describeCaptures(t, summary)}, ${describeRouteCount(t, summary)}`;
