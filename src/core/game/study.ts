import type { Diagram, Shape } from '../board/diagram';
import type { Position } from '../board/position';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Goal } from './goal';

/** A move with what was said of it. The first of its `children` goes on with the line. */
export interface MoveNode {
  readonly move: Move;
  /** A comment that stands before the move. */
  readonly lead: string;
  /** As in PDN, with any `[%…]` commands of other programs. */
  readonly comment: string;
  /** As in PDN: `!`, `?!`, `$14`. */
  readonly marks: readonly string[];
  readonly shapes: readonly Shape[];
  readonly children: readonly MoveNode[];
}

export type Tag = readonly [name: string, value: string];

/** The document behind every draughts screen: a diagram, and the moves played from it. */
export interface Study extends Diagram {
  /** What is said before the first move. */
  readonly comment: string;
  /** The first moves: the main line's, then those of its variations. */
  readonly moves: readonly MoveNode[];
  /** The PDN tags that it came with, in their order. */
  readonly tags: readonly Tag[];
  /** Where none is stated, the position and the moves decide. */
  readonly goal?: Goal | undefined;
}

/** A place in a study: which child is taken at each move, 0 being the main one. */
export type Branching = readonly number[];

export const MOST_MOVES = 20_000;
export const DEEPEST_VARIATION = 100;
export const LONGEST_TITLE = 200;
export const LONGEST_NOTE = 20_000;

export const studyOf = ({ position, title, note, shapes }: Diagram): Study => ({
  position,
  title,
  note,
  shapes,
  comment: '',
  moves: [],
  tags: [],
});

export const nodeOf = (move: Move, children: readonly MoveNode[] = []): MoveNode => ({
  move,
  lead: '',
  comment: '',
  marks: [],
  shapes: [],
  children,
});

/** Moves played one after another, as a study's first moves. */
export const lineOf = (moves: readonly Move[]): MoveNode[] =>
  moves.reduceRight<MoveNode[]>((children, move) => [nodeOf(move, children)], []);

/** The first of these moves, and the first that follows each. */
export function mainLine(moves: readonly MoveNode[]): MoveNode[] {
  const line: MoveNode[] = [];
  for (let [node] = moves; node; [node] = node.children) line.push(node);
  return line;
}

export const mainMoves = (nodes: readonly MoveNode[]): Move[] =>
  mainLine(nodes).map(({ move }) => move);

/** As many nodes as exist along a branching. */
export function nodesAlong({ moves }: Study, branching: Branching): MoveNode[] {
  const nodes: MoveNode[] = [];
  for (const index of branching) {
    const node = (nodes.at(-1)?.children ?? moves)[index];
    if (!node) break;
    nodes.push(node);
  }
  return nodes;
}

export const childrenAt = (study: Study, branching: Branching): readonly MoveNode[] =>
  nodesAlong(study, branching).at(-1)?.children ?? study.moves;

/** An edit makes new nodes all the way up to the start, but their moves stay the same objects. */
const played = new WeakMap<Move, { readonly before: Position; readonly after: Position }>();

function positionAfter(before: Position, { move }: MoveNode): Position {
  if (played.get(move)?.before !== before) played.set(move, { before, after: play(before, move) });
  return played.get(move)!.after;
}

/** The first position, and the one after each move. */
export function historyOf(start: Position, nodes: readonly MoveNode[]): Position[] {
  const history = [start];
  for (const node of nodes) history.push(positionAfter(history.at(-1)!, node));
  return history;
}

/** The number of moves, variations included, and how deep the variations nest. */
export function measure({ moves }: Study): { count: number; depth: number } {
  const waiting = moves.map((node, i) => ({ node, depth: Math.sign(i) }));
  let depth = 0;
  for (const item of waiting) {
    depth = Math.max(depth, item.depth);
    item.node.children.forEach((node, i) =>
      waiting.push({ node, depth: item.depth + Math.sign(i) }),
    );
  }
  return { count: waiting.length, depth };
}

/** The marks that call a move good. */
export const PRAISE = ['!', '!!', '$1', '$3'];
