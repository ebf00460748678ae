import { useLayoutEffect, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { hashOfEntry } from '../../draughts/entry-link';
import { Exercise } from '../../draughts/exercise/Exercise';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { RuleCard } from '../../draughts/RuleCard';
import { UNTOUCHED } from '../../draughts/tried';
import { useScores, type SetScores } from '../../draughts/use-scores';
import { useDiagram } from '../../draughts/use-view';
import { WithLinkedPositions } from '../../draughts/WithLinkedSet';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../sharing/SaveButton';
import { navigate } from '../../state/address';
import { notify } from '../../state/notices';
import { usePage } from '../../state/page';
import { makeFlag } from '../../state/params';
import { addToScore, useWork, workNow } from '../../state/progress';
import type { LinkedSet } from '../../state/use-linked-set';
import { goHome } from '../../state/visits';
import { Action } from '../../ui/actions/Action';
import { Button } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { useScrollToTop } from '../../ui/controls/reveal';
import { Workbench } from '../../ui/layout/Workbench';
import { practicePage, type PracticePage } from './page';
import { ScoreSheet } from './ScoreSheet';
import { WhoseTurn } from './WhoseTurn';
import styles from '../../draughts/pupil/pupil.module.css';

const goTo = (at: number): void => practicePage.step({ at, tried: UNTOUCHED });

interface AssignmentProps {
  readonly set: LinkedSet;
  readonly page: PracticePage;
  readonly index: number;
  readonly scores: SetScores;
}

function Assignment({
  set: { name, entries, isSingle, saved },
  page,
  index,
  scores: { keys, standings, solved, total },
}: AssignmentProps): JSX.Element {
  const t = useT();
  const exercise = keys[index]!;
  const diagram = useDiagram(entries[index]!);
  const { position, title, note } = diagram;
  const flip = (): void => practicePage.step({ isFlipped: !page.isFlipped });

  const toBoard = (): void =>
    navigate(hashOfEntry(entries[index]!, { flip: makeFlag(page.isFlipped) }));
  const isLast = index === entries.length - 1;
  const next = isSingle
    ? { label: t('action.toBoard'), go: toBoard }
    : { label: t(isLast ? 'practice.finish' : 'action.next'), go: () => goTo(index + 1) };
  const done = standings.map((standing) => standing === 'solved');
  const place = t('practice.position', { number: index + 1, total: entries.length });
  const heading = (
    <>
      {!isSingle && (
        <button
          type="button"
          className={styles.taskProgress}
          aria-label={`${t('practice.summary')}: ${place}`}
          title={t('practice.summary')}
          aria-description={t('practice.solved', {
            solved,
            total,
          })}
          onClick={() => goTo(entries.length)}
        >
          <Dots done={done} current={index} />
          {place}
        </button>
      )}
      {(title || note) && (
        <p className={`user-text ${styles.taskWords} shadowed`} tabIndex={note ? 0 : undefined}>
          <strong>{title}</strong> {note}
        </p>
      )}
    </>
  );

  return (
    <Workbench layout="pupil" notice={heading}>
      <Exercise
        key={`${exercise} ${index}`}
        entry={entries[index]!}
        flipped={page.isFlipped}
        tried={page.tried}
        onTried={(tried) => practicePage.step({ tried })}
        onScore={isSingle ? undefined : (event) => addToScore(exercise, event)}
        next={next}
      />
      <details className={styles.pupilMore} data-more>
        <summary>{t('pupil.more')}</summary>
        <div className="row">
          {isSingle ? (
            <Button onClick={toBoard}>{t('result.show')}</Button>
          ) : (
            <>
              <Button inactive={index === 0} onClick={() => goTo(index - 1)}>
                {t('action.previous')}
              </Button>
              <Button onClick={() => goTo(index + 1)}>{t('practice.skip')}</Button>
              <Button onClick={() => goTo(entries.length)}>{t('practice.summary')}</Button>
              <WhoseTurn />
              {!saved && (
                <SaveButton label={t('puzzles.save')} entries={() => entries} name={name} />
              )}
            </>
          )}
          <Action id="flip" run={flip} />
        </div>
        <p className="muted">{t('setup.rulesAre', { rules: t(`rules.${position.rules}`) })}</p>
        <RuleCard rules={position.rules} />
      </details>
    </Workbench>
  );
}

function Practice({ set, page }: { set: LinkedSet; page: PracticePage }): JSX.Element {
  const t = useT();
  const { entries, isSingle } = set;
  const scores = useScores(entries);
  const work = useWork();
  // Without a number in the address, a pupil goes on where they left off.
  const firstOpen = scores.solved === 0 ? 0 : scores.standings.indexOf('open');
  const index = isSingle ? 0 : (page.at ?? (firstOpen < 0 ? entries.length : firstOpen));
  useLayoutEffect(() => {
    // Scores that were carried over just now move the place, in the next render.
    if (!isSingle && page.at === undefined && workNow() === work) practicePage.step({ at: index });
  }, [work, isSingle, page.at, index]);
  useScrollToTop(index);

  /** A pupil who came by a link has nowhere to go back to, and may have left by mistake. */
  function leave(): void {
    if (goHome()) return;
    const hash = practicePage.hashWith();
    navigate(makeHash('lessons'));
    notify({
      topic: 'left',
      lasting: true,
      text: t('practice.left'),
      action: { label: t('practice.return'), run: () => navigate(hash) },
    });
  }

  return (
    <>
      <PupilBar title={isSingle ? t('result.try') : set.name} onLeave={leave} />
      {entries[index] ? (
        <Assignment key={work.name} set={set} page={page} index={index} scores={scores} />
      ) : (
        <ScoreSheet set={set} scores={scores} onOpen={goTo} />
      )}
    </>
  );
}

export default function PracticeScreen(): JSX.Element {
  const { page, problem } = usePage(practicePage);
  return (
    <WithLinkedPositions source={page.source} problem={problem}>
      {(set) => <Practice set={set} page={page} />}
    </WithLinkedPositions>
  );
}
