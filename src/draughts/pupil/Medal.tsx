import type { CSSProperties, JSX } from 'react';
import { oneTo } from '../../core/board/square';
import { Icon } from '../../ui/controls/Icon';
import styles from './finish.module.css';

const RAYS = 12;

/** The prize for finishing. Its rays fly out only when all is solved. */
export function Medal({ isWon }: { isWon: boolean }): JSX.Element {
  const turned = (ray: number): CSSProperties => ({ rotate: `${ray / RAYS}turn` });
  return (
    <div className={styles.medal} data-won={isWon || undefined} aria-hidden>
      {isWon && oneTo(RAYS).map((ray) => <i key={ray} style={turned(ray)} />)}
      <Icon name="medal" />
    </div>
  );
}
