import { useMemo, type JSX } from 'react';
import type { Diagram } from '../../core/board/diagram';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { isPlayingSquare } from '../../core/rules/layout';
import { replayOf } from '../../core/rules/replay';
import { journeyOf, useView } from '../../draughts/use-view';
import { describeRoute } from '../../draughts/words';
import { describeAnswer } from '../../i18n/answers';
import { QrCode } from '../../sharing/QrCode';
import { linkTo } from '../../state/address';
import { Picture } from '../../ui/board/Drawing';
import type { Solved } from '../../workers/draughts-jobs';

/** A longer link makes a code too fine to scan at this size. */
const MOST_IN_QR = 420;
/** Longer routes are left to the diagram, so that the key keeps to its page. */
const MOST_LETTERS = 180;

interface SheetDiagramProps {
  readonly diagram: Diagram;
  readonly number: number;
  /** Given on the key. */
  readonly solved?: Solved | undefined;
}

export function SheetDiagram({ diagram, number, solved }: SheetDiagramProps): JSX.Element {
  const { position, title, note, shapes } = diagram;
  const view = useView(position);
  const { t } = view;
  const best = solved?.summary.best;
  const replay = useMemo(() => best && replayOf(position, best.path), [position, best]);
  // A mirrored position stands on the other colour, so its board is mirrored with it.
  const isMirrored = ![...position.pieces.keys()].some((square) =>
    isPlayingSquare(position.rules, square),
  );
  const scene = {
    ...view.scene,
    isA1Dark: view.scene.isA1Dark !== isMirrored,
    shapes: solved ? shapes : [],
    journey: replay && journeyOf(replay, replay.taken.length, false),
  };

  const routes = solved?.rows.map(({ move }) => describeRoute(view, move)) ?? [];
  const listed = routes.filter((_, i) => routes.slice(0, i + 1).join('').length <= MOST_LETTERS);
  const link = linkTo(
    makeHash('practice', diagramQuery({ position, title: '', note: '', shapes: [] })),
  );
  return (
    <figure className="diagram">
      <figcaption>
        <strong className="one-line">
          {number}. {title}
        </strong>
        <span>
          {t(`rules.${position.rules}`)} · {t(`turn.${position.turn}`)}
        </span>
      </figcaption>
      <div className="diagram-board">
        <Picture scene={scene} label={t('sets.numbered', { number })} />
        {!solved && <QrCode link={link} most={MOST_IN_QR} />}
      </div>
      {solved ? (
        <div className="diagram-answer is-key">
          <strong>{describeAnswer(t, solved.summary)}</strong>
          <span>
            {listed.join(';  ')}
            {listed.length < solved.summary.routeCount && ' …'}
          </span>
        </div>
      ) : (
        <div className="diagram-answer">
          {note && <span className="diagram-note">{note}</span>}
          <span className="blank">{t('worksheet.captures')}</span>
          <span className="blank">{t('worksheet.route')}</span>
        </div>
      )}
    </figure>
  );
}
