import { colourOf } from '../board/piece';
import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { chainAlong } from '../rules/chain';
import { faultOfHop, type Fault, type Verdict } from '../rules/faults';
import { isFarRow } from '../rules/hops';
import { moveOf, type Move } from '../rules/moves';
import { play } from '../rules/play';
import { compareTallies, decidingCriterion, tallyOf } from '../rules/priority';
import { replayOf } from '../rules/replay';
import { leadingCapture } from '../solver/legal-routes';

/** The rule that a finished capture breaks, although each of its hops is possible. */
export type Breach = Exclude<Verdict, 'best' | 'also-allowed'>;

export type Ruling =
  | { readonly move: Move; readonly breach?: never; readonly instead?: never }
  | { readonly move?: never; readonly breach: Breach; readonly instead: Move };

/** `path` must be a possible step, or possible hops with none to follow. */
export function ruleOn(position: Position, path: readonly Square[]): Ruling {
  const chain = chainAlong(position, path);
  if (chain.hops.length === 0)
    return { move: { path, taken: [], king: chain.king || isFarRow(chain.grid, path[1]!) } };
  const instead = leadingCapture(position)!;
  const { priority } = chain.grid.rules;
  const [own, rival] = [chain.tally(), tallyOf(position, instead)];
  if (compareTallies(priority, own, rival) < 0)
    return { breach: decidingCriterion(priority, own, rival)!, instead };
  return chain.couldHaveGoneOn() ? { breach: 'wrong-landing', instead } : { move: moveOf(chain) };
}

/** Why a move that is known by some of its squares cannot be played. */
export type Objection =
  | { readonly kind: 'fault'; readonly fault: Fault }
  | { readonly kind: 'breach'; readonly breach: Breach }
  | { readonly kind: 'not-yours' | 'no-route' };

/** The first hop of a path that is not possible. */
function firstFault(position: Position, path: readonly Square[]): Fault | undefined {
  const reached = chainAlong(position, path).hops.length + 1;
  if (reached === path.length) return undefined;
  const fault = faultOfHop(position, path.slice(0, reached), path[reached]!);
  return fault ?? (path.length > 2 ? { kind: 'bad-step', squares: [path[2]!] } : undefined);
}

/** The verdict on a move that names every landing. */
export function ruleOnPath(position: Position, path: readonly Square[]): Move | Objection {
  const piece = position.pieces.get(path[0]!);
  if (!piece || colourOf(piece) !== position.turn || path.length < 2) return { kind: 'not-yours' };
  const fault = firstFault(position, path);
  if (fault) return { kind: 'fault', fault };
  if (!replayOf(position, path).complete)
    return { kind: 'fault', fault: { kind: 'must-go-on', squares: [path.at(-1)!] } };
  const { move, breach } = ruleOn(position, path);
  return move ?? { kind: 'breach', breach };
}

/** Moves that are written as their landings, for as long as they are legal. */
export function legalAlong(start: Position, paths: readonly (readonly Square[])[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  for (const path of paths) {
    const move = ruleOnPath(position, path);
    if ('kind' in move) break;
    moves.push(move);
    position = play(position, move);
  }
  return moves;
}
