import type { Position } from '../board/position';
import type { Direction, Square } from '../board/square';
import { gridOf, cellAt, EMPTY, JUMPED, otherSide, WALL, type Grid } from './grid';
import { chainAlong, type Chain } from './chain';
import { allDirections, captureDirections, flies, mayTake, mayTurn, stepsFrom } from './hops';
import { capturers } from './moves';
import { decidingCriterion, type Haul } from './priority';
import type { Criterion } from '../board/rule-sets';

export type FaultKind =
  | 'off-line'
  | 'turn-back'
  | 'own-piece'
  | 'already-jumped'
  | 'two-in-a-row'
  | 'no-free-square'
  | 'land-behind'
  | 'one-at-a-time'
  | 'backward'
  | 'man-takes-king'
  | 'too-far'
  | 'land-just-behind'
  | 'must-capture'
  | 'must-go-on'
  | 'takes-nothing'
  | 'king-must-rest'
  | 'bad-step';

/** Why a hop is not allowed, and the squares that show it. */
export interface Fault {
  readonly kind: FaultKind;
  readonly squares: readonly Square[];
}

/** The squares after `from` up to and including `to`, if a line of the rules joins them. */
function lineBetween(
  grid: Grid,
  from: Square,
  to: Square,
): { direction: Direction; squares: Square[] } | undefined {
  for (const direction of allDirections(grid.rules)) {
    const squares: Square[] = [];
    for (let square = from + direction; cellAt(grid, square) !== WALL; square += direction) {
      squares.push(square);
      if (square === to) return { direction, squares };
    }
  }
  return undefined;
}

const fault = (kind: FaultKind, ...squares: Square[]): Fault => ({ kind, squares });

function faultOfStep(position: Position, chain: Chain, to: Square): Fault | undefined {
  if (chain.hops.length > 0)
    return fault(chain.options().length > 0 ? 'must-go-on' : 'takes-nothing', to);
  if (capturers(gridOf(position)).length > 0) return fault('must-capture', to);
  if (!stepsFrom(chain.grid, chain.start, chain.king).includes(to)) return fault('bad-step', to);
  return chain.start === chain.grid.resting ? fault('king-must-rest', chain.start) : undefined;
}

/** Why the piece that has followed `path` may not go to `to`; nothing if it may. */
export function faultOfHop(
  position: Position,
  path: readonly Square[],
  to: Square,
): Fault | undefined {
  const chain = chainAlong(position, path);
  const { grid, king, square: from } = chain;
  const { rules } = grid;
  if (chain.options().some((hop) => hop.to === to)) return undefined;

  const line = lineBetween(grid, from, to);
  if (!line) return fault('off-line', to);
  const { direction, squares } = line;
  if (!mayTurn(rules, chain.arrival, direction)) return fault('turn-back', to);

  const gone = chain.hops.map((hop) => hop.over);
  const [victim, second] = squares.filter((square) => cellAt(grid, square) !== EMPTY);
  if (victim === undefined) {
    const again = !flies(rules, king) && squares.length === 2 && gone.includes(squares[0]!);
    return again ? fault('already-jumped', squares[0]!) : faultOfStep(position, chain, to);
  }

  const cell = cellAt(grid, victim);
  const behind = victim + direction;
  if (cell === JUMPED) return fault('already-jumped', victim);
  if (cell & grid.side) return fault('own-piece', victim);
  if (!captureDirections(grid, king).includes(direction)) return fault('backward', victim);
  if (!mayTake(grid, king, cell)) return fault('man-takes-king', victim);
  if (!flies(rules, king) && victim !== from + direction) return fault('too-far', victim);
  if (cellAt(grid, behind) === WALL) return fault('no-free-square', victim);
  if (cellAt(grid, behind) !== EMPTY) {
    const isPair = (cellAt(grid, behind) & otherSide(grid.side)) !== 0;
    return fault(isPair ? 'two-in-a-row' : 'no-free-square', victim, behind);
  }
  if (victim === to) return fault('land-behind', victim);
  if (second !== undefined) return fault('one-at-a-time', second);
  return fault('land-just-behind', to);
}

/** How a finished capture stands against the best: allowed, or the rule that it breaks. */
export type Verdict = 'best' | 'also-allowed' | 'wrong-landing' | Criterion;

export function verdictOn(chain: Chain, best: Haul): Verdict {
  const haul = chain.haul();
  const criterion = decidingCriterion(chain.grid.rules.priority, haul, best);
  if (criterion) return criterion;
  if (chain.couldHaveGoneOn()) return 'wrong-landing';
  return haul.pieces < best.pieces ? 'also-allowed' : 'best';
}

const OBSTACLES: readonly FaultKind[] = [
  'two-in-a-row',
  'no-free-square',
  'turn-back',
  'already-jumped',
  'backward',
  'man-takes-king',
];

/** Why the piece that has followed `path` cannot take the opposing pieces that it faces. */
export function obstaclesAfter(position: Position, path: readonly Square[]): Fault[] {
  const { grid, square: from, king, hops } = chainAlong(position, path);
  return allDirections(grid.rules).flatMap((direction) => {
    let victim = from + direction;
    if (flies(grid.rules, king)) while (cellAt(grid, victim) === EMPTY) victim += direction;
    const isOpposing =
      cellAt(grid, victim) === JUMPED
        ? victim !== hops.at(-1)?.over
        : cellAt(grid, victim) & otherSide(grid.side);
    const found = isOpposing ? faultOfHop(position, path, victim) : undefined;
    return found && OBSTACLES.includes(found.kind) ? [found] : [];
  });
}
