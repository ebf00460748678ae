import { colourOf } from '../board/piece';
import type { Position } from '../board/position';
import { columnOf, oneTo, rowOf, type Square } from '../board/square';
import { ruleOn, type Ruling } from '../game/referee';
import { ruleFully } from '../game/rule-fully';
import { Walker } from '../game/walker';
import { withEffort } from '../lookahead/effort';
import { parseNamedSquare, parseSquare } from '../notation/squares';
import { Refusal } from '../problem';
import { chainAlong, explore } from '../rules/chain';
import { cellAt } from '../rules/grid';
import { numberedSquares } from '../rules/layout';
import { mustCapture, outcomeKey, quietMoves, type Move } from '../rules/moves';
import { isPlainest } from '../rules/runs';
import { legalRoutesWithin } from '../solver/legal-routes';
import { fewLegalMoves } from '../solver/plain-moves';
import { sortedBy } from '../tasks/random';
import { finish } from '../tasks/task';

/** The squares that a written move names. One that gives only the column it starts from has a list for each row. */
export type Named = readonly (readonly Square[])[];

/** The squares that each way of writing a move names. Real files have only a few hundred. */
const known = new Map<readonly Square[] | number, Map<string, Named>>();
const MOST_KNOWN = 20_000;

const parseSquaresOf = (text: string, board: Position): Square[] =>
  text.split(/(?<=\d)(?:\s*[-x:×х]\s*|(?=[a-l]))/i).map((name) => parseNamedSquare(name, board));

const COLUMN_ONLY = /^([a-l])[-x:×х]?(?=[a-l]\d)/i;

function parseNamed(text: string, start: Position): Named {
  const { size } = start;
  const [prefix, column] = COLUMN_ONLY.exec(text) ?? [];
  // On the widest boards, `ab3-ac4` starts on a column of two letters.
  if (!prefix || (size > 26 && /^[a-z]{2}\d+\D/i.test(text))) return [parseSquaresOf(text, start)];
  const landings = parseSquaresOf(text.slice(prefix.length), start);
  return oneTo(size).map((row) => [parseSquare(`${column}${row}`, size), ...landings]);
}

/** Of the pieces that a move may start with, the one that was most likely meant. */
export function likeliest({ pieces, turn }: Position, named: Named): readonly Square[] {
  const own = named.filter(([from]) => pieces.has(from!) && colourOf(pieces.get(from!)!) === turn);
  const miss = ([from, to]: readonly Square[]): number =>
    Math.abs(Math.abs(rowOf(to!) - rowOf(from!)) - Math.abs(columnOf(to!) - columnOf(from!)));
  return sortedBy(own, miss)[0] ?? named[0]!;
}

/** Gives the squares that a move names on a position's board. */
export function squareReader(start: Position): (text: string) => Named {
  const numbered = numberedSquares(start.rules, start.size);
  const board = numbered.length > 0 ? numbered : start.size;
  if ((known.get(board)?.size ?? Infinity) > MOST_KNOWN) known.set(board, new Map());
  const read = known.get(board)!;
  return (text) => read.get(text) ?? read.set(text, parseNamed(text, start)).get(text)!;
}

/** Whether a path has the first and last of some squares at its ends, and the others in order between. */
function passesThrough(path: readonly Square[], named: readonly Square[]): boolean {
  if (path[0] !== named[0] || path.at(-1) !== named.at(-1)) return false;
  let met = 1;
  for (let i = 1; i < path.length - 1 && met < named.length - 1; i++)
    if (path[i] === named[met]) met++;
  return met === named.length - 1;
}

/** Beyond this many routes, a capture has to name every landing. */
const MOST_LOOKED_AT = 20_000;

/** Why a move that is known by some of its squares cannot be played. */
export type Objection = Exclude<Ruling, { move: Move }> | { readonly kind: 'no-route' };

/**
 * Where a capture comes from. One from a `file` is proved legal, which can take the solver seconds.
 * One that Dama has `stored` is read at once, and stands unless it is plainly illegal.
 */
export type Origin = 'file' | 'stored';

/** The solver's pauses, a few seconds' worth. */
const PROOF_EFFORT = 8000;

function rulingOn(position: Position, named: readonly Square[], origin: Origin): Ruling {
  if (origin === 'stored') return ruleOn(position, named);
  const ruling = finish(withEffort(PROOF_EFFORT, ruleFully(position, named)));
  if (!ruling) throw new Refusal('unproved-move');
  return ruling;
}

function crowdedMoves(position: Position, named: readonly Square[], origin: Origin): Move[] {
  const exact = rulingOn(position, named, origin);
  if ('move' in exact) return [exact.move];
  if (exact.kind === 'breach') return [];
  const moves = legalRoutesWithin(position, MOST_LOOKED_AT);
  if (!moves) throw new Refusal('too-many-routes');
  return moves;
}

/** The legal moves that some squares could mean, one for each outcome. */
export function movesThrough(walker: Walker, named: readonly Square[], origin: Origin): Move[] {
  const { grid } = walker;
  const from = named[0]!;
  if ((cellAt(grid, from) & grid.side) === 0) return [];
  const legal = mustCapture(grid)
    ? (fewLegalMoves(grid) ?? crowdedMoves(walker.position(), named, origin))
    : quietMoves(grid, [from]);
  const fitting = legal.filter(({ path }) => passesThrough(path, named));
  if (fitting.length < 2) return fitting;
  const exact = fitting.find(({ path }) => path.length === named.length && path.length > 2);
  if (exact) return [exact];
  const outcomes = new Map<string, Move>();
  for (const move of fitting) {
    const key = outcomeKey(grid, move);
    const kept = outcomes.get(key);
    if (!kept || (!isPlainest(grid.rules, kept) && isPlainest(grid.rules, move)))
      outcomes.set(key, move);
  }
  // Two squares are all the landings of a single hop, so that is what they mean if there is one.
  return [...outcomes.values()].sort(
    (a, b) => Number(b.path.length === 2) - Number(a.path.length === 2),
  );
}

/** The rule that a written move breaks. A short capture is first made whole, if it can be. */
export function objectionTo(
  position: Position,
  named: readonly Square[],
  isCapture: boolean,
  origin: Origin,
): Objection {
  const literal = rulingOn(position, named, origin);
  if ('move' in literal) return { kind: 'no-route' };
  if (literal.kind !== 'fault') return literal;
  const chain = chainAlong(position, named.slice(0, 1));
  let [whole, hops]: [readonly Square[] | undefined, number] = [undefined, 0];
  for (const ended of explore(chain)) {
    const { path } = chain.route();
    if (passesThrough(path, named) && (ended || !whole)) whole = path;
    if (++hops > MOST_LOOKED_AT) break;
  }
  const ruling = whole && ruleOn(position, whole);
  if (ruling && !('move' in ruling)) return ruling;
  const isLoose = isCapture && named.length === 2 && literal.fault.kind === 'off-line';
  return isLoose ? { kind: 'no-route' } : literal;
}
