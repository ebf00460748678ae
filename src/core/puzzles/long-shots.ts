import type { Position } from '../board/position';
import { ledgerOf, piecesWon } from '../game/ledger';
import { depthOfLine } from '../game/line';
import { mainLine, type Study } from '../game/study';
import type { Solution } from '../judge/solution';
import { Exchanges, type Wish } from '../lookahead/exchanges';
import { leadOf } from '../lookahead/material';
import type { Move } from '../rules/moves';
import type { Recipe } from './compose';
import { hasOneStart, isCalm } from './recipes';

/** Shots of any length. Their line is found by following captures alone, and only then proved. */

type Shows = (position: Position, line: readonly Move[]) => boolean;

/** A shortest shot, if it takes between so many of the shooter's moves. */
export const shotLine =
  (least: number, most: number, wish: Wish, shows: Shows) =>
  (position: Position): Move[] => {
    const line = new Exchanges(position).shot(most, wish) ?? [];
    return line.length >= 2 * least - 1 && shows(position, line) ? line : [];
  };

/** The proof followed the line to its end. */
export const isProvedAlong = ({ moves }: Study, { line }: Solution): boolean =>
  String(mainLine(moves).map(({ move }) => move.path)) === String(line.map(({ path }) => path));

/** The gain lasts, and no other first move gains as soon. */
export const longShotRecipe = (least: number, most: number, shows: Shows = () => true): Recipe => ({
  prefilter: isCalm,
  goalIn: () => ({ kind: 'gain' }),
  lineIn: shotLine(least, most, (won) => won > 0, shows),
  *fits(study, solution) {
    const { position } = study;
    const { claim, line, lastReply } = solution;
    const rival = {
      kind: 'gain',
      lead: leadOf(position) + 1,
      depth: depthOfLine(line) + 1,
    } as const;
    return (
      claim.kind === 'gain' &&
      isProvedAlong(study, solution) &&
      piecesWon(ledgerOf(position, lastReply ? [...line, lastReply] : line)) > 0 &&
      (yield* hasOneStart(study, solution, rival))
    );
  },
});
