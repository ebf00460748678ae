import { placeOf } from '../../core/school/commands/results';
import type { Sitting } from '../../core/school/records';
import { describeProblem } from '../../i18n/problems';
import type { Translate } from '../../i18n/translate';
import { notifyWithUndo, notify } from '../../state/messages/notices';
import type { Received } from '../../state/school/receive';
import { dispatch } from '../../state/school/store';

const MOST_NAMED = 8;
const MOST_PROBLEMS = 3;

const someOf = (items: readonly string[], most: number, separator: string): string =>
  [...items.slice(0, most), ...(items.length > most ? ['…'] : [])].join(separator);

export const describeArrivals = (t: Translate, names: readonly string[]): string =>
  t('class.arrivals', { count: names.length, names: someOf(names, MOST_NAMED, ', ') });

export function announceReceived(t: Translate, { names, partly, problems }: Received): void {
  if (names.length > 0) notify({ topic: 'received', text: describeArrivals(t, names) });
  if (partly.length > 0)
    notify({ lasting: true, text: t('class.partly', { names: someOf(partly, MOST_NAMED, ', ') }) });
  const causes = problems.map((problem) => describeProblem(t, problem));
  if (causes.length > 0)
    notify({
      lasting: true,
      text: `${t('class.refused', { count: causes.length })} ${someOf(causes, MOST_PROBLEMS, ' ')}`,
    });
}

/** `sittings` are as they were before they moved. */
export function announceMove(
  t: Translate,
  name: string,
  sittings: readonly Sitting[],
  afterUndo?: () => void,
): void {
  function run(): void {
    void dispatch({ kind: 'put-back', places: sittings.map(placeOf) });
    afterUndo?.();
  }
  notifyWithUndo(t('row.moved', { name }), run, { topic: 'moved', until: 'closed' });
}
