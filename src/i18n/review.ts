import type { Position } from '../core/board/position';
import type { RulesId } from '../core/board/rule-sets';
import { makeBookRoute, type SquareWriter } from '../core/notation/squares';
import { moveNumber } from '../core/pdn/record';
import { KINDS, type Remark } from '../core/review/remark';
import type { Move } from '../core/rules/moves';
import { hasCaptures } from './ledger';
import { describeShot } from './mechanisms';
import type { Translate } from './translate';
import { sentences } from './sentences';

/** A move of a game, with its number. */
export const nameMove = (
  start: Position,
  moves: readonly Move[],
  ply: number,
  write: SquareWriter,
): string => `${moveNumber(start, ply).text} ${makeBookRoute(moves[ply]!, write, start.rules)}`;

export function describeMistake(
  t: Translate,
  { mistake, ledger, better, mechanisms }: Remark,
  write: SquareWriter,
  rules: RulesId,
): string {
  const isOfResult = KINDS[mistake] === 'changes-result' || mistake.endsWith('-win');
  const won = ledger.ending?.winner === ledger.side && `${t(`finding.win.${ledger.side}`)}.`;
  const line = isOfResult
    ? []
    : [hasCaptures(ledger) && `${describeShot(t, ledger, mechanisms)}.`, won];
  const advice = t('review.better', { move: makeBookRoute(better[0]!, write, rules) });
  // What was missed is the better move's line, so that move is named first.
  const rest = KINDS[mistake] === 'missed' ? [advice, ...line] : [...line, advice];
  return sentences(t(`mistake.${mistake}`), ...rest);
}

/** One side's mistakes in a line. */
export function sumUp(t: Translate, remarks: readonly Remark[]): string {
  const kinds = remarks.map(({ mistake }) => KINDS[mistake]);
  const parts = [...new Set(Object.values(KINDS))].flatMap((kind) => {
    const count = kinds.filter((own) => own === kind).length;
    return count > 0 ? t(`review.sum.${kind}`, { count }) : [];
  });
  return parts.length > 0 ? parts.join(', ') : t('review.clean');
}
