import { countOf } from '../core/board/material';
import { isKing, opponentOf, type Colour } from '../core/board/piece';
import { squaresOf, type Position } from '../core/board/position';
import { RULE_SETS } from '../core/board/rule-sets';
import { columnOf, distance, rowOf, type Square } from '../core/board/square';
import { isCrowning, ledgerOf } from '../core/game/ledger';
import { offersPiece, historyAlong, isCapture } from '../core/game/line';
import { nodeOf, type MoveNode } from '../core/game/study';
import { movesIn, targetsIn } from '../core/lessons/looks';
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

/** The line ends with pieces that cannot move. */
function endsBlocked({ position, move, rest }: Turn): boolean {
  const end = historyAlong(position, [move, ...rest]).at(-1)!;
  return movesIn(end).length === 0 && squaresOf(end, end.turn).length > 0;
}

function stepsNearer({ position, move: { path } }: Turn): number {
  const enemies = squaresOf(position, opponentOf(position.turn));
  const gap = (square: Square): number => Math.min(...enemies.map((own) => distance(own, square)));
  return gap(path[0]!) - gap(path[1]!);
}

/** A race is told by what is left of it. */
function tellRun(t: Translate, { position: { turn, size }, move }: Turn): string {
  const row = rowOf(move.path.at(-1)!);
  return t('story.runs', { ...sidesOf(t, turn), count: turn === 'white' ? size - row : row - 1 });
}

/** A step that only takes care, by what there was to beware of. */
function tellCare(t: Translate, turn: Turn, isHunting: boolean): string {
  const { position } = turn;
  const [sides, nearer] = [sidesOf(t, position.turn), stepsNearer(turn)];
  if (safeMovesIn(position) < movesIn(position).length) return t('story.outOfReach', sides);
  if (nearer < 0) return t('story.keepsAway', sides);
  return t(nearer > 0 && isHunting ? 'story.follows' : 'story.marksTime', sides);
}

/** With so few pieces, a side can be run out of moves. */
const FEW = 3;

/** Why the side that gains by the line makes a step which neither attacks nor offers anything. */
function tellStep(t: Translate, turn: Turn, isHolding: boolean): string {
  const { position, move } = turn;
  const [sides, after, to] = [sidesOf(t, position.turn), play(position, move), move.path[1]!];
  const enemies = squaresOf(position, after.turn);
  if (enemies.length === 0 && !isCrownedLater(turn)) return t('story.moves', sides);
  if (targetsIn(position).length > 0) return t('story.saves', sides);
  if (isCrownedLater(turn) && !endsBlocked(turn)) return tellRun(t, turn);
  if (isHolding) {
    const isShelter =
      move.king &&
      RULE_SETS[position.rules].kings !== 'flying' &&
      isInDoubleCorner(to, position.size);
    return isShelter ? t('story.doubleCorner', sides) : tellCare(t, turn, false);
  }
  const [, next, reply] = turn.rest;
  const isTrick =
    next &&
    !isCapture(next) &&
    (isCapture(reply) || (enemies.length > FEW && turn.rest.some(isCapture)));
  if (isTrick) return t('story.prepares', sides);
  if (enemies.length > FEW) return tellCare(t, turn, true);
  const count = safeMovesIn(after);
  if (movesIn(after).length === 0) return t('story.waits', sides);
  if (count < safeMovesIn({ ...position, turn: after.turn }))
    return count > 0 ? t('story.closesIn', { ...sides, count }) : t('story.shutsIn', sides);
  return t(stepsNearer(turn) > 0 && !endsBlocked(turn) ? 'story.nearer' : 'story.waits', sides);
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
function tellAnswer(t: Translate, turn: Turn): string {
  const { position, move } = turn;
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
  const isRunning = !move.king && rowOf(move.path[0]!) !== rowOf(move.path[1]!);
  if (!isRunning) return tellCare(t, turn, true);
  // A man that is about to be caught is going nowhere.
  return turn.rest.some(isCapture) || endsBlocked(turn)
    ? t('story.slips', sides)
    : tellRun(t, turn);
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
