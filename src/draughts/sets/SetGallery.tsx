import type { JSX } from 'react';
import { makeHash, type Query } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { Icon } from '../../ui/controls/Icon';
import { PositionPicture } from '../view/PositionPicture';
import { useScores } from '../exercise/use-scores';
import type { WorkSet } from '../../state/school/work';
import styles from './SetGallery.module.css';
import pages from '../../ui/layout/pages.module.css';

interface SetGalleryProps {
  readonly set: WorkSet;
  /** How an address names the set. */
  readonly query: Query;
  /** Where a picture opens the set, at its own position. */
}

export function SetGallery({ set, query }: SetGalleryProps): JSX.Element {
  const t = useT();
  const { standings } = useScores(set);
  return (
    <ol className={pages.gallery}>
      {set.entries.map((entry, i) => (
        <li key={i}>
          <a href={makeHash('practice', { ...query, at: i + 1 })}>
            <PositionPicture entry={entry} />
            {entry.title || i + 1}{' '}
            {standings[i] === 'solved' && (
              <span className={`badge ${styles.galleryBadge}`}>
                <Icon name="check" />
                {t('practice.done')}
              </span>
            )}
          </a>
        </li>
      ))}
    </ol>
  );
}
