import type { JSX, ReactNode } from 'react';
import { FigureShape } from '../board/FigureShape';
import type { Figure } from '../board/scene';
import { useT } from '../../i18n/language';
import styles from './Tools.module.css';

/** On a narrow screen the palette goes above the board and the actions below it. */
export function Tools({
  palette,
  actions,
}: {
  palette?: ReactNode;
  actions?: ReactNode;
}): JSX.Element {
  const t = useT();
  return (
    <div className={styles.tools} data-area="tools">
      {palette && (
        <div className={styles.toolsPalette} role="group" aria-label={t('tool.label')}>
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
