import { useState, type JSX } from 'react';
import type { PositionSet } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { numberedTitle } from '../../i18n/titles';
import { dismissTopic, notify } from '../../state/notices';
import {
  clearScores,
  restoreScores,
  UNTRIED,
  useProgress,
  type Scorecard,
} from '../../state/progress';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';

interface ScoreSheetProps {
  readonly set: PositionSet;
  readonly progressKey: string;
  readonly scores: Readonly<Record<string, Scorecard>>;
  readonly onOpen: (index: number) => void;
}

const MOST_ROWS = 500;

/** What a pupil shows the teacher. */
export function ScoreSheet({
  set: { name, entries },
  progressKey,
  scores,
  onOpen,
}: ScoreSheetProps): JSX.Element {
  const t = useT();
  const solved = Object.values(scores).filter((score) => score.solved).length;

  const [isAsking, setAsking] = useState(false);
  const hasCleared = useProgress(({ cleared }) => progressKey in cleared);

  function restore(): void {
    dismissTopic('scores');
    restoreScores(progressKey);
  }

  function startOver(): void {
    clearScores(progressKey);
    onOpen(0);
    notify({
      topic: 'scores',
      until: 'closed',
      text: t('practice.cleared'),
      action: { label: t('action.undo'), run: restore },
    });
  }

  return (
    <section className="card stack summary">
      <h2 className="user-text">{name}</h2>
      <p role="status" className="headline">
        {t('practice.solved', { solved, total: entries.length })}
      </p>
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
            const score = scores[i] ?? UNTRIED;
            return (
              <tr key={i}>
                <th scope="row">
                  <Button className="link-button user-text" onClick={() => onOpen(i)}>
                    {numberedTitle(t, title, i + 1)}
                  </Button>
                </th>
                <td>
                  <span className={score.solved ? 'badge' : 'badge is-plain'}>
                    {t(score.solved ? 'practice.done' : 'practice.open')}
                  </span>
                </td>
                <td>{score.mistakes}</td>
                <td>{score.hints}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <div className="row">
        <Button once onClick={() => (Object.keys(scores).length > 0 ? setAsking(true) : onOpen(0))}>
          {t('exercise.restart')}
        </Button>
        {hasCleared && <Button onClick={restore}>{t('practice.restore')}</Button>}
      </div>
      {isAsking && (
        <Dialog title={t('practice.clearAsk')} onClose={() => setAsking(false)}>
          <div className="row">
            <Button primary data-autofocus onClick={() => setAsking(false)}>
              {t('practice.keep')}
            </Button>
            <Button once onClick={startOver}>
              {t('practice.clear')}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
