import { useEffect, useRef, useState, type JSX } from 'react';
import type { Position } from '../../../core/board/position';
import type { Cost } from '../../../core/endings/plan';
import { preferenceFor } from '../../../core/endings/worth';
import { endingOf } from '../../../core/game/ending';
import { sameOutcome } from '../../../core/rules/moves';
import { sortedBy } from '../../../core/tasks/random';
import type { PositionView } from '../../../draughts/use-view';
import {
  abbreviateWorth,
  describeLimit,
  describeMoveWorth,
  describeWorth,
} from '../../../i18n/endings';
import { describeEnding } from '../../../i18n/moves';
import type { Translate } from '../../../i18n/translate';
import type { Mark } from '../../../ui/board/scene';
import { Button } from '../../../ui/controls/Button';
import { Working } from '../../../ui/controls/messages';
import type { EndingReport } from '../../../workers/ending-jobs';
import { useJob, useLatest } from '../../../workers/use-job';
import { useShownEnding, type ShownEnding } from './shown-ending';

function shown(
  t: Translate,
  position: Position,
  { appraisal, isWhole }: EndingReport,
): ShownEnding {
  const { value, plies, moves, line, limit } = appraisal;
  const isExact = value === 'draw' || plies !== undefined;
  const over = endingOf([position]);
  const proved = sortedBy(moves, preferenceFor).filter((move) => move.value);
  return {
    position,
    isWhole,
    line,
    headline: value ? describeWorth(t, position.turn, appraisal) : '',
    detail: [
      over ? describeEnding(t, over) : t(isExact ? 'value.exact' : 'value.searched'),
      limit && describeLimit(t, limit),
    ]
      .filter(Boolean)
      .join(' '),
    best:
      isExact && line.length > 0
        ? { caption: t('value.watch'), label: t('value.line') }
        : undefined,
    withValue(move, detail) {
      const own = moves.find((other) => sameOutcome(other.move, move));
      return own && proved.length > 0 ? `${describeMoveWorth(t, own)} · ${detail}` : detail;
    },
    marksFrom(from) {
      // Of several routes to one square, the best comes last and stays.
      const ends = new Map(
        proved
          .filter(({ move }) => move.path[0] === from)
          .map((own) => [own.move.path.at(-1)!, own]),
      );
      if (ends.size === 0) return undefined;
      return [...ends].map(([square, own]): Mark => ({
        square,
        kind: 'label',
        label: abbreviateWorth(t, own),
      }));
    },
  };
}

function describeCost(t: Translate, cost: Cost): string {
  const megabytes = Math.ceil(cost.megabytes);
  return cost.seconds < 90
    ? t('tables.seconds', { count: 5 * Math.ceil(cost.seconds / 5), megabytes })
    : t('tables.minutes', { count: Math.round(cost.seconds / 60), megabytes });
}

/** Works out a position's value for the screen, shows how far that is, and offers a long build. */
export default function EndingPanel({
  view: { position, t },
}: {
  view: PositionView;
}): JSX.Element {
  const [asked, ask] = useState<Position>();
  const job = useJob('appraiseEnding', [position, asked === position]);
  const report = useLatest(job.result, position);
  const share = useLatest(job.progress, job.stop);
  useEffect(() => {
    useShownEnding.setState({ ending: report && shown(t, position, report) });
    return () => useShownEnding.setState({ ending: undefined });
  }, [t, position, report]);

  const panel = useRef<HTMLDivElement>(null);
  function accept(): void {
    ask(position);
    // The button goes, and the next Tab should reach Stop.
    panel.current?.focus();
  }

  const offer = job.result?.offer;
  const working = (
    <Working job={job} fraction={share}>
      {t('tables.title')}
    </Working>
  );
  if (!offer && (asked !== position || job.status === 'done')) return working;
  return (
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
  );
}
