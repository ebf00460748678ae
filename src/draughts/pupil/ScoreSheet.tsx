import { useState, type JSX, type ReactNode } from 'react';
import type { Onward } from '../exercise/Exercise';
import { Medal } from './Medal';
import { useGoalCheck } from '../exercise/use-scores';
import { useT } from '../../i18n/language';
import { notifyWithUndo, dismissTopic } from '../../state/messages/notices';
import { historyOf } from '../../core/school/progress';
import { useWholeSchool } from '../../state/school/store';
import { restart, useWorkerIds } from '../../state/school/work';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Confirm } from '../../ui/controls/Confirm';
import { HandInDialog } from './HandInDialog';
import { ScoreTable, STANDINGS, type ScoresProps } from './ScoreTable';
import { WhoseTurn } from './WhoseTurn';
import { makeHash } from '../../core/notation/link';
import { navigate } from '../../state/routing/address';
import { useDelivery } from '../../state/sync/delivery';
import { Delivery } from './Delivery';
import styles from './finish.module.css';

const MOST_TICKS = 48;

interface ScoreSheetProps extends Omit<ScoresProps, 'onOpen'> {
  readonly onward: readonly Onward[];
  readonly earned: ReactNode;
  /** Without a number, the pupil goes on where they left off. */
  readonly onOpen: (index: number | undefined) => void;
}

/** The finish: what was solved, and the way on. */
export function ScoreSheet({
  set,
  scores: standing,
  onward,
  earned,
  onOpen,
}: ScoreSheetProps): JSX.Element {
  const t = useT();
  const { entries } = set;
  const { work, standings, solved, total } = standing;
  const school = useWholeSchool();
  const histories = useWorkerIds().map((pupil) => historyOf(school, pupil, work));
  const hasScores = histories.some(({ counted }) => counted.length > 0);
  useGoalCheck(entries);

  const firstOpen = standings.indexOf('open');
  const isWon = firstOpen < 0 && total > 0;
  const [isAsking, setAsking] = useState(false);
  const hasCleared = histories.some(({ setAside }) => setAside.length > 0);
  const [isHandingIn, setHandingIn] = useState(false);

  const handIn = !useDelivery() && { label: t('handIn.title'), go: () => setHandingIn(true) };
  const home = { label: t('learn.toMap'), go: () => navigate(makeHash('learn')) };
  const own = handIn ? [...onward, handIn] : onward;
  const ways = own.length > 0 ? own : [home];

  function restore(): void {
    dismissTopic('scores');
    restart(work, true);
  }

  function startOver(): void {
    restart(work);
    onOpen(0);
    notifyWithUndo(t('practice.cleared'), restore, { topic: 'scores', until: 'closed' });
  }

  return (
    <section className={`card stack ${styles.finish}`}>
      {earned ?? <Medal isWon={isWon} />}
      <div role="status">
        <p className="headline">
          {t(
            total === 0
              ? 'practice.nothing'
              : isWon
                ? 'practice.won'
                : solved > 0
                  ? 'practice.underWay'
                  : 'practice.notBegun',
          )}
        </p>{' '}
        {total > 0 && <p>{t('practice.solved', { solved, total })}</p>}
      </div>
      {hasScores && <Delivery />}
      {entries.length <= MOST_TICKS && (
        <ol className={styles.ticks}>
          {standings.map(
            (result, i) =>
              result !== 'unasked' && (
                <li key={i}>
                  <button
                    type="button"
                    data-open={result === 'open' || undefined}
                    aria-label={`${i + 1}: ${t(STANDINGS[result])}`}
                    onClick={() => onOpen(i)}
                  >
                    {result === 'open' ? i + 1 : <Icon name="check" />}
                  </button>
                </li>
              ),
          )}
        </ol>
      )}
      <div className="row">
        {firstOpen >= 0 && (
          <Button main primary onClick={() => onOpen(firstOpen)}>
            {t('action.continue')}
          </Button>
        )}
        {ways.map(({ label, go }, i) => (
          <Button key={label} main primary={isWon && i === 0} onClick={go}>
            {label}
          </Button>
        ))}
      </div>
      <div className="row">
        <Button onClick={() => (hasScores ? setAsking(true) : onOpen(0))}>
          {t('exercise.restart')}
        </Button>
        {hasCleared && <Button onClick={restore}>{t('practice.restore')}</Button>}
        <WhoseTurn onChanged={() => onOpen(undefined)} />
      </div>
      <details>
        <summary>{t('practice.details')}</summary>
        <ScoreTable set={set} scores={standing} onOpen={onOpen} />
      </details>
      {isHandingIn && (
        <HandInDialog
          title={set.name}
          work={work}
          onChanged={() => onOpen(undefined)}
          onClose={() => setHandingIn(false)}
        />
      )}
      {isAsking && (
        <Confirm
          title={t('practice.clearAsk')}
          yes={t('practice.clear')}
          no={t('practice.keep')}
          onYes={startOver}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
