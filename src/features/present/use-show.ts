import { useMemo, useState } from 'react';
import { startsWith } from '../../core/game/line';
import type { Square } from '../../core/board/square';
import { isPossible } from '../../core/game/referee';
import { hopsIn, replaysOf } from '../../core/game/staged';
import { mainLine, type MoveNode, type Study } from '../../core/game/study';
import { isDoubted } from '../../core/judge/author';
import { noExercise, wholeLine, type Plan } from '../../core/judge/plan';
import { makePaths, parsePaths } from '../../core/notation/squares';
import type { Move } from '../../core/rules/moves';
import type { Entry } from '../../core/sets/entry';
import { exerciseOf } from '../../core/sets/exercise';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { partOf, type Part } from '../../draughts/story/beats';
import { displayOf } from '../../draughts/view/goal-display';
import { useDiagram } from '../../draughts/view/use-view';
import type { Prepared } from '../../workers/exercise-jobs';
import { useJob } from '../../workers/use-job';
import type { PresentPage } from './page';
import { finishedFrom, isBlocked, slidesOf, type Slide } from './slides';

const MOST_ROUTES = 200;
const MOST_KEPT = 5;

/** Drawing on a move changes the text, but not the exercise. */
const keyOf = (entry: Entry): string => JSON.stringify(exerciseOf(entry));

/** The answer to the first entry. The others are solved ahead, so that no press of the clicker waits. */
function usePrepared(near: readonly Entry[]): Prepared | undefined {
  const [known, setKnown] = useState<ReadonlyMap<string, Prepared>>(new Map());

  const wanted = near.find((entry) => !known.has(keyOf(entry)));
  const found = useJob('prepare', wanted && [wanted, MOST_ROUTES]).result;
  if (found && wanted) setKnown(new Map([...[...known].slice(-MOST_KEPT), [keyOf(wanted), found]]));
  return known.get(keyOf(near[0]!));
}

const NO_NODES: readonly MoveNode[] = [];

/** Whether recorded moves part from the solution before its end, where it has only one way. */
function leavesSolution(moves: readonly Move[], { goal, opening, line }: Plan): boolean {
  const solution = [...opening, ...line];
  return !displayOf(goal).isOneMove && !startsWith(moves, solution) && !startsWith(solution, moves);
}

/** One position as it is presented. */
export interface Show {
  readonly study: Study;
  readonly prepared: Prepared | undefined;
  /** The author's moves where there are any, and the answer where they stop short of it. */
  readonly answer: Part;
  /** The first moves that the author marks as mistakes. They are played before the answer. */
  readonly mistakes: readonly Part[];
  /** The answer is the longest capture, so there are routes to turn through and forks to vote at. */
  readonly isCapture: boolean;
  readonly slides: readonly Slide[];
  /** Which longest capture is shown, and how many there are to turn through. */
  readonly route: number;
  readonly routeCount: number;
  /** A vote has led along another capture, so the class has yet to see this route. */
  readonly isOffRoute: boolean;
}

export function useShow(
  entry: Entry,
  neighbours: readonly Entry[],
  { route: wanted, voted, stopsAtForks }: PresentPage,
): Show {
  const { position } = useDiagram(entry);
  const study = useMemo(() => ({ ...parseStudyEntry(entry).study, position }), [entry, position]);
  const found = usePrepared([entry, ...neighbours]);
  const variation = Math.max(
    0,
    study.moves.findIndex((node) => !isDoubted(node)),
  );
  const recorded = useMemo(() => mainLine(study.moves.slice(variation)), [study, variation]);
  const moves = recorded.map(({ move }) => move);
  const isAstray = !!found && leavesSolution(moves, found.plan);
  // Ignore an inferred goal if the author's moves do not reach it, or the slide is about a blocked piece.
  const isAside =
    !entry.goal &&
    (isAstray ||
      (!entry.moves &&
        !entry.tags &&
        isBlocked(position) &&
        (!found?.plan.claim || found.plan.opening.length > 0)));
  const prepared = found && isAside ? { ...found, plan: noExercise(position) } : found;
  const nodes = isAstray && !isAside ? NO_NODES : recorded;
  const goal = prepared?.plan.goal;
  const isCapture =
    nodes.length <= 1 &&
    (goal ? !!displayOf(goal).showsRoutes : !!prepared?.solved.summary.best && !nodes[0]);
  const isVoted = isCapture && isPossible(position, voted);
  const through = useJob('bestThrough', isVoted ? [position, voted] : undefined).result;
  const { rows = [], summary } = prepared?.solved ?? {};
  const routeCount = !isCapture ? 0 : summary?.counted ? Number(summary.routeCount) : 1;
  const route = wanted < routeCount ? wanted : 0;
  const isUnlisted = route > 0 && route >= rows.length;
  const fetched = useJob('page', isUnlisted ? [position, BigInt(route), 1] : undefined).result;
  const isReady = !isUnlisted || !!fetched;

  function paths(): readonly (readonly Square[])[] {
    if (!prepared || !isReady) return [];
    const solution = wholeLine(prepared.plan);
    const isShort = nodes.length === 0 || startsWith(solution, moves);
    if (!isCapture) return (isShort ? solution : moves).map(({ path }) => path);
    if (isVoted) return [through?.path ?? finishedFrom(position, voted)];
    return [((route === 0 && nodes[0]) || rows[route] || fetched![0])!.move.path];
  }
  const text = makePaths(paths());
  const line = useMemo(() => replaysOf(position, parsePaths(text)), [position, text]);
  const mistakes = useMemo(
    () =>
      study.moves.flatMap((node, i) =>
        i !== variation && isDoubted(node) ? [partOf(study, i)] : [],
      ),
    [study, variation],
  );
  // A drawing changes the study, and must not start the slides again.
  const lengths = mistakes.map((part) => hopsIn(part.line)).join(' ');
  const slides = useMemo(
    () =>
      slidesOf(
        position,
        lengths.split(' ').filter(Boolean).map(Number),
        line,
        stopsAtForks && isCapture,
      ),
    [position, line, stopsAtForks, isCapture, lengths],
  );
  const answer = { line, nodes: isCapture ? [] : nodes, variation };
  const listed = (rows[route] ?? fetched?.[0])?.move.path;
  const isOffRoute = isVoted && !!listed && text !== makePaths([listed]);
  const shown = { study, answer, mistakes, slides, route, routeCount, isOffRoute };
  return { ...shown, prepared: isReady ? prepared : undefined, isCapture: isReady && isCapture };
}
