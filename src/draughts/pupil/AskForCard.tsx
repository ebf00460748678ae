import type { JSX, ReactNode } from 'react';
import type { Cardholder } from '../../core/school/card';
import { useT } from '../../i18n/language';
import { changePupil } from '../../state/school/work';
import { Button } from '../../ui/controls/Button';
import { lazyPart } from '../../ui/controls/lazy-part';
import pages from '../../ui/layout/pages.module.css';

/** It brings all that speaks to a server, which a lesson's link does not need. */
export const LazyCardForm = lazyPart(() => import('./CardForm'));

interface AskForCardProps {
  /** Without a holder, the work is nobody's. */
  readonly onDone: (holder?: Cardholder) => void;
  readonly children?: ReactNode;
}

export function AskForCard({ onDone, children }: AskForCardProps): JSX.Element {
  const t = useT();
  function goWithout(): void {
    changePupil('');
    onDone();
  }
  return (
    <section className={`card stack ${pages.door}`}>
      {children}
      <LazyCardForm onShown={onDone} />
      <Button onClick={goWithout}>{t('card.none')}</Button>
    </section>
  );
}
