import type { JSX } from 'react';
import styles from './WithMoves.module.css';

/** Words in which no line ends at the hyphen of a move, or of a command's option. */
export function WithMoves({ children }: { children: string }): JSX.Element {
  return (
    <>
      {children.split(/(\w*\d-\w*\d|--[a-z-]+)/).map((part, i) =>
        i % 2 ? (
          <span key={i} className={styles.move}>
            {part}
          </span>
        ) : (
          part
        ),
      )}
    </>
  );
}
