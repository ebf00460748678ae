import { pieceOf, type Colour, type Piece } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { rowOf, type Square } from '../board/square';
import { FastBoard } from '../lookahead/fast-board';
import { MoveGenerator } from '../lookahead/generator';
import { flagOf, MoveList, secondOf, type Packed } from '../lookahead/move-list';
import { BLACK_SIDE, WHITE_SIDE } from '../lookahead/move-tables';
import { startingPosition } from '../rules/layout';
import type { Random } from '../tasks/random';

/** The pieces that each side begins a playout with. Its kings are among them. */
export interface Armies {
  readonly white: number;
  readonly black: number;
  readonly whiteKings?: number;
  readonly blackKings?: number;
}

/** How a forcing line ends. `rowsToGo` and `left` serve White's lines alone. */
export interface Combination {
  readonly gives: number;
  readonly takes: number;
  /** Between the far row and the piece that White moved last. */
  readonly rowsToGo: number;
  /** Black's pieces. */
  readonly left: number;
  readonly kingsLeft: number;
}

/** A few columns of home squares. Small armies begin opposite each other, or they would not meet. */
interface Band {
  /** In squares. */
  readonly width: number;
  /** From 0 at the left to 1 at the right. */
  readonly place: number;
}

/** How often a step that lets the other side capture is thought over again. */
const CARE = 0.7;
/** Kings could wander for ever. */
const MOST_PLIES = 120;

/**
 * A game of chance from a thinned starting position, on the fast board. Its positions have the
 * shapes of real games, which scattered men do not.
 */
export class Playout {
  /** The legal moves now. */
  readonly moves = new MoveList();
  private readonly board: FastBoard;
  private readonly generator: MoveGenerator;
  private readonly homes: Record<Colour, readonly Square[]>;
  /** One for each move that is tried ahead. */
  private readonly lists: MoveList[] = [];
  /** The lists that are in use by `leadsTo`, under which its questions are asked. */
  private depth = 0;
  private plies = 0;
  private firstLead = 0;

  constructor(
    private readonly start: Position,
    private readonly random: Random,
  ) {
    this.board = new FastBoard(start);
    this.generator = new MoveGenerator(this.board);
    this.homes = { white: squaresOf(start, 'white'), black: squaresOf(start, 'black') };
  }

  get isWhitesTurn(): boolean {
    return this.board.side === WHITE_SIDE;
  }

  /** In pieces, for White. */
  get lead(): number {
    return this.board.countOf(WHITE_SIDE) - this.board.countOf(BLACK_SIDE);
  }

  /** The pieces that the longest legal move takes. */
  get longest(): number {
    let most = 0;
    for (let i = 0; i < this.moves.count; i++) most = Math.max(most, this.moves.hopCount(i));
    return most;
  }

  position(): Position {
    return this.board.position();
  }

  get blackKings(): number {
    return this.board.counts[BLACK_SIDE + 1]!;
  }

  /** Without armies, it is a whole game from the starting position. */
  begin(armies: Armies | undefined): void {
    const { rules, size } = this.start;
    this.setUp(armies ? this.thinned(armies) : startingPosition(rules, size));
  }

  setUp(position: Position): void {
    this.board.setUp(position);
    this.generator.listMoves(this.moves);
    [this.plies, this.firstLead] = [0, this.lead];
  }

  /** Plays a move, unless the game has become one-sided or a man could be crowned. */
  advance(): boolean {
    const { board, moves } = this;
    if (moves.count === 0 || ++this.plies > MOST_PLIES) return false;
    if (!moves.captures && Math.abs(this.lead - this.firstLead) > 1) return false;
    for (let i = 0; i < moves.count; i++) if (flagOf(moves.moves[i]!)) return false;
    for (;;) {
      const index = Math.floor(this.random() * moves.count);
      board.play(moves, index);
      if (moves.captures || !this.capturesAt(0).captures || this.random() >= CARE) break;
      board.takeBack(moves, index);
    }
    return this.generator.listMoves(moves);
  }

  /**
   * Whether the side to move can give at most `mostGives` pieces so that every reply is a capture,
   * and end as it `wishes` whichever way the other side takes.
   */
  canForce(mostGives: number, wishes: (ending: Combination) => boolean): boolean {
    const { board } = this;
    const { size, numbering } = board.tables;
    const works = (ply: number, gives: number, takes: number, last: Packed): boolean => {
      const list = this.capturesAt(ply);
      const isOwn = ply % 2 === 0;
      if (!list.captures) {
        if (!isOwn || gives === mostGives) {
          const rowsToGo = size - rowOf(numbering.squareOf(secondOf(last)));
          const [left, kingsLeft] = [board.countOf(BLACK_SIDE), this.blackKings];
          return takes > 0 && wishes({ gives, takes, rowsToGo, left, kingsLeft });
        }
        this.generator.listSteps(list);
      }
      for (let i = 0; i < list.count; i++) {
        const hops = list.hopCount(i);
        board.play(list, i);
        const isGood = isOwn
          ? works(ply + 1, gives, takes + hops, list.moves[i]!)
          : gives + hops <= mostGives && works(ply + 1, gives + hops, takes, last);
        board.takeBack(list, i);
        if (isGood === isOwn) return isGood;
      }
      return !isOwn;
    };
    return works(0, 0, 0, 0);
  }

  /** Whether the side to move has a step that attacks and offers nothing, and no reply saves all. */
  canTrap(isWanted: (after: Position, square: Square) => boolean): boolean {
    const { numbering } = this.board.tables;
    const threatens = (): boolean => this.afterPass(() => this.capturesAt(1).captures);
    const loses = (): boolean =>
      this.someMove(this.capturesAt(2), () => !this.capturesAt(3).captures);
    return this.someStep(
      0,
      (step) =>
        !this.capturesAt(1).captures &&
        threatens() &&
        !this.someStep(1, () => !loses()) &&
        isWanted(this.position(), numbering.squareOf(secondOf(step))),
    );
  }

  /** Whether the side to move has a move after which it `gains` whatever the answer, and after some answer as `wanted`. */
  leadsTo(wanted: () => boolean, gains: () => boolean): boolean {
    const replies = this.listAt(0);
    this.depth++;
    const isFound = this.someMove(this.moves, () => {
      let isShown = false;
      const escapes = (): boolean => {
        const isWanted = !this.canCapture() && wanted();
        isShown ||= isWanted;
        return !isWanted && !gains();
      };
      return this.generator.listMoves(replies) && !this.someMove(replies, escapes) && isShown;
    });
    this.depth--;
    return isFound;
  }

  canCapture(): boolean {
    return this.capturesAt(0).captures;
  }

  /** The steps that the side to move has, whether or not it must capture. */
  stepCount(): number {
    const list = this.listAt(0);
    list.clear();
    this.generator.listSteps(list);
    return list.count;
  }

  /** Asks a question as if it were the other side's move. */
  afterPass<Answer>(ask: () => Answer): Answer {
    this.board.side ^= BLACK_SIDE;
    const answer = ask();
    this.board.side ^= BLACK_SIDE;
    return answer;
  }

  private someStep(ply: number, holds: (move: Packed) => boolean): boolean {
    const list = this.listAt(ply);
    list.clear();
    this.generator.listSteps(list);
    return this.someMove(list, holds);
  }

  private someMove(list: MoveList, holds: (move: Packed) => boolean): boolean {
    for (let i = 0; i < list.count; i++) {
      this.board.play(list, i);
      const isFound = holds(list.moves[i]!);
      this.board.takeBack(list, i);
      if (isFound) return true;
    }
    return false;
  }

  private thinned({ white, black, whiteKings = 0, blackKings = 0 }: Armies): Position {
    const band = { width: 2 * Math.max(white, black) + 2, place: this.random() };
    const pieces = new Map([
      ...this.army('white', white, whiteKings, band),
      ...this.army('black', black, blackKings, band),
    ]);
    return { ...this.start, pieces };
  }

  private listAt(ply: number): MoveList {
    return (this.lists[this.depth + ply] ??= new MoveList());
  }

  private capturesAt(ply: number): MoveList {
    const list = this.listAt(ply);
    this.generator.listCaptures(list);
    return list;
  }

  private army(
    colour: Colour,
    count: number,
    kings: number,
    { width, place }: Band,
  ): [Square, Piece][] {
    const home = this.homes[colour];
    const first = Math.floor(place * (Math.max(0, home.length - width) + 1));
    const free = home.slice(first, first + width);
    return Array.from({ length: Math.min(count, free.length) }, (_, i) => [
      free.splice(Math.floor(this.random() * free.length), 1)[0]!,
      pieceOf(colour, i < kings),
    ]);
  }
}
