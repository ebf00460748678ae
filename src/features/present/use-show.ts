import { useMemo, useState } from 'react';
import type { Square } from '../../core/board/square';
import { isPossible } from '../../core/game/referee';
import { replaysOf, type Staged } from '../../core/game/staged';
import { mainLine, type MoveNode, type Study } from '../../core/game/study';
import { makePaths, parsePaths } from '../../core/notation/squares';
import type { Entry } from '../../core/sets/entry';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { useDiagram } from '../../draughts/use-view';
import type { Brief } from '../../workers/exercise-jobs';
import { useJob } from '../../workers/use-job';
import type { PresentPage } from './page';
import { finishedFrom, slidesOf, type Slide } from './slides';

const MOST_ROUTES = 200;
const MOST_KEPT = 5;

const keyOf = ({ rules, size, fen, moves, goal }: Entry): string => {
  // Drawing on a move changes the text, but not the exercise.
  const played = moves?.replace(/\{[^}]*\}|\d+\.+|\s/g, '');
  return JSON.stringify([rules, size, fen, played, goal]);
};

/** The brief of the first entry. The others are solved ahead, so that no press of the clicker waits. */
function useBrief(near: readonly Entry[]): Brief | undefined {
  const [known, setKnown] = useState<ReadonlyMap<string, Brief>>(new Map());

  const wanted = near.find((entry) => !known.has(keyOf(entry)));
  const found = useJob('brief', wanted && [wanted, MOST_ROUTES]).result;
  if (found && wanted) setKnown(new Map([...[...known].slice(-MOST_KEPT), [keyOf(wanted), found]]));
  return known.get(keyOf(near[0]!));
}

/** One position as it is presented. */
export interface Show {
  readonly study: Study;
  readonly brief: Brief | undefined;
  /** The author's moves where there are any, or else the answer. */
  readonly line: readonly Staged[];
  /** The author's nodes for that line, if it is theirs. */
  readonly nodes: readonly MoveNode[];
  /** The answer is the longest capture, so there are routes to turn through and forks to vote at. */
  readonly isCapture: boolean;
  readonly slides: readonly Slide[];
}

export function useShow(
  entry: Entry,
  neighbours: readonly Entry[],
  { route, voted, stopsAtForks }: PresentPage,
): Show {
  const { position } = useDiagram(entry);
  const { study } = useMemo(() => parseStudyEntry(entry), [entry]);
  const brief = useBrief([entry, ...neighbours]);
  const nodes = useMemo(() => mainLine(study.moves), [study]);
  const isCapture = brief?.ask.kind === 'most' && nodes.length <= 1;
  const isVoted = isCapture && isPossible(position, voted);
  const through = useJob('bestThrough', isVoted ? [position, voted] : undefined).result;

  function paths(): readonly (readonly Square[])[] {
    if (!brief) return [];
    if (!isCapture)
      return (nodes.length > 0 ? nodes.map(({ move }) => move) : brief.plan.line).map(
        ({ path }) => path,
      );
    if (isVoted) return [through?.path ?? finishedFrom(position, voted)];
    const { rows } = brief.solved;
    return [((route === 0 && nodes[0]) || rows[route] || rows[0])!.move.path];
  }
  const text = makePaths(paths());
  const line = useMemo(() => replaysOf(position, parsePaths(text)), [position, text]);
  const slides = useMemo(
    () => slidesOf(position, line, stopsAtForks && isCapture),
    [position, line, stopsAtForks, isCapture],
  );
  return {
    study: { ...study, position },
    brief,
    line,
    nodes: isCapture ? [] : nodes,
    isCapture,
    slides,
  };
}
