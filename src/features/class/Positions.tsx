import { memo, type JSX } from 'react';
import { commonestMistake, tallyOf } from '../../core/school/grades';
import type { Table } from '../../core/school/table';
import { PositionPicture } from '../../draughts/view/PositionPicture';
import { useDiagram, useView } from '../../draughts/view/use-view';
import { numberedTitle } from '../../i18n/titles';
import { describeTry } from './words';
import styles from './class.module.css';
import { WithMoves } from '../../ui/controls/WithMoves';
import pages from '../../ui/layout/pages.module.css';

function PositionCard({ table, index }: { table: Table; index: number }): JSX.Element {
  const [entry, judged] = [table.assignment.entries[index]!, table.judged[index]];
  const { position } = useDiagram(entry);
  const { t, write } = useView(position);
  const { atOnce, tried, pending } = tallyOf(table.rows.map(({ grades }) => grades[index]!));
  const isJudged = judged && pending === 0;
  const mistake =
    isJudged &&
    commonestMistake(
      table.rows.map(({ steps }) => steps[index]!),
      judged,
    );
  return (
    <li>
      <PositionPicture entry={entry} />
      <strong className="user-text">{numberedTitle(t, entry.title, index + 1)}</strong>
      <p className="muted">
        {!isJudged
          ? t('grade.pending')
          : judged.isExercise && tried > 0
            ? t('class.atOnce', { solved: atOnce, total: tried })
            : t(judged.isExercise ? 'grade.untried' : 'grade.unasked')}
      </p>
      {mistake && (
        <p>
          <WithMoves>
            {t('class.commonest', {
              move: describeTry(t, position, mistake.verdict, write),
              count: mistake.count,
            })}
          </WithMoves>
        </p>
      )}
    </li>
  );
}

/** How the class did at each position. */
export const Positions = memo(function Positions({ table }: { table: Table }): JSX.Element {
  return (
    <ol className={`${pages.gallery} ${styles.positions}`}>
      {table.assignment.entries.map((_, i) => (
        <PositionCard key={i} index={i} table={table} />
      ))}
    </ol>
  );
});
