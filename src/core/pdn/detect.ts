import { RULES_IDS, type RulesId } from '../board/rule-sets';
import type { FenContext } from '../notation/fen';
import { catching } from '../problem';
import type { Task } from '../tasks/task';
import { firstPosition, type WrittenGame } from './game';
import { Checker } from './legality';

interface Trial {
  readonly rules: RulesId;

  failed: number;
  moves: number;
}

/** Negative where even the first position cannot be read. */
function legalMoveCount(game: WrittenGame, context: FenContext): number {
  const position = catching(() => firstPosition(game, context).position).value;
  if (!position) return -1;
  if (game.movetext.line.length === 0) return 0;
  const checker = new Checker(position);
  return checker.legalLength(checker.withReplies(game.movetext.line));
}

/** A rule set that is this many legal games behind is not tried on the rest. */
const HOPELESS = 20;
/** A prime above the number of games that any input can hold, so that steps of it reach each once. */
const STRIDE = 10_000_019;

/**
 * The rule sets that fit some games best: the most legal games win, and among equals the most legal
 * moves. Games are taken from all over the file, so that its first part does not decide alone.
 */
export function* detectRules(
  games: readonly WrittenGame[],
  size: number | undefined,
): Task<RulesId[]> {
  let trials = RULES_IDS.map((rules): Trial => ({ rules, failed: 0, moves: 0 }));
  const within = (margin: number): Trial[] => {
    const fewest = Math.min(...trials.map(({ failed }) => failed));
    return trials.filter(({ failed }) => failed <= fewest + margin);
  };
  for (let tried = 0; tried < games.length && trials.length > 1; tried++) {
    const game = games[(tried * STRIDE) % games.length]!;
    for (const trial of trials) {
      const moves = legalMoveCount(game, { rules: trial.rules, size });
      trial.failed += Number(moves < game.movetext.line.length);
      trial.moves += moves;
      yield;
    }
    trials = within(HOPELESS - 1);
  }
  const most = Math.max(...within(0).map(({ moves }) => moves));
  return within(0)
    .filter(({ moves }) => moves === most)
    .map(({ rules }) => rules);
}
