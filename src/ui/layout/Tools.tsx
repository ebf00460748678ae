import type { JSX, ReactNode } from 'react';
import { FigureShape } from '../board/FigureShape';
import type { Figure } from '../board/scene';
import styles from './Tools.module.css';

/** On a narrow screen the palette goes above the board and the actions below it. */
export function Tools({
  label,
  palette,
  actions,
}: {
  label: string;
  palette?: ReactNode;
  actions?: ReactNode;
}): JSX.Element {
  return (
    <div className={styles.tools} data-area="tools">
      {palette && (
        <div className={styles.toolsPalette} role="group" aria-label={label}>
          {palette}
        </div>
      )}
      {actions && <div className={styles.toolsActions}>{actions}</div>}
    </div>
  );
}

export function FigureIcon({ figure }: { figure: Figure }): JSX.Element {
  return (
    <svg className={styles.figureIcon} viewBox="-48 -48 96 96" aria-hidden>
      <FigureShape figure={figure} />
    </svg>
  );
}
