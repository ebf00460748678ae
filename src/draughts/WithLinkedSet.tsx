import type { JSX } from 'react';
import { makeHash } from '../core/notation/link';
import { useT } from '../i18n/language';
import { useLinkedSet, type LinkedSet } from '../state/use-linked-set';
import { LinkButton } from '../ui/controls/Button';
import { ProblemAlert } from '../ui/controls/messages';

/** Hands on the set that the address brings, or says why there is none. */
export function WithLinkedSet({
  params,
  children,
}: {
  params: URLSearchParams;
  children: (set: LinkedSet) => JSX.Element;
}): JSX.Element | undefined {
  const t = useT();
  const linked = useLinkedSet(params);
  if (!linked?.problem) return linked && children(linked.value);
  return (
    <div className="empty stack">
      <ProblemAlert problem={linked.problem} />
      <LinkButton primary href={makeHash('captures')}>
        {t('action.toBoard')}
      </LinkButton>
    </div>
  );
}
