import { opponentOf, pieceOf, type Piece } from '../board/piece';
import { withPiece, type Position } from '../board/position';
import { distance, rowOf, type Square } from '../board/square';
import { gridOf, cellAt, EMPTY, otherSide } from '../rules/grid';
import { chainAlong } from '../rules/chain';
import { allDirections, flies, hopsFrom } from '../rules/hops';
import { playingSquares } from '../rules/layout';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { pick, seededRandom, type Random } from '../tasks/random';
import type { Task } from '../tasks/task';
import { reportingAs } from '../tasks/task';
import { searchFully, type Search } from '../solver/search';

export interface PuzzleKind {
  readonly captures: number;
  /** Only one route takes that many. */
  readonly unique: boolean;
  /** The shortest first hop, which the eye goes to, leads to no best route. */
  readonly trap: boolean;
}

export interface PuzzleRequest extends PuzzleKind {
  readonly rules: RulesId;
  readonly size: number;
  readonly count: number;
  readonly seed: string;
}

export const MAX_CAPTURES = 16;
export const USUAL_PUZZLES = 12;
export const MAX_PUZZLES = 48;

export const PRESETS = {
  easy: { captures: 2, unique: false, trap: false },
  medium: { captures: 4, unique: true, trap: false },
  // Six with a trap and one answer was never found for short kings on 8×8.
  hard: { captures: 5, unique: true, trap: true },
} as const satisfies Record<string, PuzzleKind>;

export interface Puzzles {
  readonly positions: readonly Position[];
  /** Why there are fewer than asked: the first two are certain, `not-found` is not. */
  readonly shortfall: 'no-room' | 'no-trap' | 'not-found' | undefined;
}

/** Effort is counted, not timed, so that a seed gives the same puzzles on any device. */
const WALKS_PER_PUZZLE = 300;
const CHANGES_PER_WALK = 24;
const MOST_DECOYS = 3;

class Composer {
  private readonly squares: readonly Square[];
  private readonly empty: Position;
  private readonly man: Piece;

  constructor(
    private readonly request: PuzzleRequest,
    private readonly random: Random,
  ) {
    const { rules, size } = request;
    this.squares = playingSquares(rules, size);
    this.empty = { rules, size, turn: 'white', pieces: new Map() };
    this.man = pieceOf(opponentOf(this.empty.turn), false);
  }

  /** How many squares have room on both sides for a hop. */
  room(): number {
    const grid = gridOf(this.empty);
    const isInner = (square: Square): boolean =>
      allDirections(grid.rules).some(
        (step) => cellAt(grid, square + step) === EMPTY && cellAt(grid, square - step) === EMPTY,
      );
    return this.squares.filter(isInner).length;
  }

  /** Lays out a route, then changes one man at a time for as long as that does no harm. */
  *compose(): Task<Position | undefined> {
    const { position: laid, start } = this.layRoute();
    if (laid.pieces.size < this.request.captures) return undefined;
    let position = laid;
    for (let i = 0; i < 2; i++) position = this.changed(position, start, false);
    let flaws = this.flaws(position, start);
    for (let change = 0; change < CHANGES_PER_WALK && flaws > 0; change++) {
      const candidate = this.changed(position, start, true);
      const candidateFlaws = this.flaws(candidate, start);
      if (candidateFlaws <= flaws) [position, flaws] = [candidate, candidateFlaws];
      yield;
    }
    return flaws === 0 ? position : undefined;
  }

  private layRoute(): { position: Position; start: Square } {
    const start = pick(this.random, this.squares);
    let position = withPiece(this.empty, start, 'white-king');
    const path = [start];
    while (path.length <= this.request.captures) {
      const options = this.nextVictims(position, path);
      if (options.length === 0) break;
      const { over, to } = pick(this.random, options);
      position = withPiece(position, over, this.man);
      path.push(to);
    }
    return { position, start };
  }

  /** The hops that one more man would open, without his standing in the way of the route so far. */
  private nextVictims(position: Position, path: readonly Square[]): { over: Square; to: Square }[] {
    const { grid, square, arrival, hops, start } = chainAlong(position, path);
    const crossed = new Set([start]);
    hops.forEach(({ to, direction }, i) => {
      for (let at = to; at !== path[i]; at -= direction) crossed.add(at);
    });
    const options: { over: Square; to: Square }[] = [];
    for (const direction of allDirections(grid.rules)) {
      for (let over = square + direction; cellAt(grid, over) === EMPTY; over += direction) {
        if (!crossed.has(over) && this.mayHoldMan(over)) {
          grid.cells[over] = otherSide(grid.side);
          options.push(...hopsFrom(grid, square, true, arrival).filter((hop) => hop.over === over));
          grid.cells[over] = EMPTY;
        }
        if (!flies(grid.rules, true)) break;
      }
    }
    return options;
  }

  /** On his far row he would have been crowned. */
  private mayHoldMan(square: Square): boolean {
    return rowOf(square) > 1;
  }

  private changed(position: Position, start: Square, mayRemove: boolean): Position {
    const men = [...position.pieces.keys()].filter((square) => square !== start);
    const isFull = men.length >= this.request.captures + MOST_DECOYS;
    const thinned =
      mayRemove && (isFull || this.random() < 0.3)
        ? withPiece(position, pick(this.random, men), undefined)
        : position;
    const square = pick(this.random, this.squares);
    return square !== start && this.mayHoldMan(square)
      ? withPiece(thinned, square, this.man)
      : thinned;
  }

  private flaws(position: Position, start: Square): number {
    const { captures, unique, trap } = this.request;
    const search = searchFully(position);
    const summary = search.summary();
    if (!search.graph || summary.captures !== captures)
      return 10 + Math.abs(summary.captures - captures);
    const shortest = Math.min(
      ...chainAlong(position, [start])
        .options()
        .map(({ to }) => distance(start, to)),
    );
    const isObvious = search.graph
      .continuations([start])
      .some((to) => distance(start, to) === shortest);
    const isShortKing = RULE_SETS[position.rules].kings === 'short';
    const misleads = isShortKing ? this.hasFailingHop(search, start) : !isObvious;
    return Number(unique && summary.routeCount > 1n) + Number(trap && !misleads);
  }

  /** A short king's hops are all equally long, so any first hop that fails is a trap. */
  private hasFailingHop({ position, graph }: Search, start: Square): boolean {
    return (
      chainAlong(position, [start]).options().length > (graph?.continuations([start]).length ?? 0)
    );
  }
}

/** Reports how many puzzles are made. */
export function* generatePuzzles(request: PuzzleRequest): Task<Puzzles, number> {
  const composer = new Composer(request, seededRandom(request.seed));
  if (request.captures > composer.room()) return { positions: [], shortfall: 'no-room' };
  // With one capture, every first hop is a best route.
  if (request.trap && request.captures < 2) return { positions: [], shortfall: 'no-trap' };
  const found = new Map<string, Position>();
  for (let walksLeft = WALKS_PER_PUZZLE; found.size < request.count && walksLeft > 0; walksLeft--) {
    const composed = yield* reportingAs(found.size, composer.compose());
    // Two puzzles with one answer would be the same puzzle to a pupil.
    const answer = composed && searchFully(composed).summary().best?.path.join();
    if (composed && answer && !found.has(answer)) {
      found.set(answer, composed);
      walksLeft = WALKS_PER_PUZZLE;
    }
  }
  return {
    positions: [...found.values()],
    shortfall: found.size < request.count ? 'not-found' : undefined,
  };
}
