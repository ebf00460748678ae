import { useMemo, useState, type JSX } from 'react';
import { squaresOf, type Position } from '../../../core/board/position';
import type { Square } from '../../../core/board/square';
import { makeSquares, parseSquares } from '../../../core/notation/squares';
import { obstaclesAfter } from '../../../core/rules/faults';
import type { Move } from '../../../core/rules/moves';
import { replayOf } from '../../../core/rules/replay';
import { ReplayStage } from '../../../draughts/ReplayStage';
import { journeyOf, type PositionView } from '../../../draughts/use-view';
import { describeEnd, describeFault, joinerOf } from '../../../draughts/words';
import { describeCaptures } from '../../../i18n/answers';
import type { Line, Mark, Scene } from '../../../ui/board/scene';
import { Button } from '../../../ui/controls/Button';
import { Pager } from '../../../ui/controls/Pager';
import { RouteRow } from '../../../ui/controls/RouteRow';
import { useKeys } from '../../../ui/controls/use-keys';
import { useHopPlayer } from '../../../ui/player/use-player';
import type { Solved } from '../../../workers/draughts-jobs';
import { EditableBoard } from '../EditableBoard';
import { NO_SELECTION, select, useDesk, type Selection } from '../store';
import { OtherCaptures } from './OtherCaptures';
import { PAGE_SIZE, useRouteList } from './use-route-list';

const previewOf = (path: readonly Square[]): Pick<Scene, 'lines' | 'marks'> => ({
  lines: path.slice(1).map((to, i): Line => ({ kind: 'guide', from: path[i]!, to })),
  marks: path.slice(1).map((square, i): Mark => ({ kind: 'label', square, label: String(i + 1) })),
});

/** Why a lone piece takes nothing, or else what to do next. */
function describeNoCapture(view: PositionView): string {
  const { position, t } = view;
  const own = squaresOf(position, position.turn);
  if (own.length === 0) return t(`result.addMover.${position.turn}`);
  const [obstacle] = own.length === 1 ? obstaclesAfter(position, own) : [];
  return obstacle ? describeFault(view, obstacle) : t('replay.noCapture');
}

export function RoutesTab({
  view,
  solved,
}: {
  view: PositionView;
  solved: Solved | undefined;
}): JSX.Element {
  const { position, t, write } = view;
  const selection = useDesk((desk) =>
    desk.selection.position === position ? desk.selection : NO_SELECTION,
  );
  const flipped = useDesk((desk) => desk.isFlipped);
  const { rows, offset, total, number, isQuiet } = useRouteList(
    position,
    solved,
    selection.number ?? 0n,
  );
  const { counted = false, best } = solved?.summary ?? {};
  // A route that is being watched stays on the board when the search finds a better one.
  const [watched, setWatched] = useState<{
    position: Position;
    selection: Selection;
    path: readonly Square[];
  }>();
  const kept =
    watched?.position === position && watched.selection === selection
      ? watched.path
      : selection.path;
  const isListed = !kept && !(isQuiet && selection.number === undefined);
  const path = isListed ? rows[Number(number - offset)]?.move.path : kept;

  // Progress reports bring the same route again as a new object, which must not restart it.
  const pathText = makeSquares(path ?? []);
  const replay = useMemo(
    () => (pathText ? replayOf(position, parseSquares(pathText, position.size)) : undefined),
    [position, pathText],
  );
  const subject = useMemo(() => ({ replay, selection }), [replay, selection]);
  const player = useHopPlayer((replay?.path.length ?? 1) - 1, subject, {
    start: selection.hop,
    autoplay: !!replay && !!selection.isTouring,
    onEnd: () =>
      selection.isTouring &&
      number + 1n < total &&
      select({ number: number + 1n, isTouring: true }),
  });
  const hop = player.frame;
  if (path && isListed && !counted && hop > 0 && !selection.hop)
    setWatched({ position, selection, path });
  if (watched && hop === 0 && !player.isPlaying) setWatched(undefined);
  const turnBy = (step: bigint): void => {
    if (total > 0n) select({ number: isListed ? (number + step + total) % total : 0n });
  };
  useKeys(total > 1n ? { ArrowUp: () => turnBy(-1n), ArrowDown: () => turnBy(1n) } : {});

  // A preview gives way as soon as anything else happens on the board.
  const [hovered, setHovered] = useState<{
    path: readonly Square[];
    subject: unknown;
    hop: number;
  }>();
  const preview =
    hovered?.subject === subject && hovered.hop === hop && !player.isPlaying
      ? hovered.path
      : undefined;

  function row(move: Move, detail: string, chosen: Selection, label?: string): JSX.Element {
    const key = makeSquares(move.path);
    return (
      <RouteRow
        key={label ?? key}
        number={label}
        scene={{ ...view.scene, flipped }}
        path={move.path}
        write={write}
        joiner={joinerOf(move)}
        detail={detail}
        at={key === pathText ? hop : undefined}
        onSelect={() => select(chosen)}
        onPreview={(isOn) =>
          setHovered(isOn && key !== pathText ? { path: move.path, subject, hop } : undefined)
        }
      />
    );
  }

  const moment = !replay
    ? {}
    : isListed && counted
      ? { route: number + 1n, hop }
      : { path: pathText, hop };
  const overlay = preview ? previewOf(preview) : { journey: replay && journeyOf(replay, hop) };
  const opening = (
    <>
      {solved && (
        <b className="phone-answer" aria-hidden data-text={describeCaptures(t, solved.summary)} />
      )}
      {replay ? t('replay.start') : isQuiet && describeNoCapture(view)}
    </>
  );
  return (
    <>
      <ReplayStage
        view={view}
        replay={replay}
        player={player}
        opening={opening}
        board={<EditableBoard view={view} overlay={overlay} route={replay} moment={moment} />}
      />
      <div className="scrolls">
        {isQuiet && total > 0n && (
          <h2 className="subheading">{t('route.quiet', { count: total })}</h2>
        )}
        <ol className="routes" aria-label={t('tab.routes')}>
          {rows.map(({ number: own, move, sameAs }) =>
            row(
              move,
              sameAs === undefined
                ? describeEnd(view, move)
                : t('route.sameOutcome', { number: sameAs + 1n }),
              counted ? { number: own } : { path: move.path },
              counted ? t('word.number', { number: own + 1n }) : undefined,
            ),
          )}
        </ol>
        {counted && best && (
          <OtherCaptures
            view={view}
            best={best}
            row={(move, detail) => row(move, detail, { path: move.path })}
          />
        )}
      </div>
      <div className="list-footer">
        <Pager
          offset={offset}
          pageSize={PAGE_SIZE}
          total={total}
          onGoTo={(wanted) => select({ number: wanted })}
        />
        {total > 1n && !isQuiet && (
          <Button onClick={() => select({ number: 0n, isTouring: true })}>
            {t('route.playAll')}
          </Button>
        )}
      </div>
    </>
  );
}
