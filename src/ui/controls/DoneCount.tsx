import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import { Icon } from './Icon';

/** How much of a lesson or a week is done. */
export function DoneCount({ done, total }: { done: number; total: number }): JSX.Element {
  const t = useT();
  return done === total ? (
    <span className="badge">
      <Icon name="check" />
      {t('lessons.done')}
    </span>
  ) : (
    <small className="muted">
      {done}/{total}
    </small>
  );
}
