import { useEffect, useMemo, useRef, useState, type JSX } from 'react';
import type { Position } from '../../../core/board/position';
import type { Square } from '../../../core/board/square';
import type { Cost } from '../../../core/endings/table-plan';
import { endingOf } from '../../../core/game/ending';
import { sameOutcome } from '../../../core/rules/moves';
import type { PositionView } from '../../../draughts/view/use-view';
import { describeLimit, describeMoveWorth, describeWorth } from '../../../i18n/endings';
import { describeEnding } from '../../../i18n/moves';
import type { Translate } from '../../../i18n/translate';
import { sentences } from '../../../i18n/sentences';
import { Button } from '../../../ui/controls/Button';
import { Working } from '../../../ui/controls/messages';
import type { EndingReport } from '../../../workers/ending-jobs';
import { useJob, useLatest } from '../../../workers/use-job';
import { boardPage } from '../page';
import { PieceChooser } from './PieceChooser';
import { useShownEnding, type ShownEnding } from './shown-ending';
import { useChosenPiece } from './use-chosen-piece';
import { valuedPieces, valueMarks } from './value-marks';

function shown(
  t: Translate,
  position: Position,
  { appraisal, isWhole }: EndingReport,
  chosen: Square | undefined,
): ShownEnding {
  const { value, plies, moves, line, limit } = appraisal;
  const isExact = value === 'draw' || plies !== undefined;
  const over = endingOf([position]);
  const isAnyProved = moves.some((move) => move.value);
  return {
    position,
    isWhole,
    line,
    headline: value ? describeWorth(t, position.turn, appraisal) : '',
    detail: sentences(
      over ? describeEnding(t, over) : t(isExact ? 'value.exact' : 'value.searched'),
      limit && describeLimit(t, limit),
    ),
    best:
      isExact && line.length > 0
        ? { caption: t('value.watch'), label: t('value.line') }
        : undefined,
    withValue(move, detail) {
      const own = moves.find((other) => sameOutcome(other.move, move));
      return own && isAnyProved ? `${describeMoveWorth(t, own)} · ${detail}` : detail;
    },
    marksFor: (pointed, next) => valueMarks(t, moves, pointed?.[0] ?? chosen ?? next?.[0]),
  };
}

function describeCost(t: Translate, cost: Cost): string {
  const megabytes = Math.ceil(cost.megabytes);
  return cost.seconds < 90
    ? t('tables.seconds', { count: 5 * Math.ceil(cost.seconds / 5), megabytes })
    : t('tables.minutes', { count: Math.round(cost.seconds / 60), megabytes });
}

/** Works out a position's value for the screen, shows how far that is, and offers a long build. */
export default function EndingPanel({ view }: { view: PositionView }): JSX.Element {
  const { position, t } = view;
  const [asked, ask] = useState<Position>();
  const job = useJob('appraiseEnding', [position, asked === position]);
  const report = useLatest(job.result, position);
  const share = useLatest(job.progress, job.stop);
  const pieces = useMemo(() => valuedPieces(report?.appraisal.moves ?? []), [report]);
  const [chosen, choose] = useChosenPiece(pieces);
  useEffect(() => {
    useShownEnding.setState({ ending: report && shown(t, position, report, chosen) });
    return () => useShownEnding.setState({ ending: undefined });
  }, [t, position, report, chosen]);

  const panel = useRef<HTMLDivElement>(null);
  function accept(): void {
    ask(position);
    // The best line is to take the place of the search's.
    if (boardPage.now().line) boardPage.step({ line: undefined, hop: 0 });
    // The button goes, and the next Tab should reach Stop.
    panel.current?.focus();
  }

  const offer = job.result?.offer;
  const working = (
    <Working job={job} fraction={share}>
      {t('tables.title')}
    </Working>
  );
  const isIdle = !offer && (asked !== position || job.status === 'done');
  return (
    <>
      <PieceChooser view={view} pieces={pieces} chosen={chosen} onChoose={choose} />
      {isIdle ? (
        working
      ) : (
        <div ref={panel} tabIndex={-1}>
          {offer ? (
            <div className="working">
              <span className="muted">{describeCost(t, offer)}</span>
              <Button onClick={accept}>{t('tables.offer')}</Button>
            </div>
          ) : (
            working
          )}
        </div>
      )}
    </>
  );
}
