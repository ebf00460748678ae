import { useState, type JSX } from 'react';
import type { PositionSet } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { numberedTitle } from '../../i18n/titles';
import { dismissTopic, notify } from '../../state/notices';
import { clearScores, restoreScores, useWork } from '../../state/progress';
import { UNTRIED } from '../../state/scorecard';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { HandInDialog } from './HandInDialog';
import { WhoseTurn } from './WhoseTurn';

interface ScoreSheetProps {
  readonly set: PositionSet;
  /** The key of each position's exercise. */
  readonly keys: readonly string[];
  readonly onOpen: (index: number) => void;
}

const MOST_ROWS = 500;

/** What a pupil shows the teacher. */
export function ScoreSheet({ set, keys, onOpen }: ScoreSheetProps): JSX.Element {
  const t = useT();
  const { name, entries } = set;
  const { scores, cleared } = useWork();
  const solved = keys.filter((key) => scores[key]?.solved).length;

  const [isAsking, setAsking] = useState(false);
  const hasCleared = keys.some((key) => key in cleared);
  const [isHandingIn, setHandingIn] = useState(false);

  function restore(): void {
    dismissTopic('scores');
    restoreScores(keys);
  }

  function startOver(): void {
    clearScores(keys);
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
      <div className="row">
        <Button primary onClick={() => setHandingIn(true)}>
          {t('handIn.title')}
        </Button>
      </div>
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
            const score = scores[keys[i]!] ?? UNTRIED;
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
        <Button
          once
          onClick={() => (keys.some((key) => key in scores) ? setAsking(true) : onOpen(0))}
        >
          {t('exercise.restart')}
        </Button>
        {hasCleared && <Button onClick={restore}>{t('practice.restore')}</Button>}
      </div>
      <WhoseTurn />
      {isHandingIn && <HandInDialog set={set} keys={keys} onClose={() => setHandingIn(false)} />}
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
