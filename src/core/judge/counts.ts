import type { Shape } from '../board/diagram';
import { isKing, opponentOf, type Colour } from '../board/piece';
import { squaresOf, type Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { COLUMN_STEP, columnOf, rowOf, type Square } from '../board/square';
import type { CountedKind } from '../game/goal';
import { Exchanges } from '../lookahead/exchanges';
import { leadOf } from '../lookahead/material';
import { INNER } from '../lookahead/numbering';
import { allDirections } from '../rules/hops';
import { playingSquares } from '../rules/layout';
import type { Move } from '../rules/moves';
import { sortedBy } from '../tasks/random';
import type { Task } from '../tasks/task';
import { Prover } from './prover';

/** Positional ideas as things that a pupil can count, so that a mark for them needs no opinion. */

/** The pupil's number and the other side's. */
export interface Count {
  readonly own: number;
  readonly theirs: number;
}

/** The two middle rows, without the two outer columns on each side: 22 to 24 and 27 to 29 on 10×10. */
export const centreOf = ({ rules, size }: Position): Square[] =>
  playingSquares(rules, size).filter(
    (square) =>
      Math.abs(2 * rowOf(square) - size - 1) <= 1 &&
      columnOf(square) > 2 &&
      columnOf(square) < size - 1,
  );

const menOf = (position: Position, side: Colour): Square[] =>
  squaresOf(position, side).filter((square) => !isKing(position.pieces.get(square)));

function inCentre(position: Position, side: Colour): number {
  const centre = centreOf(position);
  return squaresOf(position, side).filter((square) => centre.includes(square)).length;
}

/** Along the lines on which men move. Four in a row are two lines of three. */
function linesOfThree(position: Position, side: Colour): Shape[] {
  const rules = RULE_SETS[position.rules];
  const lines = rules.lines === 'both' ? 'diagonal' : rules.lines;
  const men = new Set(menOf(position, side));
  // Of a line's two ways, the one that leads forward, or to the right along a row.
  const ways = allDirections({ ...rules, lines }).filter(
    (way) =>
      (rowOf(INNER + way) - rowOf(INNER)) * (side === 'white' ? 1 : -1) > 0 || way === COLUMN_STEP,
  );
  return [...men].flatMap((man) =>
    ways
      .filter((way) => men.has(man - way) && men.has(man + way))
      .map((way) => ({ from: man - way, to: man + way })),
  );
}

const safeMovesOf = (position: Position, turn: Colour): Move[] =>
  new Exchanges({ ...position, turn }).safeMoves();

/** What is counted, as arrows, where the board does not show it by itself. */
export function shapesOfCount(kind: CountedKind, position: Position, pupil: Colour): Shape[] {
  if (kind === 'formation') return linesOfThree(position, pupil);
  return kind === 'lock'
    ? safeMovesOf(position, opponentOf(pupil)).map(({ path }) => ({
        from: path[0]!,
        to: path.at(-1)!,
      }))
    : [];
}

/** A man on his own back row counts 0, and one more for each row further on. */
const tempiOf = (position: Position, side: Colour): number =>
  menOf(position, side).reduce(
    (sum, man) => sum + (side === 'white' ? rowOf(man) - 1 : position.size - rowOf(man)),
    0,
  );

interface Measure {
  readonly of: (position: Position, side: Colour) => number;
  /** More is better for the pupil. */
  readonly score: (count: Count) => number;
}

const lead = ({ own, theirs }: Count): number => own - theirs;
const fewestTheirs = ({ theirs }: Count): number => -theirs;

const MEASURES: Readonly<Record<CountedKind, Measure>> = {
  centre: { of: inCentre, score: lead },
  formation: {
    of: (position, side) => linesOfThree(position, side).length,
    score: ({ own }) => own,
  },
  swap: { of: (position, side) => squaresOf(position, side).length, score: fewestTheirs },
  tempo: { of: tempiOf, score: lead },
  lock: {
    of: (position, side) => safeMovesOf(position, side).length,
    score: fewestTheirs,
  },
};

export function countIn(kind: CountedKind, position: Position, pupil: Colour): Count {
  const { of } = MEASURES[kind];
  return { own: of(position, pupil), theirs: of(position, opponentOf(pupil)) };
}

export const scoreOfCount = (kind: CountedKind, count: Count): number =>
  MEASURES[kind].score(count);

/** A move with the captures that follow it, and the count after those. */
export interface Counted extends Count {
  readonly line: readonly Move[];
  /** The material that the line wins. */
  readonly gain: number;
  readonly score: number;
}

/** One for each outcome, the best count first. Where a side can take in two ways that cost alike, it picks by the count. */
export function countedMoves(kind: CountedKind, position: Position): Counted[] {
  const countOf = (end: Position): Count => countIn(kind, end, position.turn);
  const all = new Exchanges(position)
    .linesOfMoves((end) => scoreOfCount(kind, countOf(end)))
    .map(({ line, gain, end }) => {
      const count = countOf(end);
      return { ...count, line, gain, score: scoreOfCount(kind, count) };
    });
  return sortedBy(all, ({ score }) => -score);
}

/** The move and three more quiet ones, which shows a shot of two sacrifices against it. */
export const SAFE_DEPTH = 4;

export function* losesNothing(position: Position, move: Move, depth = SAFE_DEPTH): Task<boolean> {
  const prover = new Prover(position, { kind: 'safe', lead: leadOf(position), depth }, 'heeded');
  return yield* prover.keeps(position, move, depth);
}

/** The moves with the best count, of those that lose no material. */
export function* bestCounted(kind: CountedKind, position: Position): Task<Counted[]> {
  const best: Counted[] = [];
  for (const own of countedMoves(kind, position)) {
    if (own.score < (best[0]?.score ?? -Infinity)) break;
    if (own.gain >= 0 && (yield* losesNothing(position, own.line[0]!))) best.push(own);
  }
  return best;
}
