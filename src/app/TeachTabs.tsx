import type { JSX } from 'react';
import { makeHash } from '../core/notation/link';
import { useT } from '../i18n/language';
import { useAddress } from '../state/routing/address';
import { TEACHING } from './screens';
import styles from './TeachTabs.module.css';

/** The parts of Teach, above each of them. */
export function TeachTabs(): JSX.Element | false {
  const t = useT();
  const { screen, params } = useAddress();
  // The projector's window, and a pupil's tries, fill the screen.
  return (
    !params.has('projector') &&
    !params.has('pupil') && (
      <div className={styles.parts} role="group" aria-label={t('menu.teach')}>
        {TEACHING.map((id) => (
          <a key={id} href={makeHash(id)} aria-current={id === screen ? 'page' : undefined}>
            {t(`screen.${id}`)}
          </a>
        ))}
      </div>
    )
  );
}
