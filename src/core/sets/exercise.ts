import { PRAISE } from '../game/study';
import { parseRules } from '../notation/squares';
import { makeResult, statedOutcome } from '../pdn/result';
import { makeTags, parseTags } from '../pdn/tags';
import { digest } from '../tasks/random';
import { bareMoves, type Entry } from './entry';

/** An entry without its words and drawings: all that the judge goes by. */
export function exerciseOf({ rules, size, fen, goal, moves, tags = '' }: Entry): Entry {
  const outcome = statedOutcome(parseTags(tags), parseRules(rules));
  return {
    title: '',
    note: '',
    rules,
    size,
    fen,
    draw: '',
    ...(goal && { goal }),
    ...(bareMoves(moves) && { moves: bareMoves(moves) }),
    ...(outcome && { tags: makeTags([['Result', makeResult(outcome, [], parseRules(rules))]]) }),
  };
}

/** Praise makes a variation right. The main line is right without it. */
function withoutIdlePraise(moves = ''): string {
  let depth = 0;
  return moves.replace(/[()]|[!?]+| \$\d+/g, (token) => {
    depth += Number(token === '(') - Number(token === ')');
    return depth === 0 && PRAISE.includes(token.trim()) ? '' : token;
  });
}

const keys = new WeakMap<Entry, string>();

/** Equal for entries that are judged alike, whatever their words and drawings. */
export function exerciseKey(entry: Entry): string {
  if (!keys.has(entry)) {
    const { rules, size, fen, goal, moves, tags } = exerciseOf(entry);
    keys.set(entry, digest([rules, size, fen, goal, withoutIdlePraise(moves), tags].join('|')));
  }
  return keys.get(entry)!;
}

/** Black is asked to find something, so the board is turned. A bare line may be either side's, and is left as it is. */
export const isBlacks = ({ fen, goal }: Entry): boolean =>
  !!goal && goal !== 'line' && fen.startsWith('B');
