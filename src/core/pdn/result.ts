import { opponentOf, type Colour } from '../board/piece';
import { type RulesId } from '../board/rule-sets';
import { endingOf, type Ending } from '../game/ending';
import { startsWith } from '../game/line';
import { historyOf, mainLine, mainMoves, type MoveNode, type Study, type Tag } from '../game/study';
import type { Position } from '../board/position';
import { isFromStart } from '../rules/layout';
import { AGREED } from './comments';
import { firstNamed, playersOf, resultOf, withTag } from './tags';

/** A result gives first the score of the side that starts, so under English rules `1-0` is Black's. */

export type Outcome = Colour | 'draw';

const SCORES = /^\s*(1\/2|½|0[.,]5|[012])\s*[-–—:]\s*(1\/2|½|0[.,]5|[012])\s*$/;

const pointsOf = (score: string): number => (score.length > 1 || score === '½' ? 0.5 : +score);

/** What the tags say. `0-0` is a game that neither side played. */
export function statedOutcome(tags: readonly Tag[], rules: RulesId): Outcome | undefined {
  const [, first = 0, second = 0] = SCORES.exec(resultOf(tags))?.map(pointsOf) ?? [];
  const starts = firstNamed(tags, rules);
  if (first === second) return first > 0 ? 'draw' : undefined;
  return first > second ? starts : opponentOf(starts);
}

/** Where a game is worth two points. */
const DOUBLED: readonly RulesId[] = ['international', 'canadian'];

export function makeResult(outcome: Outcome, tags: readonly Tag[], rules: RulesId): string {
  const [win, half] = DOUBLED.includes(rules) ? ['2', '1'] : ['1', '1/2'];
  if (outcome === 'draw') return `${half}-${half}`;
  return outcome === firstNamed(tags, rules) ? `${win}-0` : `0-${win}`;
}

/** How a game stands after its `last` move, where the players may have agreed to a draw. */
export const endingAfter = (
  history: readonly Position[],
  last: Pick<MoveNode, 'comment'>,
): Ending | undefined =>
  endingOf(history) ?? (last.comment.includes(AGREED) ? { reason: 'agreement' } : undefined);

export function endingOfGame(study: Study): Ending | undefined {
  const line = mainLine(study.moves);
  return endingAfter(historyOf(study.position, line), line.at(-1) ?? study);
}

export const withOutcome = (study: Study, outcome: Outcome): Study => ({
  ...study,
  tags: withTag(study.tags, 'Result', makeResult(outcome, study.tags, study.position.rules)),
});

/** A game that has ended on the board says so, unless it came with a result. */
export function withResult(study: Study): Study {
  const ending = study.moves.length > 0 && !resultOf(study.tags) && endingOfGame(study);
  return ending ? withOutcome(study, ending.winner ?? 'draw') : study;
}

/** A game with a result is over. A problem keeps its result while its solution is being written. */
export const isFinished = ({ position, tags, moves }: Study): boolean =>
  moves.length > 0 &&
  !!resultOf(tags) &&
  (isFromStart(position) || !!playersOf(tags, position.rules));

/** Where the main line ends on the board, or ended there, the board gives the result. Any other is the players' word, and stays. */
export function resultAfterEdit(before: Study, after: Study): Study {
  const [old = [], line = []] = [before, after].map(({ moves }) => mainMoves(moves));
  const [was, is] = [endingOfGame(before), endingOfGame(after)];
  const isSame = line.length === old.length && startsWith(line, old) && was?.reason === is?.reason;
  if (isSame || (!was && !is)) return after;
  return withResult({
    ...after,
    tags: after.tags.filter(([name]) => name.toLowerCase() !== 'result'),
  });
}
