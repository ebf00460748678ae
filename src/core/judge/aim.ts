import { colourOf, type Colour } from '../board/piece';
import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { isStuck } from '../game/ending';
import { leadOf } from '../lookahead/material';
import { crowns } from '../lookahead/shots';
import { gridOf } from '../rules/grid';
import { mustCapture, type Move } from '../rules/moves';
import { play } from '../rules/play';

/** What a search must prove. `lead` is the pupil's least, as the exact search counts it. */
export type Target =
  | { readonly kind: 'win' | 'crown' }
  | { readonly kind: 'reach'; readonly square: Square }
  | { readonly kind: 'gain' | 'safe'; readonly lead: number };

/** A target, and the quiet moves of both sides that it may take. That makes every exercise end. */
export type Aim = Target & { readonly depth: number };

/** Whether the target is met once a move of either side is played. The move must keep it. */
export function isMetBy(target: Target, pupil: Colour, before: Position, move: Move): boolean {
  const after = play(before, move);
  const isOwn = before.turn === pupil;
  switch (target.kind) {
    case 'safe':
      return true;
    case 'crown':
      return isOwn && crowns(before, move);
    case 'reach': {
      const piece = after.pieces.get(target.square);
      return isOwn && piece !== undefined && colourOf(piece) === pupil;
    }
    case 'win':
      return isOwn && isStuck(after);
    case 'gain':
      return (
        (isOwn && isStuck(after)) ||
        (leadOf(after, pupil) >= target.lead && !mustCapture(gridOf(after)))
      );
  }
}
