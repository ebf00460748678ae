import { useLayoutEffect, useMemo, type JSX } from 'react';
import { exerciseKey } from '../../core/sets/entry';
import { hashOfEntry } from '../../draughts/entry-link';
import { Exercise } from '../../draughts/exercise/Exercise';
import { UNTOUCHED } from '../../draughts/hand';
import { RuleCard } from '../../draughts/RuleCard';
import { useDiagram } from '../../draughts/use-view';
import { WithLinkedPositions } from '../../draughts/WithLinkedSet';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../sharing/SaveButton';
import { navigate } from '../../state/address';
import { usePage } from '../../state/page';
import { makeFlag } from '../../state/params';
import { addToScore, carryOver, useWork, workNow } from '../../state/progress';
import type { LinkedSet } from '../../state/use-linked-set';
import { Action } from '../../ui/actions/Action';
import { Button } from '../../ui/controls/Button';
import { useScrollToTop } from '../../ui/controls/reveal';
import { Workbench } from '../../ui/layout/Workbench';
import { practicePage, type PracticePage } from './page';
import { ScoreSheet } from './ScoreSheet';
import { WhoseTurn } from './WhoseTurn';

const goTo = (at: number): void => practicePage.step({ at, tried: UNTOUCHED });

interface AssignmentProps {
  readonly set: LinkedSet;
  readonly page: PracticePage;
  readonly index: number;
  /** The key of its exercise. */
  readonly exercise: string;
}

function Assignment({
  set: { name, entries, isSingle, saved },
  page,
  index,
  exercise,
}: AssignmentProps): JSX.Element {
  const t = useT();
  const diagram = useDiagram(entries[index]!);
  const { position, title, note } = diagram;
  const flip = (): void => practicePage.step({ isFlipped: !page.isFlipped });

  const toBoard = (): void =>
    navigate(hashOfEntry(entries[index]!, { flip: makeFlag(page.isFlipped) }));
  const isLast = index === entries.length - 1;
  const next = isSingle
    ? { label: t('action.toBoard'), go: toBoard }
    : { label: t(isLast ? 'practice.finish' : 'action.next'), go: () => goTo(index + 1) };
  const heading = (
    <section className="card stack">
      <h2 className="user-text">{isSingle ? t('result.try') : name}</h2>
      <p className="user-text" hidden={isSingle && !title && !note}>
        <strong>
          {[
            !isSingle && t('practice.position', { number: index + 1, total: entries.length }),
            title,
          ]
            .filter(Boolean)
            .join(' · ')}
        </strong>{' '}
        {note}
      </p>
    </section>
  );

  return (
    <Workbench notice={heading}>
      <Exercise
        key={`${exercise} ${index}`}
        entry={entries[index]!}
        flipped={page.isFlipped}
        tried={page.tried}
        onTried={(tried) => practicePage.step({ tried })}
        onScore={isSingle ? undefined : (event) => addToScore(exercise, event)}
        next={next}
      />
      <section className="card stack">
        <p className="muted">{t('setup.rulesAre', { rules: t(`rules.${position.rules}`) })}</p>
        <RuleCard rules={position.rules} />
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
            </>
          )}
          <Action id="flip" run={flip} />
          {!isSingle && !saved && (
            <SaveButton label={t('puzzles.save')} entries={() => entries} name={name} />
          )}{' '}
        </div>
        {!isSingle && <WhoseTurn />}
      </section>
    </Workbench>
  );
}

function Practice({ set, page }: { set: LinkedSet; page: PracticePage }): JSX.Element {
  const { entries, isSingle } = set;
  const keys = useMemo(() => entries.map(exerciseKey), [entries]);
  const { name, scores } = useWork();
  // Without a number in the address, a pupil goes on where they left off.
  const firstOpen = keys.findIndex((key) => !scores[key]?.solved);
  const index = isSingle ? 0 : (page.at ?? (firstOpen < 0 ? entries.length : firstOpen));
  useLayoutEffect(() => {
    const work = workNow();
    carryOver(entries);
    // Scores that were carried over just now move the place, in the next render.
    if (!isSingle && page.at === undefined && workNow() === work) practicePage.step({ at: index });
  }, [entries, scores, isSingle, page.at, index]);
  useScrollToTop(index);
  return entries[index] ? (
    <Assignment key={name} set={set} page={page} index={index} exercise={keys[index]!} />
  ) : (
    <ScoreSheet set={set} keys={keys} onOpen={goTo} />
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
