import type { Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import type { Branching, MoveNode, Study } from '../game/study';
import { Walker } from '../game/walker';
import { makeRoute, squareWriter, type SquareWriter } from '../notation/squares';
import type { Grid } from '../rules/grid';
import { sameOutcome, type Move } from '../rules/moves';
import { plainestPath } from '../rules/runs';
import { fewLegalMoves } from '../solver/plain-moves';
import { visibleText } from './comments';

/** A move as the standard has it: by its ends, unless another move with those ends takes other pieces. */
export function makeMove(grid: Grid, rules: RulesId, move: Move, write: SquareWriter): string {
  const [from, to] = [move.path[0]!, move.path.at(-1)!];
  if (move.taken.length === 0) return `${write(from)}-${write(to)}`;
  const isAmbiguous =
    fewLegalMoves(grid)?.some(
      (other) => other.path[0] === from && other.path.at(-1) === to && !sameOutcome(other, move),
    ) ?? true;
  const squares = isAmbiguous ? plainestPath(grid.rules, move) : [from, to];
  const { captureMark } = RULE_SETS[rules];
  // The grammar lets a dash join two squares only, and `1-1` would be a result.
  const isUnfit = captureMark === '-' && (squares.length > 2 || from === to);
  return squares.map(write).join(isUnfit ? 'x' : captureMark);
}

/** `3.` before a move of the side that starts, and `3...` before the answer. `ply` counts from 0. */
export function moveNumber(
  { rules, turn }: Position,
  ply: number,
): { number: number; text: string; isAnswer: boolean } {
  const half = ply + Number(turn !== RULE_SETS[rules].starts);
  const [number, isAnswer] = [Math.floor(half / 2) + 1, half % 2 === 1];
  return { number, text: `${number}${isAnswer ? '...' : '.'}`, isAnswer };
}

/** A move in the order in which a game's record is read. */
export interface Recorded {
  readonly node: MoveNode;
  /** The move before it, and which of that one's children it is. */
  readonly parent: Recorded | undefined;
  readonly index: number;
  readonly text: string;
  /** Empty for an answer that follows its move directly. */
  readonly number: string;
  /** How many variations it stands in, and how many of them end with it. */
  readonly depth: number;
  closes: number;
}

/** `exact` names every landing that was chosen, which the standard does not allow. */
export type Style = 'standard' | 'exact';

export function recordOf(
  { position, moves }: Study,
  style: Style,
  write = squareWriter(position),
): Recorded[] {
  const walker = moves.length > 0 && style === 'standard' ? new Walker(position) : undefined;
  const record: Recorded[] = [];

  function addLine(
    first: readonly MoveNode[],
    firstPly: number,
    depth: number,
    above: Recorded | undefined,
    firstIndex: number,
  ): void {
    const undoing: (() => void)[] = [];
    let [parent, index, isResumed] = [above, firstIndex, true];
    for (let [siblings, ply] = [first, firstPly]; siblings[0]; ply++) {
      const [node, ...variations] = siblings;
      const { text: number, isAnswer } = moveNumber(position, ply);
      const text = walker
        ? makeMove(walker.grid, position.rules, node.move, write)
        : makeRoute(node.move, write);
      const recorded: Recorded = {
        node,
        parent,
        index,
        text,
        depth,
        closes: 0,
        number: isResumed || !isAnswer || node.lead ? number : '',
      };
      record.push(recorded);
      for (const [i, variation] of variations.entries()) {
        addLine([variation], ply, depth + 1, parent, i + 1);
        record.at(-1)!.closes++;
      }
      if (walker) undoing.push(walker.play(node.move));
      [parent, index, siblings] = [recorded, 0, node.children];
      isResumed = variations.length > 0 || visibleText(node.comment) !== '';
    }
    for (const undo of undoing.reverse()) undo();
  }

  addLine(moves, 0, 0, undefined, 0);
  return record;
}

export function branchingTo(recorded: Recorded): Branching {
  const branching: number[] = [];
  for (let own: Recorded | undefined = recorded; own; own = own.parent) branching.push(own.index);
  return branching.reverse();
}
