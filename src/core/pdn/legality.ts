import type { Position } from '../board/position';
import type { MoveNode, Study } from '../game/study';
import { Walker } from '../game/walker';
import { makeRoute, squareWriter } from '../notation/squares';
import { catching, problem, type Problem } from '../problem';
import type { Move } from '../rules/moves';
import { splitDrawing } from './comments';
import {
  likeliest,
  movesThrough,
  objectionTo,
  squareReader,
  type Named,
  type Objection,
  type Origin,
} from './resolve';
import type { Movetext, WrittenLine, WrittenMove } from './syntax';

/** What is wrong with some moves, or only worth a note. */
export interface Flaw {
  readonly problem: Problem;
  /** For an illegal move: the rule that it breaks, and the position where it does. */
  readonly illegal?: { readonly objection: Objection; readonly position: Position };
}

/** The moves that may be tried to tell what one short capture took. */
const MOST_TRIED = 50_000;

/** Holds written moves to the rules, from one starting position. */
export class Checker {
  readonly flaws: Flaw[] = [];
  readonly walker: Walker;
  private readonly squaresOf: (text: string) => Named;
  private triesLeft = 0;

  constructor(
    private readonly start: Position,
    private readonly origin: Origin = 'file',
  ) {
    this.walker = new Walker(start);
    this.squaresOf = squareReader(start);
  }

  /** How many moves of a line are legal, its variations aside. Those before `from` have been played. */
  legalLength(line: WrittenLine, from = 0): number {
    this.triesLeft = MOST_TRIED;
    return this.reach(line, from);
  }

  /** Columns put Black's moves in brackets. Such a move joins the line if the line cannot go on without it. */
  withReplies(line: WrittenLine): WrittenLine {
    if (!line.some(({ variations }) => variations.some(({ length }) => length === 1))) return line;
    const whole = [...line];
    const undoing: (() => void)[] = [];
    for (let i = 0; i < whole.length; i++) {
      const [own, next] = [whole[i]!, whole[i + 1]];
      const [bracket = [], ...variations] = own.variations;
      const [move] = this.readings(own);
      const opens =
        !move && i === 0 && bracket.length === 1 && this.readings(bracket[0]!).length > 0;
      if (opens) {
        whole.splice(i--, 1, bracket[0]!, { ...own, variations });
        continue;
      }
      if (!move) break;
      const isReply =
        bracket.length === 1 &&
        this.onlyFollows(move, bracket) &&
        !(next && this.after(move, () => this.readings(next).length > 0));
      if (isReply)
        whole.splice(
          i,
          1,
          { ...own, variations: [] },
          { ...bracket[0]!, variations: [...bracket[0]!.variations, ...variations] },
        );
      undoing.push(this.walker.play(move));
    }
    for (const undo of undoing.reverse()) undo();
    return whole;
  }

  /** The legal part of a line as a study's first moves. What is left out is in `flaws`. */
  nodesOf(asWritten: WrittenLine): MoveNode[] {
    const line = this.withReplies(asWritten);
    const first: MoveNode[] = [];
    const undoing: (() => void)[] = [];
    let siblings = first;
    let postponed: WrittenLine[] = [];
    for (const [i, written] of line.entries()) {
      const move = this.choose(line, i);
      const children: MoveNode[] = [];
      if (!move) break;
      const { lead, marks } = written;
      const { comment, shapes } = splitDrawing(written.comment, this.start);
      siblings.push({ move, lead, comment, marks, shapes, children });
      for (const variation of postponed) siblings.push(...this.nodesOf(variation));
      postponed = [];
      for (const variation of written.variations) {
        if (line[i + 1] && this.onlyFollows(move, variation)) postponed.push(variation);
        else siblings.push(...this.nodesOf(variation));
      }
      undoing.push(this.walker.play(move));
      siblings = children;
    }
    for (const undo of undoing.reverse()) undo();
    return first;
  }

  private movesNamed(text: string): Move[] {
    return this.squaresOf(text).flatMap((named) => movesThrough(this.walker, named, this.origin));
  }

  readings({ text }: WrittenMove): Move[] {
    return catching(() => this.movesNamed(text)).value ?? [];
  }

  /** Some authors put an answer to a move in brackets after it, where the standard has alternatives. */
  private onlyFollows(move: Move, [first]: WrittenLine): boolean {
    return (
      this.readings(first!).length === 0 && this.after(move, () => this.readings(first!).length > 0)
    );
  }

  after<Value>(move: Move, look: () => Value): Value {
    const undo = this.walker.play(move);
    const value = look();
    undo();
    return value;
  }

  /** The index of the first move that no reading of the earlier ones makes legal. */
  private reach(line: WrittenLine, from: number): number {
    const undoing: (() => void)[] = [];
    let reached = from;
    for (; reached < line.length && this.triesLeft-- > 0; reached++) {
      const moves = this.readings(line[reached]!);
      if (moves.length > 1) reached = Math.max(...this.reaches(moves, line, reached));
      if (moves.length !== 1) break;
      undoing.push(this.walker.play(moves[0]!));
    }
    for (const undo of undoing.reverse()) undo();
    return reached;
  }

  private reaches(moves: readonly Move[], line: WrittenLine, index: number): number[] {
    return moves.map((move) => this.after(move, () => this.reach(line, index + 1)));
  }

  /** Where a short capture could take different pieces, the later moves decide. */
  private choose(line: WrittenLine, index: number): Move | undefined {
    const written = line[index]!;
    const moves = this.readings(written);
    if (moves.length === 0 && !written.followsJunk) this.flaws.push(this.flawOf(written));
    if (moves.length < 2) return moves[0];
    this.triesLeft = MOST_TRIED;
    const reaches = this.reaches(moves, line, index);
    const [move, rival] = moves.filter((_, i) => reaches[i] === Math.max(...reaches));
    if (rival && (move!.path.length > 2 || rival.path[0] !== move!.path[0])) {
      const other = makeRoute(move!, squareWriter(this.start));
      const { text, offset } = written;
      this.flaws.push({ problem: problem('ambiguous-move', { text, offset, other }) });
    }
    return move;
  }

  private flawOf({ text, offset }: WrittenMove): Flaw {
    const unread = catching(() => this.movesNamed(text)).problem;
    if (unread)
      return { problem: problem(unread.kind, { ...unread, text: unread.text || text, offset }) };
    const position = this.walker.position();
    const named = likeliest(position, this.squaresOf(text));
    const objection = objectionTo(position, named, !text.includes('-'), this.origin);
    return { problem: problem('illegal-move', { text, offset }), illegal: { objection, position } };
  }
}

/** A game's moves, held to the rules from its first position. */
export function checkMovetext(
  start: Position,
  { comment, line, problems }: Movetext,
  origin: Origin = 'file',
): Pick<Study, 'comment' | 'moves'> & { flaws: Flaw[] } {
  const checker = line.length > 0 ? new Checker(start, origin) : undefined;
  const moves = checker?.nodesOf(line) ?? [];
  const flaws = [...problems.map((own) => ({ problem: own })), ...(checker?.flaws ?? [])];
  return { comment, moves, flaws: flaws.sort((a, b) => a.problem.offset - b.problem.offset) };
}
