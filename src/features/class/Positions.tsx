import { memo, type JSX } from 'react';
import { commonestMistake, type Marks } from '../../core/judge/grades';
import type { Entry } from '../../core/sets/entry';
import { PositionPicture } from '../../draughts/view/PositionPicture';
import { useDiagram, useView } from '../../draughts/view/use-view';
import { numberedTitle } from '../../i18n/titles';
import { describeTry, tallyOf, type GradedRow } from './report';
import styles from './class.module.css';
import pages from '../../ui/layout/pages.module.css';

interface PositionsProps {
  readonly entries: readonly Entry[];
  readonly rows: readonly GradedRow[];
  readonly marks: readonly Marks[];
}

function PositionCard({
  entries,
  rows,
  marks,
  index,
}: PositionsProps & { index: number }): JSX.Element {
  const entry = entries[index]!;
  const { t, write } = useView(useDiagram(entry).position);
  const mistake = commonestMistake(
    rows.map(({ work }) => work.steps[index] ?? []),
    marks[index],
  );
  const { atOnce, asked } = tallyOf(rows.map(({ cells }) => cells[index]!));
  return (
    <li>
      <PositionPicture entry={entry} />
      <strong className="user-text">{numberedTitle(t, entry.title, index + 1)}</strong>
      <p className="muted">
        {marks[index] ? t('class.atOnce', { solved: atOnce, total: asked }) : t('grade.unasked')}
      </p>
      {mistake && (
        <p>
          {t('class.commonest', { move: describeTry(mistake.mark, write), count: mistake.count })}
        </p>
      )}
    </li>
  );
}

/** How the class did at each position. */
export const Positions = memo(function Positions(props: PositionsProps): JSX.Element {
  return (
    <ol className={`${pages.gallery} ${styles.positions}`}>
      {props.entries.map((_, i) => (
        <PositionCard key={i} index={i} {...props} />
      ))}
    </ol>
  );
});
