import { lazy, Suspense, useMemo, useState, type JSX } from 'react';
import { squaresOf, type Position } from '../../../core/board/position';
import type { Square } from '../../../core/board/square';
import { ruleOn } from '../../../core/game/referee';
import { hopsIn, placeInLine, replaysOf } from '../../../core/game/staged';
import { makeSquares, parseSquares } from '../../../core/notation/squares';
import { obstaclesAfter } from '../../../core/rules/faults';
import type { Move } from '../../../core/rules/moves';
import { ReplayStage } from '../../../draughts/view/ReplayStage';
import { momentOfLine, type PositionView } from '../../../draughts/view/use-view';
import {
  describeEnd,
  describeFaultIn,
  describeStumble,
  joinerOf,
  overlayOfStumble,
} from '../../../draughts/view/words';
import { describeCaptures } from '../../../i18n/answers';
import { describeFinding } from '../../../i18n/findings';
import { lazyWithWords } from '../../../i18n/language';
import { useAction } from '../../../ui/actions/keys';
import type { Line, Mark, Scene } from '../../../ui/board/scene';
import { Button } from '../../../ui/controls/Button';
import { Alert } from '../../../ui/controls/messages';
import { turned } from '../../../ui/controls/paging';
import { RouteRow } from '../../../ui/controls/RouteRow';
import { Prompt } from '../../../ui/layout/Workbench';
import { useHopPlayer } from '../../../ui/player/use-player';
import { useIsPrinting } from '../../../ui/use-is-printing';
import type { Solved } from '../../../workers/draughts-jobs';
import { EditableBoard } from '../EditableBoard';
import { stepThrough } from '../editing';
import { stumbleIn, type BoardPage, type Focus } from '../page';
import { PlayOn } from '../PlayOn';
import type { Prospects } from '../use-foresight';
import { PAGE_SIZE, useRouteList } from './use-route-list';
import styles from '../board.module.css';

const LookAhead = lazyWithWords(() => import('./LookAhead'));
const OtherCaptures = lazy(() => import('./OtherCaptures'));

const Pager = lazy(async () => ({ default: (await import('../../../ui/controls/Pager')).Pager }));

const previewOf = (path: readonly Square[]): Pick<Scene, 'lines' | 'marks'> => ({
  lines: path.slice(1).map((to, i): Line => ({ kind: 'guide', from: path[i]!, to })),
  marks: path.slice(1).map((square, i): Mark => ({ kind: 'label', square, label: String(i + 1) })),
});

/** Why a lone piece takes nothing, or else what to do next. */
function describeNoCapture(view: PositionView, hasShot: boolean): string {
  const { position, t } = view;
  const own = squaresOf(position, position.turn);
  if (own.length === 0) return t(`result.addMover.${position.turn}`);
  const [obstacle] = own.length === 1 ? obstaclesAfter(position, own) : [];
  return obstacle
    ? describeFaultIn(view, obstacle)
    : t(hasShot ? 'finding.watch' : 'replay.noCapture');
}

type Choice = Partial<Pick<Focus, 'route' | 'path' | 'line'>>;

const select = (position: Position, choice: Choice): void =>
  stepThrough(position, { route: undefined, path: undefined, line: undefined, hop: 0, ...choice });

export function RoutesTab({
  view,
  page,
  solved,
  foreseen,
}: {
  foreseen: Prospects;
  view: PositionView;
  page: BoardPage;
  solved: Solved | undefined;
}): JSX.Element {
  const { position, t, write } = view;
  const flipped = page.isFlipped;
  const { rows, offset, total, number, isQuiet } = useRouteList(position, solved, page.route ?? 0n);
  const { counted = false, best } = solved?.summary ?? {};
  const isListed = !page.path && !((isQuiet || page.line) && page.route === undefined);
  const stumble = useMemo(() => stumbleIn(position, page.path), [position, page.path]);
  const path = isListed
    ? rows[Number(number - offset)]?.move.path
    : page.path?.slice(0, stumble?.hop);
  const finding = foreseen.foresight?.finding;
  const { ending, leading } = foreseen;
  // Where there is a capture, the routes have the board, and an ending's line waits to be chosen.
  const lineEnding = isQuiet ? leading : ending && ending.line.length > 1 ? ending : undefined;
  const foundLine = (lineEnding ?? finding)?.line;
  const found = foundLine?.length ? foundLine.map((move) => move.path) : undefined;
  const shot = isListed || path ? undefined : (page.line ?? found);

  // Progress reports bring the same moves again as new objects, which must not restart them.
  const lineText = (shot ?? (path ? [path] : [])).map(makeSquares).join(' ');
  const line = useMemo(
    () =>
      replaysOf(
        position,
        lineText.split(' ').map((move) => parseSquares(move, position.size)),
      ),
    [position, lineText],
  );
  // A line that was stepped into stays on the board, though a better one may have been found since.
  const showsFound = !!shot && lineText === found?.map(makeSquares).join(' ');
  const replay = shot ? undefined : line[0]?.replay;

  // Each route of a tour plays by itself, and then hands over to the next.
  const [tour, setTour] = useState<{ position: Position; number: bigint }>();
  const isTouring = isListed && tour?.position === position && tour.number === number;
  function playFrom(next: bigint): void {
    setTour(next < total ? { position, number: next } : undefined);
    if (next < total) select(position, { route: next });
  }
  const subject = useMemo(() => ({ line, tour }), [line, tour]);
  const last = hopsIn(line);
  // While a search goes on, what it finds next must not take the board over.
  const pinned = shot
    ? !ending?.isWhole && (foreseen.isEnding || foreseen.job.status !== 'done') && { line: shot }
    : isListed && !counted && { path };
  const player = useHopPlayer(
    {
      last,
      subject,
      hop: page.hop,
      onHop: (to) => stepThrough(position, { hop: to, ...pinned }),
    },
    { autoplay: !!replay && isTouring, onEnd: () => isTouring && playFrom(number + 1n) },
  );
  const hop = player.frame;

  function choose(choice: Choice): void {
    player.goTo(0);
    setTour(undefined);
    select(position, choice);
  }
  const turnBy = (step: 1n | -1n): void =>
    choose({ route: isListed ? turned(number, step, total) : 0n });
  useAction('previousRoute', total > 1n && (() => turnBy(-1n)));
  useAction('nextRoute', total > 1n && (() => turnBy(1n)));

  // A preview gives way as soon as anything else happens on the board.
  const [hovered, setHovered] = useState<{
    path: readonly Square[];
    subject: unknown;
    hop: number;
  }>();
  const isPrinting = useIsPrinting();
  const preview =
    hovered?.subject === subject && hovered.hop === hop && !player.isPlaying && !isPrinting
      ? hovered.path
      : undefined;

  function row(move: Move, detail: string, chosen: Choice, label?: string): JSX.Element {
    const key = makeSquares(move.path);
    return (
      <RouteRow
        key={label ?? key}
        number={label}
        scene={{ ...view.scene, flipped }}
        path={move.path}
        write={write}
        joiner={joinerOf(move)}
        detail={ending?.withValue(move, detail) ?? detail}
        at={key === lineText && !shot ? hop : undefined}
        onSelect={() => choose(chosen)}
        onPreview={(isOn) =>
          setHovered(isOn && key !== lineText ? { path: move.path, subject, hop } : undefined)
        }
      />
    );
  }

  const isChosen = hop > 0 || page.route !== undefined || page.path !== undefined;
  const isLegal =
    replay &&
    (isQuiet ||
      isListed ||
      (solved && ruleOn(position, replay.path, solved.summary).kind === 'legal'));
  const overlay = preview
    ? previewOf(preview)
    : { ...momentOfLine(line, hop), ...(stumble && hop === last && overlayOfStumble(stumble)) };
  // A capture that is pointed at shows the order of its hops instead.
  const values =
    (preview ? isQuiet : hop === 0) && !stumble && ending?.marksFor(preview, path ?? shot?.[0]);
  const start = <Prompt>{t('replay.start')}</Prompt>;
  const opening = (
    <>
      {solved && (
        <b
          className={styles.phoneAnswer}
          aria-hidden
          data-text={
            leading?.headline ??
            (finding ? describeFinding(t, finding) : describeCaptures(t, solved.summary))
          }
        />
      )}
      {replay
        ? start
        : (showsFound && lineEnding?.best?.caption) ||
          (isQuiet ? describeNoCapture(view, !!shot) : shot && start)}
    </>
  );
  const lookAhead = (
    <Suspense>
      <LookAhead
        view={view}
        foreseen={foreseen}
        ending={lineEnding}
        effort={page.effort}
        ply={showsFound ? placeInLine(line, hop).ply : undefined}
        onSelect={() => choose(isQuiet ? {} : { line: found })}
      />
    </Suspense>
  );
  return (
    <>
      <ReplayStage
        view={view}
        line={line}
        player={player}
        opening={opening}
        board={
          <EditableBoard
            view={view}
            overlay={values ? { ...overlay, marks: values } : overlay}
            line={line}
          />
        }
      />
      {stumble && <Alert>{describeStumble(view, stumble)}</Alert>}
      {counted && page.route !== undefined && page.route >= total && (
        <Alert>{t('route.missing', { number: page.route + 1n, count: total })}</Alert>
      )}
      {line.length > 0 && foreseen.job.status !== 'running' && page.hop > last && (
        <Alert>{t('route.missingHop', { hop: page.hop, last })}</Alert>
      )}
      <div className="scrolls">
        {isQuiet && lookAhead}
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
              counted ? { route: own } : { path: move.path },
              counted ? t('word.number', { number: own + 1n }) : undefined,
            ),
          )}
        </ol>
        {!isQuiet && lineEnding && lookAhead}
        {counted && best && (
          <Suspense>
            <OtherCaptures
              view={view}
              best={best}
              row={(move, detail) => row(move, detail, { path: move.path })}
            />
          </Suspense>
        )}
      </div>
      <div className={styles.listFooter}>
        {total > PAGE_SIZE && (
          <Suspense>
            <Pager
              offset={offset}
              pageSize={PAGE_SIZE}
              total={total}
              onGoTo={(wanted) => choose({ route: wanted })}
            />
          </Suspense>
        )}
        {total > 1n && !isQuiet && (
          <Button onClick={() => playFrom(0n)}>{t('route.playAll')}</Button>
        )}
        <PlayOn
          moves={
            shot && hop > 0
              ? line.slice(0, placeInLine(line, hop).ply + 1).map((staged) => staged.replay)
              : isChosen && isLegal
                ? [replay]
                : []
          }
        />
      </div>
    </>
  );
}
