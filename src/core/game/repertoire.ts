import { diagramOf } from '../board/diagram';
import type { Colour } from '../board/piece';
import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import { nodeOf, studyOf, type MoveNode, type Study } from './study';

/** A study as one colour's repertoire: a line to recall for each way that the other side can go. */

export interface RepertoireLine {
  /** The moves from the study's start to the line's first position. They are given. */
  readonly lead: readonly Move[];
  /** The plies, counted from the study's start, at which it was one of several branches. */
  readonly forks: readonly number[];
  /** It begins and ends with a move of the pupil's. Their other moves stand beside its own, as in the study. */
  readonly study: Study;
}

/** A line so far. `steps` has for each move its node, and then the pupil's other moves there. */
interface Walk {
  readonly lead: readonly Move[];
  readonly start: Position;
  readonly steps: readonly (readonly MoveNode[])[];
  readonly forks: readonly number[];
}

const bare = ({ move, marks }: MoveNode): MoveNode => ({ ...nodeOf(move), marks });

/** `isMistake` says which of the pupil's moves the study warns against. Those are never asked for. */
export function repertoireOf(
  { position, moves }: Study,
  side: Colour,
  isMistake: (node: MoveNode) => boolean,
): RepertoireLine[] {
  const lines: RepertoireLine[] = [];
  const ownMoves = (nodes: readonly MoveNode[]): MoveNode[] =>
    nodes.filter((node) => !isMistake(node));

  function finish({ lead, start, steps, forks }: Walk): void {
    const nodes = steps.reduceRight<MoveNode[]>(
      (children, [node, ...others]) => [{ ...node!, children }, ...others],
      [],
    );
    const study: Study = { ...studyOf(diagramOf(start)), goal: { kind: 'recall' }, moves: nodes };
    if (steps.length > 0) lines.push({ lead, forks, study });
  }

  /** The moves so far are given, and a new line starts after one more. */
  const given = ({ lead, start, steps, forks }: Walk, move: Move): Walk => {
    const played = [...steps.map(([node]) => node!.move), move];
    return { lead: [...lead, ...played], start: played.reduce(play, start), steps: [], forks };
  };
  const plyOf = ({ lead, steps }: Walk): number => lead.length + steps.length;

  // The last to be added is taken first, so the main line comes first. A loop, since lines can be long.
  const open: [Walk, readonly MoveNode[]][] = [];
  function branch(walk: Walk, nodes: readonly MoveNode[]): void {
    const replies = nodes.filter(({ children }) => ownMoves(children).length > 0);
    if (replies.length === 0) finish(walk);
    for (const reply of replies.toReversed()) {
      const own = {
        ...walk,
        forks: replies.length > 1 ? [...walk.forks, plyOf(walk)] : walk.forks,
      };
      const steps = [...own.steps, [bare(reply)]];
      open.push([
        walk.steps.length > 0 ? { ...own, steps } : given(own, reply.move),
        reply.children,
      ]);
    }
  }

  const first: Walk = { lead: [], start: position, steps: [], forks: [] };
  if (position.turn !== side) branch(first, moves);
  else if (ownMoves(moves).length > 0) open.push([first, moves]);
  for (let next = open.pop(); next; next = open.pop()) {
    const [walk, nodes] = next;
    const [main, ...others] = ownMoves(nodes);
    // Nobody could tell which of two good moves is wanted, so the second is given, and asked from there on.
    for (const other of others.toReversed())
      branch(given({ ...walk, forks: [...walk.forks, plyOf(walk)] }, other.move), other.children);
    const step = [main!, ...nodes.filter((node) => node !== main)].map(bare);
    branch({ ...walk, steps: [...walk.steps, step] }, main!.children);
  }
  return lines;
}
