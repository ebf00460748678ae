import type { JSX, ReactNode } from 'react';
import { squareName } from '../../core/board/square';
import type { Plan } from '../../core/judge/plan';
import { parseEntry } from '../../core/sets/entry';
import { displayOf } from '../../draughts/view/goal-display';
import { useT } from '../../i18n/language';
import { describeAsk } from '../../i18n/tasks';
import { sentences } from '../../i18n/sentences';
import type { Prepared } from '../../workers/exercise-jobs';
import type { SheetItem } from './sheet-items';
import { SheetDiagram, SheetNote, type SheetDiagramProps } from './SheetDiagram';
import styles from './worksheet.module.css';

interface SheetsProps extends Pick<SheetDiagramProps, 'perPage' | 'isKey' | 'hasCode' | 'isDrawn'> {
  readonly heading: string;
  /** It stands above the first page's diagrams. */
  readonly lead: ReactNode;
  readonly items: readonly SheetItem[];
  readonly answers: readonly Prepared[];
}

/** The pages of one version, or of its key. */
export function Sheets({ heading, lead, items, answers, ...layout }: SheetsProps): JSX.Element {
  const t = useT(parseEntry(items[0]!.entry).position.rules);
  const { perPage, isKey } = layout;
  const isDrawn = layout.isDrawn || answers.every(({ plan }) => displayOf(plan.goal).dictatesMoves);
  const title = isKey ? t('worksheet.keyOf', { title: heading }) : heading;
  const starts = Array.from(
    { length: Math.ceil(items.length / perPage) },
    (_, page) => page * perPage,
  );
  /** A plan whose task is that of the whole page. */
  const sharedPlan = (start: number): Plan | undefined => {
    const plans = answers
      .slice(start, Math.min(items.length, start + perPage))
      .map(({ plan }) => plan);
    const tasks = new Set(plans.map((plan) => describeAsk(t, plan, squareName)));
    const { goal } = plans[0]!;
    return tasks.size === 1 && goal && !displayOf(goal).namesSquares ? plans[0] : undefined;
  };
  const propsOf = (index: number): SheetDiagramProps => ({
    ...layout,
    item: items[index]!,
    prepared: answers[index]!,
    saysTask: !sharedPlan(index - (index % perPage)),
  });
  return (
    <>
      {starts.map((start) => {
        const plan = sharedPlan(start);
        return (
          <article key={start} className={styles.sheet} data-per-page={perPage}>
            <div className={styles.sheetHead}>
              <h2>{title}</h2>
              {!isKey && <span className={styles.blank}>{t('worksheet.name')}</span>}
              {!isKey && (
                <p>
                  {displayOf(plan?.goal).showsRoutes
                    ? t(isDrawn ? 'worksheet.drawCapture' : 'worksheet.task')
                    : sentences(
                        plan ? describeAsk(t, plan, squareName) : '',
                        t(isDrawn ? 'worksheet.draw' : 'worksheet.write'),
                      )}
                </p>
              )}
            </div>
            {start === 0 && lead}
            <div className={styles.sheetGrid} data-drawn={isDrawn || undefined}>
              {items.slice(start, start + perPage).map((_, i) => (
                <SheetDiagram key={i} {...propsOf(start + i)} />
              ))}
            </div>
          </article>
        );
      })}
      <article className={`${styles.sheet} ${styles.isNotes}`}>
        <h3>{t('worksheet.notesOf', { title })}</h3>
        {items.map((_, i) => (
          <SheetNote key={i} {...propsOf(i)} />
        ))}
      </article>
    </>
  );
}
