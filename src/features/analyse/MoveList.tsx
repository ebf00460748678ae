import { memo, useEffect, useMemo, useRef, type JSX } from 'react';
import { after } from '../../core/game/cursor';
import type { MoveNode, Study } from '../../core/game/study';
import { glyphsOf, visibleText } from '../../core/pdn/comments';
import { branchingTo, recordOf, type Recorded } from '../../core/pdn/record';
import { RuleCard } from '../../draughts/rules/RuleCard';
import { useView } from '../../draughts/view/use-view';
import { WithMoves } from '../../ui/controls/WithMoves';
import { keepRevealed, revealBoard } from '../../ui/controls/reveal';
import { analysePage } from './page';
import styles from './analyse.module.css';

const goTo = (recorded: Recorded): void =>
  analysePage.step({ cursor: after(branchingTo(recorded)), hand: [] });

const MoveItem = memo(function MoveItem({
  recorded,
  isCurrent,
}: {
  recorded: Recorded;
  isCurrent: boolean;
}): JSX.Element {
  const { node, number, text } = recorded;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isCurrent) return undefined;
    if (document.activeElement?.closest(`.${styles.moves}`))
      button.current!.focus({ preventScroll: true });
    return keepRevealed(button.current!, 0);
  }, [isCurrent]);
  const [lead, comment] = [visibleText(node.lead), visibleText(node.comment)];
  return (
    <>
      {lead && <span className={styles.moveComment}>{lead}</span>}
      <button
        ref={button}
        type="button"
        aria-current={isCurrent}
        // The arrow keys go from move to move, so Tab need not.
        tabIndex={isCurrent || !(recorded.parent ?? recorded.index) ? 0 : -1}
        onClick={() => {
          goTo(recorded);
          revealBoard();
        }}
      >
        {number && <span className={styles.moveNumber}>{number} </span>}
        {text}
        {glyphsOf(node.marks)}
      </button>
      {comment && (
        <span className={styles.moveComment}>
          <WithMoves>{comment}</WithMoves>
        </span>
      )}
    </>
  );
});

/** Moves that run on without a variation starting or ending between them. */
function paragraphsOf(record: readonly Recorded[]): Recorded[][] {
  const paragraphs: Recorded[][] = [];
  for (const [i, recorded] of record.entries()) {
    if (i === 0 || recorded.index > 0 || recorded.depth !== record[i - 1]!.depth)
      paragraphs.push([]);
    paragraphs.at(-1)!.push(recorded);
  }
  return paragraphs;
}

const DEEPEST_INDENT = 6;
/** A longer record is shown a part at a time, around the present move. */
const PART = 500;

export function MoveList({
  study,
  current,
}: {
  study: Study;
  current: MoveNode | undefined;
}): JSX.Element {
  const { t, write } = useView(study.position);
  const record = useMemo(() => recordOf(study, 'standard', write), [study, write]);
  const at = Math.max(
    0,
    record.findIndex(({ node }) => node === current),
  );
  const first = at - (at % PART);
  const paragraphs = useMemo(
    () => paragraphsOf(record.slice(first, first + PART)),
    [record, first],
  );
  const wayTo = (recorded: Recorded | undefined, label: string): JSX.Element | undefined =>
    recorded && (
      <button type="button" aria-current={false} onClick={() => goTo(recorded)}>
        {label}
      </button>
    );
  const opening = [study.note, visibleText(study.comment)].filter(Boolean).join(' ');
  return (
    <div className={`scrolls ${styles.moves}`} role="group" aria-label={t('play.moves')}>
      {opening && <p className={styles.moveComment}>{opening}</p>}
      {paragraphs.length === 0 && (
        <>
          <p className="muted">{t('play.noMoves')}</p>
          <RuleCard rules={study.position.rules} />
        </>
      )}
      {wayTo(record[first - 1], t('play.earlier'))}
      {paragraphs.map((paragraph, i) => {
        const { depth } = paragraph[0]!;
        const variation = depth > 0 && {
          role: 'group',
          'aria-label': t('play.variation'),
          className: styles.variation,
          style: { marginLeft: `${Math.min(depth, DEEPEST_INDENT) * 0.75}em` },
        };
        return (
          <div key={i} {...variation}>
            {paragraph.map((recorded, j) => (
              <MoveItem key={j} recorded={recorded} isCurrent={recorded.node === current} />
            ))}
          </div>
        );
      })}
      {wayTo(record[first + PART], t('play.later'))}
    </div>
  );
}
