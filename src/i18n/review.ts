import type { Position } from '../core/board/position';
import type { SquareWriter } from '../core/notation/squares';
import { makeLine } from '../core/pdn/write';
import { KINDS, type Remark } from '../core/review/remark';
import type { Move } from '../core/rules/moves';
import { hasCaptures } from './ledger';
import { describeShot } from './mechanisms';
import type { Translate } from './translate';
import { sentences } from './sentences';

export function describeMistake(
  t: Translate,
  { ply, mistake, ledger, better, mechanisms }: Remark,
  start: Position,
  moves: readonly Move[],
  write: SquareWriter,
  isBrief = false,
): string {
  const isOfResult = KINDS[mistake] === 'changes-result' || mistake.endsWith('-win');
  const won = ledger.ending?.winner === ledger.side && `${t(`finding.win.${ledger.side}`)}.`;
  const line =
    isOfResult || isBrief
      ? []
      : [hasCaptures(ledger) && `${describeShot(t, ledger, mechanisms)}.`, won];
  const move = makeLine(start, [...moves.slice(0, ply), better[0]!], write).at(-1)!;
  const advice = t('review.better', { move });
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
