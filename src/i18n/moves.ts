import type { Position } from '../core/board/position';
import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import type { Ending } from '../core/game/ending';
import type { Breach } from '../core/game/referee';
import { squareWriter, type SquareWriter } from '../core/notation/squares';
import type { Objection } from '../core/pdn/resolve';
import type { Fault } from '../core/rules/faults';
import type { Translate } from './translate';

export const describeFault = (
  t: Translate,
  write: SquareWriter,
  rules: RulesId,
  { kind, squares }: Fault,
): string =>
  kind === 'off-line'
    ? t(`fault.off-line.${RULE_SETS[rules].lines}`)
    : t(`fault.${kind}`, { square: write(squares[0]!), other: write(squares.at(-1)!) });

export const describeBreach = (t: Translate, breach: Breach): string =>
  t('exercise.otherFirst', {
    reason: t(breach === 'pieces' ? 'verdict.most' : `verdict.${breach}`),
  });

export function describeObjection(t: Translate, position: Position, objection: Objection): string {
  if (objection.kind === 'fault')
    return describeFault(t, squareWriter(position), position.rules, objection.fault);
  if (objection.kind === 'unfinished') return t('fault.must-go-on');
  if (objection.kind === 'breach') return describeBreach(t, objection.breach);
  return t(
    objection.kind === 'no-route' ? 'objection.no-route' : `objection.not-yours.${position.turn}`,
  );
}

export function describeEnding(t: Translate, ending: Ending): string {
  if (ending.winner) return t(`ending.${ending.reason}.${ending.winner}`);
  if (ending.reason !== 'limit') return t(`ending.${ending.reason}`);
  return t(`ending.${ending.limit.during}`, { moves: ending.limit.moves });
}
