import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import { useDelivery } from '../../state/sync/delivery';
import { Icon } from '../../ui/controls/Icon';
import styles from './pupil.module.css';

/** Says whether the teacher has a pupil's work, where that goes by itself. */
export function Delivery(): JSX.Element | undefined {
  const [t, delivery] = [useT(), useDelivery()];
  return (
    delivery && (
      <p className={`muted ${styles.delivery}`} aria-live="polite">
        <Icon name={delivery === 'arrived' ? 'check' : 'clock'} /> {t(`card.${delivery}`)}
      </p>
    )
  );
}
