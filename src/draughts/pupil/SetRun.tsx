import { useEffectEvent, useLayoutEffect, type JSX, type ReactNode } from 'react';
import { LONGEST_TITLE } from '../../core/game/study';
import { isSlip, type ScoreEvent } from '../../core/judge/session';
import { rowOfLine } from '../../core/lessons/course';
import { dayOf, withLine } from '../../core/lessons/stream';
import { makeHash } from '../../core/notation/link';
import { parseEntry, type Entry } from '../../core/sets/entry';
import { exerciseKey, isBlacks } from '../../core/sets/exercise';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../saving/SaveButton';
import { useWorkingOn } from '../../state/live/at-work';
import { navigate } from '../../state/routing/address';
import { makeFlag } from '../../state/routing/params';
import type { LinkedSet } from '../../state/routing/use-linked-set';
import { useIsChildsTab } from '../../state/routing/visitor';
import { changeTrail, recordTry } from '../../state/school/work';
import { useSettings } from '../../state/storage/settings';
import { Action } from '../../ui/actions/Action';
import { Button } from '../../ui/controls/Button';
import { Dots } from '../../ui/controls/Dots';
import { bringIntoView, useScrollToTop } from '../../ui/controls/reveal';
import type { Onward } from '../exercise/Exercise';
import { UNTOUCHED } from '../exercise/tried';
import { useScores, type SetScores } from '../exercise/use-scores';
import { RuleCard } from '../rules/RuleCard';
import { hashOfEntry } from '../sets/entry-link';
import { useDiagram } from '../view/use-view';
import type { Place } from './place';
import { Runner, TaskWords } from './Runner';
import { ScoreSheet } from './ScoreSheet';
import { WhoseTurn } from './WhoseTurn';
import styles from './pupil.module.css';

interface SetRunProps {
  readonly set: LinkedSet;
  readonly place: Place;
  readonly onMove: (change: Partial<Place>) => void;
  /** It is told each try, with the position's index. */
  readonly onScore?: (index: number, event: ScoreEvent) => void;
  /** What follows the set. Without it, handing in comes first. */
  readonly onward?: readonly Onward[];
  /** It stands at the head of the finish, in the medal's place. */
  readonly earned?: ReactNode;
}

/** A line comes back in Five a day, whether the pupil's home opens under their lessons' rules or the drill's. */
function noteLine(name: string, entry: Entry, event: ScoreEvent): void {
  if (entry.goal !== 'recall' || (event.kind !== 'solved' && !isSlip(event))) return;
  const title = [name, entry.title].filter(Boolean).join(' · ').slice(0, LONGEST_TITLE);
  for (const rules of new Set([
    parseEntry(entry).position.rules,
    useSettings.getState().lessonRules,
  ]))
    changeTrail(rules, (trail) =>
      withLine(trail, rowOfLine({ ...entry, title }), dayOf(new Date()), isSlip(event)),
    );
}

function Current({
  set: { name, entries, isSingle, saved },
  place,
  onMove,
  onScore,
  index,
  scores: { work, standings, solved, total },
}: SetRunProps & { index: number; scores: SetScores }): JSX.Element {
  // A board that was turned by hand stays so only while the pupil keeps their colour.
  const goTo = (at: number | undefined): void => {
    const isOtherSide =
      entries[at ?? 0] && isBlacks(entries[at ?? 0]!) !== isBlacks(entries[index]!);
    onMove({ at, tried: UNTOUCHED, ...(isOtherSide && { isFlipped: undefined }) });
  };
  const t = useT();
  const diagram = useDiagram(entries[index]!);
  const { position, title, note } = diagram;
  const isChilds = useIsChildsTab();
  const isFlipped = place.isFlipped ?? isBlacks(entries[index]!);
  const flip = (): void => onMove({ isFlipped: !isFlipped });

  const toBoard = (): void => navigate(hashOfEntry(entries[index]!, { flip: makeFlag(isFlipped) }));
  const isLast = index === entries.length - 1;
  const next = isSingle
    ? isChilds
      ? {
          label: t('learn.toMap'),
          go: () => navigate(makeHash('learn', { rules: position.rules })),
        }
      : { label: t('action.toBoard'), go: toBoard }
    : { label: t(isLast ? 'practice.finish' : 'action.next'), go: () => goTo(index + 1) };
  const done = standings.map((standing) => standing === 'solved');
  const number = t('practice.position', { number: index + 1, total: entries.length });
  function score(event: ScoreEvent): void {
    recordTry(work, index, event);
    noteLine(name, entries[index]!, event);
    onScore?.(index, event);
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
      <TaskWords title={title} note={note} />
    </>
  );

  return (
    <Runner
      turn={`${exerciseKey(entries[index]!)} ${index}`}
      heading={heading}
      entry={entries[index]!}
      flipped={isFlipped}
      tried={place.tried}
      onTried={(tried) => onMove({ tried })}
      preface={note}
      onScore={isSingle ? undefined : score}
      next={next}
    >
      <details
        className={styles.pupilMore}
        data-more
        onToggle={({ currentTarget }) => currentTarget.open && bringIntoView(currentTarget)}
      >
        <summary>{t('pupil.more')}</summary>
        <div className="row">
          {isSingle ? (
            !isChilds && <Button onClick={toBoard}>{t('result.show')}</Button>
          ) : (
            <>
              <Button inactive={index === 0} onClick={() => goTo(index - 1)}>
                {t('action.previous')}
              </Button>
              <Button onClick={() => goTo(index + 1)}>{t('practice.skip')}</Button>
              <Button onClick={() => goTo(entries.length)}>{t('practice.summary')}</Button>
              <WhoseTurn onChanged={() => goTo(undefined)} />
              {!saved && !isChilds && (
                <SaveButton label={t('puzzles.save')} entries={() => entries} name={name} />
              )}
            </>
          )}
          <Action id="flip" run={flip} />
        </div>
        <p className="muted">{t('setup.rulesAre', { rules: t(`rules.${position.rules}`) })}</p>
        <RuleCard rules={position.rules} />
      </details>
    </Runner>
  );
}

/** A set's exercises in turn, and then its summary. */
export function SetRun(props: SetRunProps): JSX.Element {
  const { set, place, onMove, onward = [], earned } = props;
  const { entries, isSingle } = set;
  const scores = useScores(set);
  // Without a number in the address, a pupil goes on where they left off.
  const firstOpen = scores.solved === 0 ? 0 : scores.standings.indexOf('open');
  const index = isSingle ? 0 : (place.at ?? (firstOpen < 0 ? entries.length : firstOpen));
  const settle = useEffectEvent((at: number) => onMove({ at }));
  useLayoutEffect(() => {
    if (!isSingle && place.at === undefined) settle(index);
  }, [isSingle, place.at, index]);
  useScrollToTop(index);
  useWorkingOn(scores.work, scores.scores, index);

  return entries[index] ? (
    <Current {...props} index={index} scores={scores} />
  ) : (
    <ScoreSheet
      set={set}
      scores={scores}
      onward={onward}
      earned={earned}
      onOpen={(at) => onMove({ at, tried: UNTOUCHED })}
    />
  );
}
