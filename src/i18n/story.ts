import { countOf } from '../core/board/material';
import { isKing, opponentOf, type Colour } from '../core/board/piece';
import { squaresOf, type Position } from '../core/board/position';
import { RULE_SETS } from '../core/board/rule-sets';
import { columnOf, distance, rowOf, type Square } from '../core/board/square';
import { isCrowning, ledgerOf } from '../core/game/ledger';
import { historyAlong, isCapture } from '../core/game/line';
import { nodeOf, type MoveNode } from '../core/game/study';
import { movesIn, offersPiece, targetsIn } from '../core/lessons/looks';
import type { Move } from '../core/rules/moves';
import { play } from '../core/rules/play';
import { tradeIn } from './ledger';
import { describeEnding } from './moves';
import { sentences } from './sentences';
import type { Translate } from './translate';

/** A line told as to a child: what each move does and why, with no squares. */

export const sidesOf = (t: Translate, side: Colour): { side: string; other: string } => ({
  side: t(`side.${side}`),
  other: t(`side.${opponentOf(side)}`),
});

/** One move of a line, with the moves that follow it. */
interface Turn {
  readonly position: Position;
  readonly move: Move;
  readonly rest: readonly Move[];
}

const safeMovesIn = (position: Position): number =>
  movesIn(position).filter((move) => !offersPiece(position, move)).length;

/** The man that moves is crowned later in the line. */
function isCrownedLater({ position, move, rest }: Turn): boolean {
  let square = move.path.at(-1);
  for (const later of rest.filter((_, ply) => ply % 2 === 1)) {
    if (later.path[0] !== square) continue;
    if (later.king) return !isKing(position.pieces.get(move.path[0]!));
    square = later.path.at(-1);
  }
  return false;
}

/** Beside a corner that is not played on. */
const isInDoubleCorner = (square: Square, size: number): boolean =>
  [columnOf(square), rowOf(square)]
    .map((line) => Math.min(line, size + 1 - line))
    .sort((a, b) => a - b)
    .join() === '1,2';

/** With so few pieces, a side can be run out of moves. */
const FEW = 3;

/** Why the side that gains by the line makes a step which neither attacks nor offers anything. */
function tellStep(t: Translate, turn: Turn, isHolding: boolean): string {
  const { position, move } = turn;
  const [sides, after, to] = [sidesOf(t, position.turn), play(position, move), move.path[1]!];
  const enemies = squaresOf(position, after.turn);
  const gap = (square: Square): number => Math.min(...enemies.map((own) => distance(own, square)));
  if (targetsIn(position).length > 0) return t('story.saves', sides);
  if (isCrownedLater(turn)) return t('story.runs', sides);
  if (isHolding) {
    const isShelter =
      move.king &&
      RULE_SETS[position.rules].kings !== 'flying' &&
      isInDoubleCorner(to, position.size);
    return t(isShelter ? 'story.doubleCorner' : 'story.outOfReach', sides);
  }
  if (enemies.length > FEW) return t('story.outOfReach', sides);
  const count = safeMovesIn(after);
  if (movesIn(after).length === 0) return t('story.waits', sides);
  if (count < safeMovesIn({ ...position, turn: after.turn }))
    return count > 0 ? t('story.closesIn', { ...sides, count }) : t('story.shutsIn', sides);
  return t(gap(to) < gap(move.path[0]!) ? 'story.nearer' : 'story.waits', sides);
}

function tellOffer(t: Translate, { position, move }: Turn): string {
  const counts = new Set(movesIn(play(position, move)).map(({ taken }) => taken.length));
  const [count = 0] = counts;
  const sides = sidesOf(t, position.turn);
  return counts.size > 1 ? t('story.givesSome', sides) : t('story.gives', { ...sides, count });
}

/** A step of the side that gains by the line. */
function tellHeros(t: Translate, turn: Turn, isHolding: boolean): string {
  const { position, move } = turn;
  const [sides, after] = [sidesOf(t, position.turn), play(position, move)];
  const crowns = isCrowning(position, move) && t('story.crowns', sides);
  if (offersPiece(position, move)) return sentences(crowns, tellOffer(t, turn));
  const count = targetsIn(after).length;
  if (!crowns && count === 0) return tellStep(t, turn, isHolding);
  const isTrap = movesIn(after).length > 0 && safeMovesIn(after) === 0;
  return sentences(
    crowns || t('story.attacks', { ...sides, count }),
    isTrap && t('story.willTake', sides),
  );
}

/** A step of the other side's. */
function tellAnswer(t: Translate, { position, move }: Turn): string {
  const [sides, after] = [sidesOf(t, position.turn), play(position, move)];
  const crowns = isCrowning(position, move) && t('story.crowns', sides);
  const [attacked, safe, count] = [
    targetsIn(position).length,
    safeMovesIn(position),
    targetsIn(after).length,
  ];
  const isForced = movesIn(position).length === 1 && t('story.onlyMove', sides);
  if (offersPiece(position, move)) {
    const why = safe > 0 ? 'story.tries' : attacked > 1 ? 'story.notAll' : 'story.noSafeMove';
    return sentences(crowns || isForced || t(why, sides), t('story.lets', sides));
  }
  if (crowns || isForced) return sentences(crowns || isForced);
  if (attacked > 0) return t('story.saves', sides);
  if (count > 0) return t('story.attacks', { ...sides, count });
  if (safe === 1) return t('story.onlySafeMove', sides);
  return t(
    move.king || rowOf(move.path[0]!) === rowOf(move.path[1]!) ? 'story.outOfReach' : 'story.runs',
    sides,
  );
}

function tellCapture(t: Translate, { position, move, rest }: Turn, isHero: boolean): string {
  const sides = sidesOf(t, position.turn);
  return sentences(
    t('story.takes', { ...sides, count: move.taken.length }),
    isCrowning(position, move) && t('story.crowns', sides),
    isHero && isCapture(rest[0]) && t('story.mustTake', sides),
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

/** One text for each move. `hero` is the side that gains by the line, or with `isHolding` only holds on. */
export function tellLine(
  t: Translate,
  start: Position,
  line: readonly Move[],
  hero: Colour,
  { tellsDraw = true, isHolding = false } = {},
): string[] {
  const history = historyAlong(start, line);
  return line.map((move, ply) => {
    const turn = { position: history[ply]!, move, rest: line.slice(ply + 1) };
    const isHero = turn.position.turn === hero;
    return sentences(
      isCapture(move)
        ? tellCapture(t, turn, isHero)
        : isHero
          ? tellHeros(t, turn, isHolding)
          : tellAnswer(t, turn),
      turn.rest.length === 0 && tellEnd(t, start, line, hero, tellsDraw),
    );
  });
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
