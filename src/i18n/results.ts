import type { RulesId } from '../core/board/rule-sets';
import type { Tag } from '../core/game/study';
import { statedOutcome, type Outcome } from '../core/pdn/result';
import { resultOf } from '../core/pdn/tags';
import type { Translate } from './translate';

export const describeOutcomeOfGame = (t: Translate, outcome: Outcome | undefined): string =>
  t(!outcome ? 'class.unfinished' : outcome === 'draw' ? 'game.drawn' : `game.won.${outcome}`);

const LONGEST_RESULT = 12;

/** A game's stated result, with its winner in words, since `1-0` is Black's under some rules. */
export function describeResult(t: Translate, tags: readonly Tag[], rules: RulesId): string {
  const [result, outcome] = [resultOf(tags).slice(0, LONGEST_RESULT), statedOutcome(tags, rules)];
  return outcome ? t('game.result', { result, words: describeOutcomeOfGame(t, outcome) }) : result;
}
