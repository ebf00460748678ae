import type { Position } from '../board/position';
import { squareName } from '../board/square';
import { squareWriter } from '../notation/squares';
import { outcomeKey, type Move } from '../rules/moves';
import { fewLegalMoves } from '../solver/plain-moves';
import { sortedBy } from '../tasks/random';
import { Checker } from './legality';
import { makeMove, moveNumber } from './record';
import type { WrittenLine, WrittenMove } from './syntax';

/** A small change to a written game, after which more of it is legal. */
export interface Repair {
  readonly kind: 'replace' | 'insert' | 'swap' | 'drop';
  /** Of the move that it changes, such as `12.` or `12...`. */
  readonly number: string;
  /** That move as it is written, and the move or moves that it takes, or changes places with. */
  readonly written: string;
  readonly other: string;
  /** Otherwise the game is legal further on, but has another slip. */
  readonly mendsAll: boolean;
  /** What to put between which offsets of the text, the last first. */
  readonly edits: readonly { readonly from: number; readonly to: number; readonly text: string }[];
}

interface Trial {
  readonly change: Omit<Repair, 'mendsAll'>;
  /** The index of the first written move that is still illegal. */
  readonly reach: number;
  /** Lower for the likelier slip. */
  readonly cost: number;
}

const MOST_OFFERED = 3;
/** A wrong move can stay unnoticed for long, but hardly for longer. */
const FARTHEST_BACK = 100;
const FARTHEST_BACK_FOR_PAIRS = 12;

/** Mostly one figure is miswritten, or two have changed places. */
function costOfMiswriting(written: string, right: string): number {
  const endsOf = (text: string): string[] => {
    const squares = text.match(/[a-z]?\d+/gi) ?? [];
    return [squares[0] ?? '', squares.at(-1) ?? ''];
  };
  const meant = endsOf(right.replaceAll('x', '-'));
  const costs = endsOf(written.replace(/(?<=\d)x/gi, '-')).map((square, i) => {
    const own = meant[i]!;
    const isClose = square[0] === own[0] || square.at(-1) === own.at(-1);
    return square === own ? 0 : isClose ? 1 : 1.3;
  });
  return costs[0]! + costs[1]! + Number(/[x:×]/i.test(written) !== right.includes('x')) / 5;
}

/** Tries the changes at one move of a line, in the position that the checker is at. */
class Mender {
  readonly trials: Trial[] = [];
  private readonly write: (move: Move) => string;

  constructor(
    private readonly checker: Checker,
    private readonly start: Position,
    private readonly line: WrittenLine,
  ) {
    const writeSquare = /^[a-z]/i.test(line[0]!.text) ? squareName : squareWriter(start);
    this.write = (move) => makeMove(checker.walker.grid, start.rules, move, writeSquare);
  }

  trySingles(index: number): void {
    const { checker, line } = this;
    const own = line[index]!;
    const edit = ({ offset, end }: WrittenMove, text: string): Repair['edits'][number] => ({
      from: offset,
      to: end,
      text,
    });
    for (const [move, text] of this.legalMoves()) {
      const [past, before] = checker.after(move, () =>
        [index + 1, index].map((from) => checker.legalLength(line, from)),
      );
      this.note('replace', index, text, past!, costOfMiswriting(own.text, text), [edit(own, text)]);
      this.note('insert', index, text, before!, 1.1, [edit(own, `${text} ${own.text}`)]);
    }
    this.note('drop', index, '', checker.legalLength(line, index + 1), 1.1, [edit(own, '')]);
    for (const later of [index + 1, index + 2].filter((other) => other < line.length)) {
      const other = line[later]!;
      const reach = checker.legalLength(line.with(index, other).with(later, own), index);
      const edits = [edit(other, own.text), edit(own, other.text)];
      if (reach > later) this.note('swap', index, other.text, reach, 0.9, edits);
    }
  }

  /** A whole line of the sheet, with a move of each side, is left out. */
  tryPairs(index: number): void {
    const { checker, line } = this;
    const { offset } = line[index]!;
    for (const [first, text] of this.legalMoves()) {
      checker.after(first, () => {
        for (const [second, answer] of this.legalMoves()) {
          const reach = checker.after(second, () => checker.legalLength(line, index));
          const edits = [{ from: offset, to: offset, text: `${text} ${answer} ` }];
          this.note('insert', index, `${text} ${answer}`, reach, 2.2, edits);
        }
      });
    }
  }

  private legalMoves(): [Move, string][] {
    const { grid } = this.checker.walker;
    const outcomes = new Map(fewLegalMoves(grid)?.map((move) => [outcomeKey(grid, move), move]));
    return [...outcomes.values()].map((move) => [move, this.write(move)]);
  }

  private note(
    kind: Repair['kind'],
    index: number,
    other: string,
    reach: number,
    cost: number,
    edits: Repair['edits'],
  ): void {
    const [number, written] = [moveNumber(this.start, index).text, this.line[index]!.text];
    // Of two equal slips, the one that was noticed sooner is the likelier.
    this.trials.push({
      change: { kind, number, written, other, edits },
      reach,
      cost: cost - index / 200,
    });
  }
}

/** The few single changes that make most of a game legal, the likeliest first. */
export function repairsOf(start: Position, written: WrittenLine): Repair[] {
  const checker = new Checker(start, 'stored');
  const line = checker.withReplies(written);
  const broken = checker.legalLength(line);
  if (broken === line.length) return [];
  const mender = new Mender(checker, start, line);
  for (const [index, own] of line.slice(0, broken + 1).entries()) {
    if (index >= broken - FARTHEST_BACK) mender.trySingles(index);
    if (index >= broken - FARTHEST_BACK_FOR_PAIRS) mender.tryPairs(index);
    const moves = checker.readings(own);
    const [move] = sortedBy(moves, (one) =>
      moves.length > 1 ? -checker.after(one, () => checker.legalLength(line, index + 1)) : 0,
    );
    if (move) checker.walker.play(move);
  }
  const farthest = mender.trials.reduce((most, { reach }) => Math.max(most, reach), 0);
  // Any move can be put in the place of an illegal one. A repair must do more, unless the game ends there.
  if (farthest < Math.min(line.length, broken + 3)) return [];
  const best = mender.trials.filter(({ reach }) => reach === farthest);
  return sortedBy(best, ({ cost }) => cost)
    .slice(0, MOST_OFFERED)
    .map(({ change }) => ({ ...change, mendsAll: farthest === line.length }));
}

export const repaired = (text: string, { edits }: Repair): string =>
  edits.reduce((own, edit) => own.slice(0, edit.from) + edit.text + own.slice(edit.to), text);
