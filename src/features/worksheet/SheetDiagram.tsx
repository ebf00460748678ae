import { useMemo, type JSX } from 'react';
import { positionAlong } from '../../core/game/line';
import { isPlayingSquare } from '../../core/rules/layout';
import { replayOf } from '../../core/rules/replay';
import { displayOf, goalMarks } from '../../draughts/view/goal-display';
import { journeyOf, useDiagram, useView, type PositionView } from '../../draughts/view/use-view';
import { describeAsk } from '../../i18n/tasks';
import { numberedTitle } from '../../i18n/titles';
import { QrCode } from '../../sharing/QrCode';
import { useLinks } from '../../state/routing/links';
import { Picture } from '../../ui/board/Drawing';
import type { Scene } from '../../ui/board/scene';
import { WithMoves } from '../../ui/controls/WithMoves';
import type { Prepared } from '../../workers/exercise-jobs';
import { answerOf, fitsBeside, hashForCode, type SheetItem } from './sheet-items';
import styles from './worksheet.module.css';

/** A longer link makes a code too fine to scan at this size. */
export const MOST_IN_QR = 520;

export interface SheetDiagramProps {
  readonly item: SheetItem;
  readonly prepared: Prepared;
  readonly perPage: number;
  readonly isKey: boolean;
  readonly hasCode: boolean;
  /** The sheet's heading gives no task, since its diagrams have different ones. */
  readonly saysTask: boolean;
  /** The answer is drawn, not written. */
  readonly isDrawn: boolean;
}

/** The words of a diagram, and whether they fit beside it. */
function useWords({
  item: { entry, isBorrowed },
  prepared,
  perPage,
  isKey,
  saysTask,
  isDrawn,
}: SheetDiagramProps): { view: PositionView; task: string; rest: JSX.Element; fits: boolean } {
  const { position } = useDiagram(entry);
  const { opening } = prepared.plan;
  // On paper, the other side's first move is made already.
  const view = useView(
    useMemo(() => positionAlong(position, opening), [position, opening]),
    position,
  );
  const { t, write } = view;
  const { title, note } = entry;
  const ask =
    isDrawn && prepared.plan.goal?.square
      ? t('worksheet.reach')
      : describeAsk(t, prepared.plan, write);
  const task = saysTask && !isKey ? ask : '';
  const warning = isBorrowed && !isKey ? t('worksheet.borrowed') : '';
  const { headline = '', parts = [], others = '' } = isKey ? answerOf(view, prepared) : {};
  const rest = (
    <>
      {!isKey && note && <p className={styles.diagramNote}>{note}</p>}
      {warning && (
        <p className={styles.diagramNote}>
          <em>{warning}</em>
        </p>
      )}
      {isKey && (
        <p className={styles.diagramKey}>
          <strong>{headline}</strong>
          {parts.map((part, i) => (
            <span key={i}>{part} </span>
          ))}
        </p>
      )}
      {others && (
        <p className={styles.diagramNote}>
          <WithMoves>{others}</WithMoves>
        </p>
      )}
    </>
  );
  return {
    view,
    task,
    rest,
    fits: fitsBeside(
      [title, task, isKey ? headline : note, warning, parts.join('  '), others],
      perPage,
    ),
  };
}

export function SheetDiagram(props: SheetDiagramProps): JSX.Element {
  const { item, prepared, isKey, hasCode, isDrawn } = props;
  const { number, entry } = item;
  const { linkTo } = useLinks();
  const { view, task, rest, fits } = useWords(props);
  const { t, position } = view;
  const { shapes } = useDiagram(entry);
  const { goal, line } = prepared.plan;
  const { showsRoutes, dictatesMoves } = displayOf(goal);
  const first = showsRoutes ? prepared.solved.summary.best : line[0];
  const isWritten = !isKey && !!goal && !isDrawn && !dictatesMoves;
  const replay = isKey && first ? replayOf(position, first.path) : undefined;
  // A mirrored position stands on the other colour, so its board is mirrored with it.
  const isMirrored = ![...position.pieces.keys()].some((square) =>
    isPlayingSquare(position.rules, square),
  );
  const scene: Scene = {
    ...view.scene,
    ...(view.scene.numbered && { hasLargeNumbers: true }),
    isA1Dark: view.scene.isA1Dark !== isMirrored,
    flipped: item.isFlipped,
    shapes: isKey ? shapes : [],
    marks: goalMarks(goal, position),
    journey: replay && journeyOf(replay, replay.path.length - 1, false),
  };

  return (
    <figure className={styles.diagram}>
      <figcaption>
        <span>
          {/* A key's board has the first move made. */}
          {t(`rules.${position.rules}`)} {!replay && `· ${t(`turn.${position.turn}`)}`}
        </span>
        <strong>
          {entry.title && (fits || entry.title.length <= 60)
            ? numberedTitle(t, entry.title, number)
            : `${number}.`}
        </strong>
        {task && <p>{task}</p>}
      </figcaption>
      <div className={styles.diagramBoard}>
        <Picture scene={scene} label={t('sets.numbered', { number })} />
        {hasCode && !isKey && goal && (
          <QrCode link={linkTo(hashForCode(item, prepared))} most={MOST_IN_QR} />
        )}
      </div>
      <div className={styles.diagramAnswer}>
        {fits ? (
          rest
        ) : (
          <p className={styles.diagramNote}>
            <em>{t('worksheet.seeNote', { number })}</em>
          </p>
        )}
        {(isWritten || (!isKey && showsRoutes)) && (
          <span className={styles.blank}>
            {t(showsRoutes ? 'worksheet.captures' : 'play.moves')}
          </span>
        )}
        {isWritten && (
          <span className={styles.blank}>{showsRoutes ? t('worksheet.route') : '\u00a0'}</span>
        )}
      </div>
    </figure>
  );
}

/** The words of a diagram that had no room beside it. */
export function SheetNote(props: SheetDiagramProps): JSX.Element | undefined {
  const { rest, fits } = useWords(props);
  const { number, entry } = props.item;
  return fits ? undefined : (
    <section>
      <strong>
        {number}. {entry.title}
      </strong>
      {rest}
    </section>
  );
}
