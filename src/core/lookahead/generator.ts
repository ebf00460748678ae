import { restingKing, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { comparePaths } from '../board/square';
import type { Move } from '../rules/moves';
import { FREE_SET, lowestCell, SETS_PER_WORD, withoutLowest, type FastBoard } from './fast-board';
import { MoveList, pack } from './move-list';
import { BLACK_SIDE, FREE, kindIn, type Kind } from './move-tables';
import { WORD_BITS, type Cell } from './numbering';
import { codeAfter, codeAtStart, MOST_HOPS, Ranking, type HaulCode } from './ranking';

/** Past either of these, the solver is the better tool. */
const MOST_LANDINGS = 3000;
const MOST_ROUTES = 200;

/** A unit of effort is about one look at a piece, and this many take about a millisecond. */
const EFFORT_PER_PAUSE = 100_000;
const EFFORT_PER_POSITION = 10;

/** A word of a set as it looks from `step` cells away, given the words on either side. */
const shifted = (below: number, bits: number, above: number, step: number): number =>
  step > 0
    ? (bits >>> step) | (above << (WORD_BITS - step))
    : (bits << -step) | (below >>> (WORD_BITS + step));

/** Lists the moves of a `FastBoard`. Its lists know nothing of a king that must rest. */
export class MoveGenerator {
  private effort = 0;
  private readonly ranking: Ranking;
  // The capture in progress.
  private list = new MoveList();
  private readonly route = new Int32Array(MOST_HOPS);
  private start: Cell = 0;
  private mover: Kind = 0;
  private bestCode: HaulCode = 0;
  private landingsLeft = 0;

  constructor(private readonly board: FastBoard) {
    this.ranking = new Ranking(RULE_SETS[board.tables.rules].priority);
  }

  /** True once in a while. It goes by the work done, so pauses fall alike on every machine. */
  isPauseDue(): boolean {
    if (this.effort < EFFORT_PER_PAUSE) return false;
    this.effort = 0;
    return true;
  }

  /** Lists every legal route, unless they are too many. It says whether it did. */
  listMoves(list: MoveList): boolean {
    if (!this.listCaptures(list)) return false;
    if (!list.captures) this.listSteps(list);
    return true;
  }

  /** The same unpacked and in the order of routes, for the position that the board holds. */
  legalMovesIn(position: Position, list = new MoveList()): Move[] | undefined {
    if (!this.listMoves(list)) return undefined;
    const resting = list.captures ? undefined : restingKing(position);
    return Array.from({ length: list.count }, (_, i) => this.board.moveAt(list, i))
      .filter(({ path }) => path[0] !== resting)
      .sort((a, b) => comparePaths(a.path, b.path));
  }

  /** As `listMoves`, but it leaves the list empty where there is nothing to take. */
  listCaptures(list: MoveList): boolean {
    const { board } = this;
    const { side, counts } = board;
    list.clear();
    this.list = list;
    this.landingsLeft = MOST_LANDINGS;
    if (counts[side]! > 0) this.findCapturers(side);
    if (counts[side + 1]! > 0) this.findCapturers(side + 1);
    const scans = counts[side + 1]! + MOST_LANDINGS - this.landingsLeft;
    this.effort += EFFORT_PER_POSITION + counts[side]! + scans * board.tables.size;
    return this.landingsLeft > 0;
  }

  /** Adds the quiet moves to an empty list. */
  listSteps(list: MoveList): void {
    const { side, counts } = this.board;
    if (counts[side]! > 0) this.addSteps(list, side);
    if (counts[side + 1]! > 0) this.addSteps(list, side + 1);
    this.effort += list.count;
  }

  canStep(): boolean {
    const { cells, sets, side, tables } = this.board;
    const { firstWord, endWord } = tables.numbering;
    for (let kind = side; kind <= side + 1; kind++) {
      const { steps } = tables.gaits[kind]!;
      for (let word = firstWord; word < endWord; word++) {
        for (
          let bits = sets[word * SETS_PER_WORD + kind]!;
          bits !== 0;
          bits = withoutLowest(bits)
        ) {
          const from = lowestCell(word, bits);
          for (let way = 0; way < steps.length; way++)
            if (cells[from + steps[way]!] === FREE) return true;
        }
      }
    }
    return false;
  }

  private addSteps(list: MoveList, kind: Kind): void {
    const { cells, sets, counts, tables } = this.board;
    const { steps, flies, isNear, crownedAtEnd } = tables.gaits[kind]!;
    const { firstWord, endWord } = tables.numbering;
    // In each direction, a square is reached by one piece at most.
    list.reserve(steps.length * (flies ? tables.numbering.squares.length : counts[kind]!));
    const { moves } = list;
    let { count } = list;
    for (let word = firstWord; word < endWord; word++) {
      const at = word * SETS_PER_WORD;
      const own = sets[at + kind]!;
      if (own === 0) continue;
      const freeBelow = sets[at - SETS_PER_WORD + FREE_SET]!;
      const free = sets[at + FREE_SET]!;
      const freeAbove = sets[at + SETS_PER_WORD + FREE_SET]!;
      for (let way = 0; way < steps.length; way++) {
        const step = steps[way]!;
        let bits = isNear ? own & shifted(freeBelow, free, freeAbove, step) : own;
        for (; bits !== 0; bits = withoutLowest(bits)) {
          const from = lowestCell(word, bits);
          for (let to = from + step; cells[to] === FREE; to += step) {
            moves[count++] = pack(from, to, crownedAtEnd[to]!);
            if (!flies) break;
          }
        }
      }
    }
    list.count = count;
  }

  /** Shifts pick out the pieces that have an opponent beside them and room behind it. */
  private findCapturers(kind: Kind): void {
    const { cells, sets, side, tables } = this.board;
    const { hops, prey, flies, isNear } = tables.gaits[kind]!;
    const { firstWord, endWord } = tables.numbering;
    for (let word = firstWord; word < endWord; word++) {
      const at = word * SETS_PER_WORD;
      const own = sets[at + kind]!;
      if (own === 0) continue;
      const men = at + (side ^ BLACK_SIDE);
      const foesBelow = sets[men - SETS_PER_WORD]! | sets[men - SETS_PER_WORD + 1]!;
      const foes = sets[men]! | sets[men + 1]!;
      const foesAbove = sets[men + SETS_PER_WORD]! | sets[men + SETS_PER_WORD + 1]!;
      const freeBelow = sets[at - SETS_PER_WORD + FREE_SET]!;
      const free = sets[at + FREE_SET]!;
      const freeAbove = sets[at + SETS_PER_WORD + FREE_SET]!;
      for (let way = 0; way < hops.length; way++) {
        const step = hops[way]!;
        let bits = own;
        if (isNear) {
          bits &= shifted(foesBelow, foes, foesAbove, step);
          bits &= shifted(freeBelow, free, freeAbove, 2 * step);
        }
        for (; bits !== 0; bits = withoutLowest(bits)) {
          const from = lowestCell(word, bits);
          let over = from + step;
          if (flies) while (cells[over] === FREE) over += step;
          if (cells[over]! & prey && cells[over + step] === FREE)
            this.beginCapture(from, kind, over, step);
        }
      }
    }
  }

  private beginCapture(start: Cell, kind: Kind, over: Cell, step: number): void {
    const { cells } = this.board;
    const content = cells[start]!;
    this.start = start;
    this.mover = kind;
    cells[start] = FREE;
    this.jump(kind, over, step, 0, codeAtStart(kind & 1));
    cells[start] = content;
  }

  /** Follows every route that goes over this victim after `made` hops. */
  private jump(kind: Kind, over: Cell, step: number, made: number, before: HaulCode): void {
    if (made === MOST_HOPS) this.landingsLeft = 0;
    if (this.landingsLeft <= 0) return;
    const { cells, tables } = this.board;
    const { landsAnywhere, crownedInPassing } = tables.gaits[kind]!;
    const victim = cells[over]!;
    const kings = kindIn(victim) & 1;
    const code = codeAfter(before, kings);
    let last = over + step;
    if (landsAnywhere) while (cells[last + step] === FREE) last += step;

    cells[over] = tables.jumped;
    let goesOn = false;
    for (let to = over + step; to !== last + step; to += step) {
      this.route[made] = pack(over, to, kings);
      if (this.goOn(kind + crownedInPassing[to]!, to, step, made + 1, code)) goesOn = true;
    }
    cells[over] = victim;
    if (goesOn) return;
    for (let to = over + step; to !== last + step; to += step) {
      this.route[made] = pack(over, to, kings);
      this.endCapture(kind, to, made + 1, code);
    }
  }

  /** It says whether there is a hop from here. */
  private goOn(kind: Kind, from: Cell, arrival: number, made: number, code: HaulCode): boolean {
    const { cells, tables } = this.board;
    const { hops, prey, flies } = tables.gaits[kind]!;
    let found = false;
    this.landingsLeft--;
    for (let way = 0; way < hops.length; way++) {
      const step = hops[way]!;
      if (step === -arrival && !tables.turnsBack) continue;
      let over = from + step;
      if (flies) while (cells[over] === FREE) over += step;
      if (cells[over]! & prey && cells[over + step] === FREE) {
        found = true;
        this.jump(kind, over, step, made, code);
      }
    }
    return found;
  }

  private endCapture(kind: Kind, end: Cell, made: number, code: HaulCode): void {
    const { list } = this;
    const rank = list.count > 0 ? this.ranking.compare(code, this.bestCode) : 0;
    if (rank < 0) return;
    if (rank > 0) list.clear();
    if (list.count === MOST_ROUTES) return void (this.landingsLeft = 0);
    const crowns = kind - this.mover + this.board.tables.gaits[kind]!.crownedAtEnd[end]!;
    this.bestCode = code;
    list.add(pack(this.start, end, crowns), this.route, made);
  }
}
