import type { JSX } from 'react';
import { isPlayingSquare } from '../../core/rules/layout';
import { replayOf } from '../../core/rules/replay';
import { journeyOf, useDiagram, useView, type PositionView } from '../../draughts/use-view';
import { describeAsk } from '../../i18n/tasks';
import { numberedTitle } from '../../i18n/titles';
import { QrCode } from '../../sharing/QrCode';
import { useLinks } from '../../state/links';
import { Picture } from '../../ui/board/Drawing';
import type { Scene } from '../../ui/board/scene';
import type { Brief } from '../../workers/exercise-jobs';
import { answerOf, fitsBeside, hashForCode, type SheetItem } from './sheet-items';

/** A longer link makes a code too fine to scan at this size. */
export const MOST_IN_QR = 520;

export interface SheetDiagramProps {
  readonly item: SheetItem;
  readonly brief: Brief;
  readonly perPage: number;
  readonly isKey: boolean;
  readonly hasCode: boolean;
  /** The sheet's heading gives no task, since its diagrams have different ones. */
  readonly saysTask: boolean;
}

/** The words of a diagram, and whether they fit beside it. */
function useWords({
  item: { entry, isBorrowed },
  brief,
  perPage,
  isKey,
  saysTask,
}: SheetDiagramProps): { view: PositionView; task: string; rest: JSX.Element; fits: boolean } {
  const view = useView(useDiagram(entry).position);
  const { t, write } = view;
  const { title, note } = entry;
  const task = saysTask && !isKey ? describeAsk(t, brief.ask, write) : '';
  const warning = isBorrowed && !isKey ? t('worksheet.borrowed') : '';
  const { headline = '', parts = [] } = isKey ? answerOf(view, brief) : {};
  const rest = (
    <>
      {!isKey && note && <p className="diagram-note">{note}</p>}
      {warning && (
        <p className="diagram-note">
          <em>{warning}</em>
        </p>
      )}
      {isKey && (
        <p className="diagram-key">
          <strong>{headline}</strong>
          {parts.map((part, i) => (
            <span key={i}>{part} </span>
          ))}
        </p>
      )}
    </>
  );
  return {
    view,
    task,
    rest,
    fits: fitsBeside([title, task, isKey ? headline : note, warning, parts.join('  ')], perPage),
  };
}

export function SheetDiagram(props: SheetDiagramProps): JSX.Element {
  const { item, brief, isKey, hasCode } = props;
  const { number, entry } = item;
  const { linkTo } = useLinks();
  const { view, task, rest, fits } = useWords(props);
  const { t, position } = view;
  const { shapes } = useDiagram(entry);
  const first = brief.ask.kind === 'most' ? brief.solved.summary.best : brief.plan.line[0];
  const replay = isKey && first ? replayOf(position, first.path) : undefined;
  // A mirrored position stands on the other colour, so its board is mirrored with it.
  const isMirrored = ![...position.pieces.keys()].some((square) =>
    isPlayingSquare(position.rules, square),
  );
  const scene: Scene = {
    ...view.scene,
    ...(view.scene.numbered && { hasLargeNumbers: true }),
    isA1Dark: view.scene.isA1Dark !== isMirrored,
    shapes: isKey ? shapes : [],
    marks: brief.ask.kind === 'reach' ? [{ kind: 'wanted', square: brief.ask.square }] : [],
    journey: replay && journeyOf(replay, replay.path.length - 1, false),
  };

  return (
    <figure className="diagram">
      <figcaption>
        <span>
          {t(`rules.${position.rules}`)} · {t(`turn.${position.turn}`)}
        </span>
        <strong>
          {entry.title && (fits || entry.title.length <= 60)
            ? numberedTitle(t, entry.title, number)
            : `${number}.`}
        </strong>
        {task && <p>{task}</p>}
      </figcaption>
      <div className="diagram-board">
        <Picture scene={scene} label={t('sets.numbered', { number })} />
        {hasCode && !isKey && <QrCode link={linkTo(hashForCode(item, brief))} most={MOST_IN_QR} />}
      </div>
      <div className="diagram-answer">
        {fits ? (
          rest
        ) : (
          <p className="diagram-note">
            <em>{t('worksheet.seeNote', { number })}</em>
          </p>
        )}
        {!isKey && (
          <span className="blank">
            {t(brief.ask.kind === 'most' ? 'worksheet.captures' : 'play.moves')}
          </span>
        )}
        {!isKey && (
          <span className="blank">
            {brief.ask.kind === 'most' ? t('worksheet.route') : '\u00a0'}
          </span>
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
