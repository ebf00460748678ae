import type { JSX } from 'react';
import { makeHash } from '../core/notation/link';
import type { Problem } from '../core/problem';
import { useT } from '../i18n/language';
import { useLinkedSet, type LinkedSet, type SetSource } from '../state/use-linked-set';
import { LinkButton } from '../ui/controls/Button';
import { ProblemAlert } from '../ui/controls/messages';

interface WithLinkedSetProps {
  readonly source: SetSource;
  /** What is wrong with the address itself. */
  readonly problem: Problem | undefined;
  readonly children: (set: LinkedSet) => JSX.Element;
}

/** Hands on the set that the address brings, or says why there is none. */
export function WithLinkedSet({
  source,
  problem,
  children,
}: WithLinkedSetProps): JSX.Element | undefined {
  const t = useT();
  const linked = useLinkedSet(source);
  if (!problem && !linked?.problem) return linked && children(linked.value);
  return (
    <div className="empty stack">
      <ProblemAlert problem={problem ?? linked?.problem} />
      <LinkButton primary href={makeHash('captures')}>
        {t('action.toBoard')}
      </LinkButton>
    </div>
  );
}
