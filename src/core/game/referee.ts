import { colourOf } from '../board/piece';
import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { chainAlong, type Chain } from '../rules/chain';
import { faultOfHop, verdictOn, type Fault, type Verdict } from '../rules/faults';
import { gridOf } from '../rules/grid';
import { isFarRow } from '../rules/hops';
import { moveOf, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { answerCriteria, compareHauls, haulOf } from '../rules/priority';
import { fewLegalMoves, freeMoves, needsSolver } from '../solver/plain-moves';
import type { Summary } from '../solver/search';

/** The rule that a finished capture breaks, although each of its hops is possible. */
export type Breach = Exclude<Verdict, 'best' | 'also-allowed'>;

/** All that can be said of a path: a piece's square, and its landings so far. */
export type Ruling =
  | { readonly kind: 'legal'; readonly move: Move }
  /** Its hops are possible, and it is not yet known whether another capture outranks it. */
  | { readonly kind: 'unknown'; readonly move: Move }
  | { readonly kind: 'breach'; readonly breach: Breach; readonly instead: Move }
  | { readonly kind: 'unfinished' }
  /** `hop` counts from 1, so it is also the number of squares before the one at fault. */
  | { readonly kind: 'fault'; readonly fault: Fault; readonly hop: number }
  | { readonly kind: 'not-yours' };

/** The capture to beat. Until it is proved, a better one may exist. */
type Rival = Pick<Summary, 'best' | 'proved'>;

/** For a question that does not turn on other captures. */
export const UNSOUGHT: Rival = { best: undefined, proved: false };

const rivals = new WeakMap<Position, Rival>();

/** What a few milliseconds can tell. Its `best` is legal, and need not be the longest. */
export function rivalIn(position: Position): Rival {
  if (!rivals.has(position)) {
    const moves =
      fewLegalMoves(gridOf(position)) ?? (needsSolver(position) ? [] : freeMoves(position));
    const [best] = moves;
    rivals.set(position, { best, proved: best !== undefined });
  }
  return rivals.get(position)!;
}

function ruleOnStep(position: Position, chain: Chain, path: readonly Square[]): Ruling {
  const hop = chain.hops.length + 1;
  const to = path[hop]!;
  const fault = faultOfHop(position, path.slice(0, hop), to);
  if (fault) return { kind: 'fault', fault, hop };
  if (path.length > 2)
    return { kind: 'fault', fault: { kind: 'bad-step', squares: [path[2]!] }, hop: 2 };
  return { kind: 'legal', move: { path, taken: [], king: chain.king || isFarRow(chain.grid, to) } };
}

function ruleOnCapture(position: Position, chain: Chain, { best, proved }: Rival): Ruling {
  const move = moveOf(chain);
  if (!best) return { kind: 'unknown', move };
  const [own, rival] = [chain.haul(), haulOf(position, best)];
  const isAhead = compareHauls(answerCriteria(chain.grid.rules), own, rival) > 0;
  const verdict = verdictOn(chain, isAhead ? own : rival);
  if (verdict !== 'best' && verdict !== 'also-allowed')
    return { kind: 'breach', breach: verdict, instead: best };
  return { kind: proved ? 'legal' : 'unknown', move };
}

/** It answers at once. On a crowded board that may be `unknown`, unless the solver's `rival` is given. */
export function ruleOn(position: Position, path: readonly Square[], rival?: Rival): Ruling {
  const piece = position.pieces.get(path[0]!);
  if (!piece || colourOf(piece) !== position.turn) return { kind: 'not-yours' };
  const chain = chainAlong(position, path);
  if (chain.hops.length + 1 < path.length) return ruleOnStep(position, chain, path);
  if (path.length === 1 || chain.options().length > 0) return { kind: 'unfinished' };
  return ruleOnCapture(position, chain, rival ?? rivalIn(position));
}

/** Whether a path can be made on the board, finished or not, whatever other captures there are. */
export const isPossible = (position: Position, path: readonly Square[]): boolean =>
  !['fault', 'not-yours'].includes(ruleOn(position, path, UNSOUGHT).kind);

/** Whether a path is a legal capture that takes as many as the solver's best, which may be unproved. */
export function isLongest(position: Position, path: readonly Square[], solved: Rival): boolean {
  const ruling = ruleOn(position, path, solved);
  return 'move' in ruling && ruling.move.taken.length >= (solved.best?.taken.length ?? 0);
}

/** Moves that are written as their landings, up to the first that is known not to be legal. */
export function legalAlong(start: Position, paths: readonly (readonly Square[])[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const path of paths) {
    const ruling = ruleOn(position, path);
    if (!('move' in ruling)) break;
    moves.push(ruling.move);
    position = play(position, ruling.move);
  }
  return moves;
}
