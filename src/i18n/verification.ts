import type { Position } from '../core/board/position';
import type { Defect, Verification } from '../core/judge/verify';
import { makeRoute, type SquareWriter } from '../core/notation/squares';
import { moveNumber } from '../core/pdn/record';
import type { Move } from '../core/rules/moves';
import { describeOutcomeOfGame } from './results';
import { describeAsk } from './tasks';
import type { Translate } from './translate';

const MOST_NAMED = 40;

/** Each has the move's number, if any, so that they do not read as one line of play. */
function listed(t: Translate, moves: readonly Move[], write: SquareWriter, number = ''): string {
  const named = moves
    .slice(0, MOST_NAMED)
    .map((move) => `${number} ${makeRoute(move, write)}`.trim());
  const more = moves.length - named.length;
  return named.join(', ') + (more > 0 ? ` ${t('worksheet.moreRoutes', { count: more })}` : '');
}

/** Whose side the pupil has, and what they are told. */
export function describeSetting(
  t: Translate,
  plan: Verification['plan'],
  write: SquareWriter,
): string {
  const side = t(`verify.side.${plan.side}`);
  const after = plan.opening[0] && t('verify.after', { move: listed(t, plan.opening, write) });
  const task = t('goal.asked', { task: describeAsk(t, plan, write) });
  return [side, after, task].filter(Boolean).join(' ');
}

export const describeAccepted = (
  t: Translate,
  { accepted, isWhole }: Pick<Verification, 'accepted' | 'isWhole'>,
  write: SquareWriter,
): string =>
  t(isWhole ? 'verify.accepted' : 'verify.acceptedSome', { moves: listed(t, accepted, write) });

/** `start` is the study's first position. */
export function describeRemark(
  t: Translate,
  remark: Defect,
  start: Position,
  write: SquareWriter,
): string {
  if (remark.kind === 'no-goal') return t('verify.no-goal');
  if (remark.kind === 'result-differs')
    return t(`verify.differs.${remark.proved}`, {
      stated: describeOutcomeOfGame(t, remark.stated),
    });
  const number = moveNumber(start, remark.ply - 1).text;
  return remark.kind === 'unsound'
    ? t('verify.unsound', { move: listed(t, [remark.move], write, number) })
    : t('verify.second-solution', { moves: listed(t, remark.moves, write, number) });
}
