import type { JSX } from 'react';
import type { LinkedSet } from '../../state/routing/use-linked-set';
import type { SetScores } from '../exercise/use-scores';
import { useT } from '../../i18n/language';
import { numberedTitle } from '../../i18n/titles';
import { Button } from '../../ui/controls/Button';

export interface ScoresProps {
  readonly set: LinkedSet;
  readonly scores: SetScores;
  readonly onOpen: (index: number) => void;
}

export const STANDINGS = {
  solved: 'practice.done',
  open: 'practice.open',
  unasked: 'practice.unasked',
} as const;

const MOST_ROWS = 500;

/** What a pupil shows the teacher. */
export function ScoreTable({
  set: { entries },
  scores: { scores, standings },
  onOpen,
}: ScoresProps): JSX.Element {
  const t = useT();
  return (
    <table>
      <thead>
        <tr>
          {(['position', 'result', 'mistakes', 'hints'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`practice.column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.slice(0, MOST_ROWS).map(({ title }, i) => {
          const standing = standings[i]!;
          const { mistakes = 0, hints = 0 } = standing === 'unasked' ? {} : scores[i]!;
          return (
            <tr key={i}>
              <th scope="row">
                <Button className="link-button user-text" onClick={() => onOpen(i)}>
                  {numberedTitle(t, title, i + 1)}
                </Button>
              </th>
              <td>
                <span className={standing === 'solved' ? 'badge' : 'badge is-plain'}>
                  {t(STANDINGS[standing])}
                </span>
              </td>
              <td>{mistakes}</td>
              <td>{hints}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
