import { RULES_IDS, type RulesId } from '../board/rule-sets';
import type { FenContext } from '../notation/fen';
import { catching } from '../problem';
import type { Task } from '../tasks/task';
import { firstPosition, type WrittenGame } from './game';
import { Checker } from './legality';

/** The rule sets that fit some games best, and how many of the games are legal under them. */
export interface Fit {
  readonly rules: readonly RulesId[];
  readonly legal: number;
}

interface Trial {
  readonly rules: RulesId;
  tried: number;
  failed: number;
  moves: number;
}

/** Negative where even the first position cannot be read. */
function legalMoveCount(game: WrittenGame, context: FenContext): number {
  const position = catching(() => firstPosition(game, context).position).value;
  if (!position) return -1;
  return game.movetext.line.length > 0 ? new Checker(position).legalLength(game.movetext.line) : 0;
}

/**
 * The most legal games win, and among equals the most legal moves. Only a rule set with the fewest
 * failures so far gets another game, so a wrong one costs no more than its first few.
 */
export function* detectRules(games: readonly WrittenGame[], size: number | undefined): Task<Fit> {
  const trials = RULES_IDS.map((rules): Trial => ({ rules, tried: 0, failed: 0, moves: 0 }));
  for (let allowed = 0; ; allowed++) {
    for (const trial of trials) {
      while (trial.failed <= allowed && trial.tried < games.length) {
        const game = games[trial.tried++]!;
        const moves = legalMoveCount(game, { rules: trial.rules, size });
        trial.failed += Number(moves < game.movetext.line.length);
        trial.moves += moves;
        yield;
      }
    }
    const through = trials.filter(({ failed }) => failed <= allowed);
    const most = Math.max(...through.map(({ moves }) => moves));
    const rules = through.filter(({ moves }) => moves === most).map((trial) => trial.rules);
    if (rules.length > 0) return { rules, legal: games.length - allowed };
  }
}
