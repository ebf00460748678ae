import { useEffectEvent, useLayoutEffect, type JSX } from 'react';
import { isSlip, type ScoreEvent } from '../../core/judge/session';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../saving/SaveButton';
import { navigate } from '../../state/routing/address';
import { useWorkingOn } from '../../state/live/at-work';
import { makeFlag } from '../../state/routing/params';
import { addToScore, useWork, workNow } from '../../state/progress';
import type { LinkedSet } from '../../state/routing/use-linked-set';
import { Action } from '../../ui/actions/Action';
import { Button } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { bringIntoView, useScrollToTop } from '../../ui/controls/reveal';
import { Workbench } from '../../ui/layout/Workbench';
import { hashOfEntry } from '../sets/entry-link';
import { Exercise, type Onward } from '../exercise/Exercise';
import { RuleCard } from '../rules/RuleCard';
import { UNTOUCHED } from '../exercise/tried';
import { useScores, type SetScores } from '../exercise/use-scores';
import { useDiagram } from '../view/use-view';
import { useOwnMoves } from './use-own-moves';
import type { Place } from './place';
import { ScoreSheet } from './ScoreSheet';
import { WhoseTurn } from './WhoseTurn';
import styles from './pupil.module.css';

interface SetRunProps {
  readonly set: LinkedSet;
  readonly place: Place;
  readonly onMove: (change: Partial<Place>) => void;
  /** A wrong try or a hint, by the position's index. */
  readonly onSlip?: (index: number) => void;
  /** What follows the set. Without it, handing in comes first. */
  readonly onward?: Onward | undefined;
}

function Assignment({
  set: { name, entries, isSingle, saved },
  place,
  onMove,
  onSlip,
  index,
  scores: { keys, standings, solved, total },
}: SetRunProps & { index: number; scores: SetScores }): JSX.Element {
  const goTo = (at: number | undefined): void => onMove({ at, tried: UNTOUCHED });
  const t = useT();
  const moves = useOwnMoves(place.tried, (tried) => onMove({ tried }));
  const exercise = keys[index]!;
  const diagram = useDiagram(entries[index]!);
  const { position, title, note } = diagram;
  const flip = (): void => onMove({ isFlipped: !place.isFlipped });

  const toBoard = (): void =>
    navigate(hashOfEntry(entries[index]!, { flip: makeFlag(place.isFlipped) }));
  const isLast = index === entries.length - 1;
  const next = isSingle
    ? { label: t('action.toBoard'), go: toBoard }
    : { label: t(isLast ? 'practice.finish' : 'action.next'), go: () => goTo(index + 1) };
  const done = standings.map((standing) => standing === 'solved');
  const number = t('practice.position', { number: index + 1, total: entries.length });
  function score(event: ScoreEvent): void {
    addToScore(exercise, event);
    if (isSlip(event)) onSlip?.(index);
  }

  const heading = (
    <>
      {!isSingle && (
        <button
          type="button"
          className={styles.taskProgress}
          aria-label={`${t('practice.summary')}: ${number}`}
          title={t('practice.summary')}
          aria-description={t('practice.solved', {
            solved,
            total,
          })}
          onClick={() => goTo(entries.length)}
        >
          <Dots done={done} current={index} />
          {number}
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
        flipped={place.isFlipped}
        {...moves}
        preface={note}
        onScore={isSingle ? undefined : score}
        next={next}
      />
      <details
        className={styles.pupilMore}
        data-more
        onToggle={({ currentTarget }) => currentTarget.open && bringIntoView(currentTarget)}
      >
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
              <WhoseTurn onChanged={() => goTo(undefined)} />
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

/** A set's exercises in turn, and then its summary. */
export function SetRun(props: SetRunProps): JSX.Element {
  const { set, place, onMove, onward } = props;
  const { entries, isSingle } = set;
  const scores = useScores(entries);
  const work = useWork();
  // Without a number in the address, a pupil goes on where they left off.
  const firstOpen = scores.solved === 0 ? 0 : scores.standings.indexOf('open');
  const index = isSingle ? 0 : (place.at ?? (firstOpen < 0 ? entries.length : firstOpen));
  const settle = useEffectEvent((at: number) => onMove({ at }));
  useLayoutEffect(() => {
    // Scores that were carried over just now move the place, in the next render.
    if (!isSingle && place.at === undefined && workNow() === work) settle(index);
  }, [work, isSingle, place.at, index]);
  useScrollToTop(index);
  useWorkingOn(set, index);

  return entries[index] ? (
    <Assignment key={work.name} {...props} index={index} scores={scores} />
  ) : (
    <ScoreSheet
      set={set}
      scores={scores}
      onward={onward}
      onOpen={(at) => onMove({ at, tried: UNTOUCHED })}
    />
  );
}
