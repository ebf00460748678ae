import type { Piece } from '../board/piece';
import type { Position } from '../board/position';
import type { RulesId } from '../board/rule-sets';
import { columnOf, MAX_SIZE, rowOf, type Square } from '../board/square';
import type { Details } from '../pdn/details';
import type { Move } from '../rules/moves';
import { seededRandom, sortedBy } from '../tasks/random';

/**
 * A collection is a list of volumes, each with a megabyte's worth of games on one board. A volume is
 * plain data, so it is stored as it is, and a large file never has to be in memory as games.
 */
export interface Volume {
  readonly rules: RulesId;
  readonly size: number;
  readonly details: readonly Details[];
  /** The number of each game in its collection's files, from 0. */
  readonly numbers: Uint32Array;
  /** Where each game's positions begin among the volume's, and then where the last game's end. */
  readonly firsts: Uint32Array;
  readonly blackStarts: Uint8Array;
  /** Every position of every main line, as what changes from the one before. A game begins on an empty board. */
  readonly changes: Uint16Array;
}

/** A change is a square in 12 bits, what stands there now in 3, and a bit on the last change of a position. */
const [CONTENT_BITS, LAST] = [3, 0x8000];
const CONTENTS: Readonly<Record<Piece, number>> = {
  'white-man': 1,
  'white-king': 2,
  'black-man': 3,
  'black-king': 4,
};
export const PLACES = MAX_SIZE ** 2;

const placeOf = (square: Square): number => (columnOf(square) - 1) * MAX_SIZE + rowOf(square) - 1;
export const changeOf = (square: Square, piece?: Piece): number =>
  (placeOf(square) << CONTENT_BITS) | (piece ? CONTENTS[piece] : 0);
export const placeIn = (change: number): number => (change & ~LAST) >> CONTENT_BITS;
export const bare = (change: number): number => change & ~LAST;
export const isLast = (change: number): boolean => change >= LAST;

export class VolumeWriter {
  private readonly details: Details[] = [];
  private readonly numbers: number[] = [];
  private readonly firsts = [0];
  private readonly blackStarts: number[] = [];
  private readonly changes: number[] = [];

  constructor(
    private readonly rules: RulesId,
    private readonly size: number,
  ) {}

  /** The first position must have a piece. */
  add(number: number, details: Details, start: Position, line: readonly Move[]): void {
    const { changes } = this;
    for (const [square, piece] of start.pieces) changes.push(changeOf(square, piece));
    changes[changes.length - 1]! |= LAST;
    let isWhite = start.turn === 'white';
    for (const { path, taken, king } of line) {
      changes.push(changeOf(path[0]!));
      for (const square of taken) changes.push(changeOf(square));
      changes.push(changeOf(path.at(-1)!) | ((isWhite ? 1 : 3) + Number(king)) | LAST);
      isWhite = !isWhite;
    }
    this.details.push(details);
    this.numbers.push(number);
    this.firsts.push(this.firsts.at(-1)! + line.length + 1);
    this.blackStarts.push(Number(start.turn === 'black'));
  }

  volume(): Volume {
    const { rules, size, details } = this;
    return {
      rules,
      size,
      details,
      numbers: Uint32Array.from(this.numbers),
      firsts: Uint32Array.from(this.firsts),
      blackStarts: Uint8Array.from(this.blackStarts),
      changes: Uint16Array.from(this.changes),
    };
  }
}

/** Random bits for each piece on each square, in two halves. An empty square has none. They are never stored. */
let halves: readonly [Int32Array, Int32Array] | undefined;

function zobrist(): readonly [Int32Array, Int32Array] {
  const half = (seed: string): Int32Array => {
    const random = seededRandom(seed);
    return Int32Array.from({ length: PLACES << CONTENT_BITS }, (_, change) =>
      change % (1 << CONTENT_BITS) ? Math.floor(random() * HALF) : 0,
    );
  };
  return (halves ??= [half('high'), half('low')]);
}

const HALF = 2 ** 26;
const joined = (high: number, low: number, isBlacks: number): number =>
  (high * HALF + low) * 2 + isBlacks;

/** 53 bits. Among twenty million positions, another has the same key once in some 200 million questions. */
export function keyOf({ pieces, turn }: Position): number {
  const changes = [...pieces].map(([square, piece]) => changeOf(square, piece));
  const [high = 0, low = 0] = zobrist().map((half) =>
    changes.reduce((bits, change) => bits ^ half[change]!, 0),
  );
  return joined(high, low, Number(turn === 'black'));
}

/** The key of each position of a volume. */
export function keysOf({ firsts, blackStarts, changes }: Volume): Float64Array {
  const [highs, lows] = zobrist();
  const keys = new Float64Array(firsts.at(-1)!);
  // Only the places that a game has used need clearing, so each holds the game that wrote it.
  const [standing, writers] = [new Uint16Array(PLACES), new Int32Array(PLACES).fill(-1)];
  for (let [game, at] = [0, 0]; game < blackStarts.length; game++) {
    let [high, low] = [0, 0];
    for (let index = firsts[game]!; index < firsts[game + 1]!; at++) {
      const change = bare(changes[at]!);
      const place = placeIn(change);
      const before = writers[place] === game ? standing[place]! : 0;
      high ^= highs[before]! ^ highs[change]!;
      low ^= lows[before]! ^ lows[change]!;
      standing[place] = change;
      writers[place] = game;
      if (!isLast(changes[at]!)) continue;
      keys[index] = joined(high, low, (blackStarts[game]! + index - firsts[game]!) % 2);
      index++;
    }
  }
  return keys;
}

/** How many games are under some rules, on one size of board. */
export interface Board {
  readonly rules: RulesId;
  readonly size: number;
  readonly games: number;
}

/** Adds up those that are alike, and puts the commonest first. */
export function boardsOf(some: readonly Board[]): Board[] {
  const sums = new Map<string, Board>();
  for (const { rules, size, games } of some)
    sums.set(rules + size, { rules, size, games: games + (sums.get(rules + size)?.games ?? 0) });
  return sortedBy([...sums.values()], ({ games }) => -games);
}
