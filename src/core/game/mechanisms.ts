import { colourOf, isKing, opponentOf } from '../board/piece';
import type { Position } from '../board/position';
import { RULE_SETS } from '../board/rule-sets';
import { opposite, type Square } from '../board/square';
import { gridOf } from '../rules/grid';
import { numberedSquares } from '../rules/layout';
import { legalMovesWithin, type Move } from '../rules/moves';
import { historyAlong, isCapture } from './line';

/** How a shot works, read from its line. docs/teachers/puzzles.md defines each, and names the sources. */

interface Turn extends Move {
  readonly before: Position;
}

/** A line from the shooter's first move to the capture that takes the most. */
interface Shot {
  readonly start: Position;
  /** The shooter's moves before that capture. */
  readonly own: readonly Turn[];
  /** The answers to them, each a capture. */
  readonly replies: readonly Turn[];
  readonly blow: Turn;
}

/** The captures that are open to the side to move, with no rule of priority. */
function anyCaptures(position: Position): Move[] {
  const grid = gridOf(position, { ...RULE_SETS[position.rules], priority: [] });
  return (legalMovesWithin(grid, 200) ?? []).filter(isCapture);
}

const endOf = ({ path }: Move): Square => path.at(-1)!;

/** A quiet move that is answered by a capture which was there already. */
export const isFreeMove = (before: Position, move: Move, reply: Move): boolean =>
  !isCapture(move) &&
  !reply.taken.includes(endOf(move)) &&
  anyCaptures({ ...before, turn: opponentOf(before.turn) }).some(
    ({ path }) => String(path) === String(reply.path),
  );

/** A route as ",40,29,20,", numbered as if the shooter were White. Traditional names are for International rules. */
function numbersOf({ start: { rules, size, turn } }: Shot, { path }: Move): string {
  const squares = rules === 'international' && size === 10 ? numberedSquares(rules, size) : [];
  const seen = path.map((square) => (turn === 'white' ? square : opposite(square, size)));
  return `,${seen.map((square) => squares.indexOf(square) + 1).join()},`;
}

const hasReply = (shot: Shot, route: RegExp): boolean =>
  shot.replies.some((reply) => route.test(numbersOf(shot, reply)));

/** The most telling first. */
const TESTS = {
  'coup-royal': (shot) =>
    hasReply(shot, /^,23,\d+,\d+,34,$/) && numbersOf(shot, shot.blow).startsWith(',40,29,20,'),
  'coup-philippe': (shot) =>
    hasReply(shot, /^,18,27,$/) &&
    hasReply(shot, /^,16,27,$/) &&
    /^,(38|40),29,18,\d/.test(numbersOf(shot, shot.blow)),
  'free-move': ({ own, replies }) =>
    own.some((move, i) => isFreeMove(move.before, move, replies[i]!)),
  'king-given': ({ replies, blow }) =>
    replies.some(({ king, before, path }) => king && !isKing(before.pieces.get(path[0]!))) &&
    replies.some((reply) => reply.king && blow.taken.includes(endOf(reply))),
  majority: ({ start, replies }) =>
    ['pieces', 'value'].includes(RULE_SETS[start.rules].priority[0] ?? '') &&
    replies.some(({ before, taken }) =>
      anyCaptures(before).some((other) => other.taken.length < taken.length),
    ),
  clearance: ({ start, blow }) =>
    blow.path.slice(1).some((square) => {
      const piece = start.pieces.get(square);
      return !!piece && colourOf(piece) !== start.turn;
    }),
  lure: ({ replies, blow }) => replies.some((reply) => blow.taken.includes(endOf(reply))),
} satisfies Record<string, (shot: Shot) => boolean>;

export type Mechanism = keyof typeof TESTS;

const MECHANISMS = Object.keys(TESTS).filter((name): name is Mechanism => name in TESTS);

/** For the side that moves first in the line. A line that is no shot has none. */
export function mechanismsOf(start: Position, line: readonly Move[]): Mechanism[] {
  const history = historyAlong(start, line);
  const turns = line.map((move, ply): Turn => ({ ...move, before: history[ply]! }));
  const [own = [], replies = []] = [0, 1].map((side) => turns.filter((_, ply) => ply % 2 === side));
  const most = Math.max(0, ...own.map(({ taken }) => taken.length));
  const last = own.findLastIndex(({ taken }) => taken.length === most);
  // Quiet moves may prepare a shot. It begins where every answer is a capture.
  const first = replies.slice(0, last).findLastIndex((reply) => !isCapture(reply)) + 1;
  if (most === 0 || first >= last) return [];
  const shot = {
    start: own[first]!.before,
    own: own.slice(first, last),
    replies: replies.slice(first, last),
    blow: own[last]!,
  };
  return MECHANISMS.filter((name) => TESTS[name](shot));
}
