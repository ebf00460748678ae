import type { JSX } from 'react';
import { Icon } from './Icon';
import styles from './Dots.module.css';

const MOST_DOTS = 16;

/** A dot for each task, or for those round the current one. Its owner says the same in words. */
export function Dots({
  done,
  current,
}: {
  done: readonly boolean[];
  current?: number;
}): JSX.Element {
  const first = Math.max(0, Math.min((current ?? 0) - MOST_DOTS / 2, done.length - MOST_DOTS));
  return (
    <span className={styles.dots} aria-hidden>
      {done.slice(first, first + MOST_DOTS).map((isDone, i) => (
        <i
          key={first + i}
          data-done={isDone || undefined}
          data-current={first + i === current || undefined}
        >
          {isDone && <Icon name="check" />}
        </i>
      ))}
    </span>
  );
}
