import { useMemo, type JSX } from 'react';
import type { Position } from '../../../core/board/position';
import { faultOfHop, type Fault } from '../../../core/rules/faults';
import type { Move } from '../../../core/rules/moves';
import { replayOf } from '../../../core/rules/replay';
import type { Parting, RulesAnswer } from '../../../core/solver/compare';
import { journeyOf, useView, type PositionView } from '../../../draughts/view/use-view';
import { describeFaultIn, describeHop, marksOf } from '../../../draughts/view/words';
import { describeCaptures } from '../../../i18n/answers';
import { describeRule } from '../../../i18n/rule-card';
import { usePagePart } from '../../../state/routing/page';
import { Board } from '../../../ui/board/Board';
import type { Mark } from '../../../ui/board/scene';
import { boardPage } from '../page';
import styles from './compare.module.css';

interface SideProps {
  /** Both sides write squares as the position's own rules do, so that their words can be compared. */
  readonly view: PositionView;
  readonly answer: RulesAnswer;
  readonly move: Move | undefined;
  readonly hop: number;
  readonly parting: Parting | undefined;
}

/** What keeps a move that has ended from making the other side's next hop. */
function obstacleAt(
  position: Position,
  move: Move | undefined,
  { moves, hop }: Parting,
): Fault | undefined {
  const other = moves.find((candidate) => candidate !== move);
  if (!other?.path[hop] || (move?.taken.length ?? 0) >= hop) return undefined;
  return faultOfHop(position, other.path.slice(0, hop), other.path[hop]);
}

/** One of the two boards. */
export function Side({
  view: own,
  answer: { rules, summary },
  move,
  hop,
  parting,
}: SideProps): JSX.Element {
  const position = useMemo((): Position => ({ ...own.position, rules }), [own.position, rules]);
  const view = { ...useView(position), write: own.write };
  const { t } = view;
  const flipped = usePagePart(boardPage, (page) => page.isFlipped);
  const at = Math.min(hop, move?.taken.length ?? 0);
  const isParting = hop === parting?.hop;
  const obstacle = parting && hop <= parting.hop ? obstacleAt(position, move, parting) : undefined;

  // Jumped pieces that block the way must still be seen at the hop that they block.
  const whole = useMemo(() => move && replayOf(position, move.path), [position, move]);
  const replay = whole && { ...whole, complete: !obstacle };
  const landing: Mark[] = move ? [{ kind: 'wanted', square: move.path[at]! }] : [];
  const marks = !isParting ? [] : obstacle ? marksOf([obstacle]) : landing;

  function caption(): string {
    if (isParting && obstacle) return describeFaultIn(view, obstacle);
    if (hop > at) return t(move ? 'compare.over' : 'result.none');
    return replay && at > 0 ? describeHop(view, replay, at) : '';
  }

  const name = t(`rules.${rules}`);
  return (
    <div className={styles.side}>
      <h2 className="subheading">
        {t('word.labelled', { label: name, text: describeCaptures(t, summary) })}
      </h2>
      <Board
        label={name}
        t={t}
        scene={{ ...own.scene, flipped, marks, journey: replay && journeyOf(replay, at) }}
      />
      {parting && <p className="note">{describeRule(t, rules, parting.rule)}</p>}
      <p className={styles.sideHop} aria-live="polite">
        {caption()}
      </p>
    </div>
  );
}
