import { colourOf, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { isStuck } from '../game/ending';
import { isCrowning } from '../game/ledger';
import { leadOf } from '../lookahead/material';
import { gridOf } from '../rules/grid';
import { mustCapture, type Move } from '../rules/moves';
import { play } from '../rules/play';

/**
 * A goal in the numbers that a search can prove. `depth` is the quiet moves of both sides that it may
 * take, which makes every exercise end. `lead` is the pupil's least, as the exact search counts it.
 */
export type Claim = { readonly depth: number } & (
  | { readonly kind: 'win' | 'crown' }
  | { readonly kind: 'reach'; readonly square: Square }
  | { readonly kind: 'gain' | 'safe'; readonly lead: number }
);

/** Whether a claim is plainly met once a move of either side is played. The move must keep it. */
export function isMetBy(claim: Claim, pupil: Colour, before: Position, move: Move): boolean {
  const after = play(before, move);
  const isOwn = before.turn === pupil;
  switch (claim.kind) {
    case 'safe':
      return true;
    case 'crown':
      return isOwn && isCrowning(before, move);
    case 'reach': {
      const piece = after.pieces.get(claim.square);
      return isOwn && piece !== undefined && colourOf(piece) === pupil;
    }
    case 'win':
      return isOwn && isStuck(after);
    case 'gain':
      return (
        (isOwn && isStuck(after)) ||
        (leadOf(after, pupil) >= claim.lead && !mustCapture(gridOf(after)))
      );
  }
}
