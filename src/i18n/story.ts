import { countOf } from '../core/board/material';
import { opponentOf, type Colour } from '../core/board/piece';
import { squaresOf, type Position } from '../core/board/position';
import { isCrowning, ledgerOf } from '../core/game/ledger';
import { historyAlong, isCapture } from '../core/game/line';
import { nodeOf, type MoveNode } from '../core/game/study';
import { attackedBy, movesIn, offersPiece } from '../core/lessons/looks';
import type { Move } from '../core/rules/moves';
import { play } from '../core/rules/play';
import { tradeIn } from './ledger';
import { describeEnding } from './moves';
import { sentences } from './sentences';
import type { Translate } from './translate';

/** A line told as to a child: what each move does and why, with no squares. */

const sidesOf = (t: Translate, side: Colour): { side: string; other: string } => ({
  side: t(`side.${side}`),
  other: t(`side.${opponentOf(side)}`),
});

function tellOffer(t: Translate, position: Position, move: Move): string {
  const counts = new Set(movesIn(play(position, move)).map(({ taken }) => taken.length));
  const [count = 0] = counts;
  const sides = sidesOf(t, position.turn);
  return counts.size > 1 ? t('story.givesSome', sides) : t('story.gives', { ...sides, count });
}

/** `isHero` says that the side which moves is the one that gains by the line, and `goesOn` that an answer is shown. */
function tellMove(
  t: Translate,
  position: Position,
  move: Move,
  isHero: boolean,
  goesOn: boolean,
): string {
  const sides = sidesOf(t, position.turn);
  const after = play(position, move);
  const isOffer = offersPiece(position, move);
  const crowns = isCrowning(position, move) && t('story.crowns', sides);
  if (isCapture(move))
    return sentences(
      t('story.takes', { ...sides, count: move.taken.length }),
      crowns,
      isHero && isOffer && goesOn && t('story.mustTake', sides),
    );
  if (isOffer)
    return isHero
      ? sentences(crowns, tellOffer(t, position, move))
      : sentences(crowns || t('story.moves', sides), t('story.lets', sides));
  if (!isHero) return crowns || t('story.moves', sides);
  const count = attackedBy(position, move).length;
  const replies = movesIn(after);
  const isTrap = replies.length > 0 && replies.every((reply) => offersPiece(after, reply));
  return sentences(
    crowns || (count > 0 ? t('story.attacks', { ...sides, count }) : t('story.moves', sides)),
    isTrap && t('story.willTake', sides),
  );
}

function tellEnd(
  t: Translate,
  start: Position,
  line: readonly Move[],
  hero: Colour,
  tellsDraw: boolean,
): string | false {
  const ledger = ledgerOf(start, line, hero);
  const { ending } = ledger;
  // A side that was never there has not lost.
  if (ending && (ending.winner ? squaresOf(start, opponentOf(hero)).length > 0 : tellsDraw))
    return describeEnding(t, ending);
  const isTrade = countOf(ledger.gives) > 0 && countOf(ledger.takes) > 0;
  return isTrade && t('story.trade', { side: t(`side.${hero}`), ...tradeIn(t, ledger) });
}

/** One text for each move. */
export function tellLine(
  t: Translate,
  start: Position,
  line: readonly Move[],
  hero: Colour,
  tellsDraw = true,
): string[] {
  const history = historyAlong(start, line);
  return line.map((move, ply) =>
    sentences(
      tellMove(t, history[ply]!, move, history[ply]!.turn === hero, ply < line.length - 1),
      ply === line.length - 1 && tellEnd(t, start, line, hero, tellsDraw),
    ),
  );
}

/** Moves as a study's first, each with its text as its comment. */
export const toldLine = (line: readonly Move[], texts: readonly string[]): MoveNode[] =>
  line.reduceRight<MoveNode[]>(
    (children, move, ply) => [{ ...nodeOf(move, children), comment: texts[ply]! }],
    [],
  );

/** A mistake and what comes of it. `opening` stands in for the words on the move itself. */
export function toldMistake(
  t: Translate,
  start: Position,
  line: readonly Move[],
  opening: string,
): MoveNode {
  const texts = tellLine(t, start, line, opponentOf(start.turn));
  return { ...toldLine(line, texts.with(0, opening))[0]!, marks: ['?'] };
}
