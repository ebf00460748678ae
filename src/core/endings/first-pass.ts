import { FREE } from '../lookahead/move-tables';
import type { Cell } from '../lookahead/numbering';
import type { Rank } from './army';
import { Captures } from './captures';
import { codeOf, meritOf, NO_MERIT, type Codes, type Merit } from './code';
import type { Geometry } from './geometry';
import type { Placements } from './placements';
import type { Retrograde } from './retrograde';
import type { Tablebase } from './tablebase';

// What an opponent on a spot means to the mover. Its other bits are the advances that it prevents.
const OCCUPIED = 1;
const FIRST_ADVANCE = 2;

/**
 * Looks once at every position of a table, and weighs the moves that lead out of it: captures, and
 * the advances of men. What the mover's placement alone decides is worked out once for all the
 * opponent's, so that a quiet position costs a few look-ups for each opposing piece.
 */
export class FirstPass {
  private readonly geometry: Geometry;
  private readonly captures: Captures;
  // By the opponent's spot.
  private readonly marks: Int32Array;
  /** The shifts that a piece there prevents. */
  private readonly shadows: Int32Array;
  /** A bit for each ray of shifts through it. */
  private readonly rays: Int32Array;
  // For each advance, the table that it leads to, and where the opponent's ranks start there.
  private readonly advanceCodes: Codes[] = [];
  private readonly advanceStarts: number[] = [];
  private advances = 0;

  constructor(private readonly tablebase: Tablebase) {
    this.geometry = tablebase.armies.geometry;
    this.captures = new Captures(tablebase);
    this.marks = new Int32Array(this.geometry.spotCount);
    this.shadows = this.marks.slice();
    this.rays = this.marks.slice();
  }

  /** Enters one placement against every opposing one. The mover's half starts at `start`. */
  enter(into: Retrograde, start: number, mover: Placements, rank: Rank, waiting: Placements): void {
    const { geometry, captures, marks, shadows, rays } = this;
    const { places, pieces } = waiting;
    const { attacks } = captures;
    const stride = mover.army.size;
    const shifts = mover.starts[rank + 1]! - mover.starts[rank]!;
    captures.setUp(mover, rank);
    this.survey(mover, rank, waiting);

    for (let against = 0; against < waiting.army.size; against++) {
      if (!waiting.isPossible(against)) continue;
      let marked = 0;
      let attacked = 0;
      let free = shifts;
      let crossed = 0;
      let crossedTwice = 0;
      for (let at = against * pieces, end = at + pieces; at < end; at++) {
        const spot = geometry.spotAt(places[at]!);
        marked |= marks[spot]!;
        attacked |= attacks[spot]!;
        free -= shadows[spot]!;
        crossedTwice |= crossed & rays[spot]!;
        crossed |= rays[spot]!;
      }
      if (marked & OCCUPIED) continue;
      const index = start + against * stride + rank;
      const capture = attacked ? captures.best(mover, rank, waiting, against, attacked) : NO_MERIT;
      if (capture !== NO_MERIT) {
        into.enter(index, codeOf(capture), 0);
        continue;
      }
      if (crossedTwice) free = this.countShifts(mover, rank, waiting, against);
      into.enter(index, codeOf(this.bestAdvance(marked, against)), free);
    }
  }

  private bestAdvance(marked: number, against: Rank): Merit {
    let best = NO_MERIT;
    for (let i = 0; i < this.advances; i++) {
      if (marked & (FIRST_ADVANCE << i)) continue;
      best = Math.max(best, meritOf(this.advanceCodes[i]![this.advanceStarts[i]! + against]!));
    }
    return best;
  }

  /** The slow way, for two opponents on one ray, whose shadows overlap. */
  private countShifts(mover: Placements, rank: Rank, waiting: Placements, against: Rank): number {
    const { starts, landings, shadows } = mover;
    const { places, pieces } = waiting;
    let count = 0;
    for (let shift = starts[rank]!; shift < starts[rank + 1]!;) {
      let isFree = true;
      for (let at = against * pieces, end = at + pieces; at < end; at++)
        if (this.geometry.spotAt(places[at]!) === landings[shift]) isFree = false;
      if (isFree) count++;
      shift += isFree ? 1 : shadows[shift]!;
    }
    return count;
  }

  private survey(mover: Placements, rank: Rank, waiting: Placements): void {
    const { geometry, marks, shadows, rays } = this;
    for (let spot = 0; spot < marks.length; spot++) marks[spot] = shadows[spot] = rays[spot] = 0;
    for (let shift = mover.starts[rank]!, ray = 0; shift < mover.starts[rank + 1]!; shift++) {
      const spot = mover.landings[shift]!;
      shadows[spot]! += mover.shadows[shift]!;
      rays[spot]! |= 1 << ray;
      if (mover.shadows[shift] === 1) ray++;
    }
    this.advances = 0;
    for (let piece = 0; piece < mover.pieces; piece++) {
      const place = mover.places[rank * mover.pieces + piece]!;
      const from = geometry.cellAt(place);
      marks[geometry.opposingSpot(from)]! |= OCCUPIED;
      if (!geometry.kingsAt(place)) this.listAdvances(mover, rank, piece, from, waiting);
    }
  }

  private listAdvances(
    mover: Placements,
    rank: Rank,
    piece: number,
    from: Cell,
    { army: opponent }: Placements,
  ): void {
    const { geometry, tablebase } = this;
    const { steps, crownedAtEnd } = geometry.tables.gaits[0]!;
    for (const step of steps) {
      const to = from + step;
      if (this.captures.board.cells[to] !== FREE) continue;
      const army = mover.moved(rank, piece, geometry.placeOn(to, crownedAtEnd[to]!));
      if (army === mover.army) continue;
      this.advanceCodes[this.advances] = tablebase.half(opponent, army)!;
      this.advanceStarts[this.advances] = tablebase.armies.rank * opponent.size;
      this.marks[geometry.opposingSpot(to)]! |= FIRST_ADVANCE << this.advances++;
    }
  }
}
