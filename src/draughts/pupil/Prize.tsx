import { useEffect, useState, type CSSProperties, type JSX, type ReactNode } from 'react';
import { oneTo } from '../../core/board/square';
import { Icon } from '../../ui/controls/Icon';
import styles from './Prize.module.css';

const SHOWN_FOR = 4000;
const SPARKS = 14;

/** Spread over the width, and out of step with each other. */
const sparkAt = (i: number): CSSProperties => ({
  left: `${(100 * (i - 0.5)) / SPARKS}%`,
  animationDelay: `${((i * 5) % SPARKS) / 22}s`,
});

interface PrizeProps {
  /** How many there are. Only a rise is marked, so opening the page again shows nothing. */
  readonly count: number;
  readonly text: string;
  readonly children: ReactNode;
}

/** Marks the moment at which something is won, and is in nobody's way. */
export function Prize({ count, text, children }: PrizeProps): JSX.Element {
  const [marked, setMarked] = useState(count);
  if (count < marked) setMarked(count);
  useEffect(() => {
    const timer = setTimeout(() => setMarked(count), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [count]);
  return (
    <div className={styles.prize} aria-live="polite">
      {count > marked && (
        <>
          {oneTo(SPARKS).map((i) => (
            <i key={i} style={sparkAt(i)}>
              <Icon name="star" />
            </i>
          ))}
          <p>
            <span aria-hidden>{children}</span>
            {text}
          </p>
        </>
      )}
    </div>
  );
}
