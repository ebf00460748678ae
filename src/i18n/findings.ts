import { opponentOf, type Colour } from '../core/board/piece';
import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import type { Score } from '../core/lookahead/material';
import type { Finding, Trade } from '../core/lookahead/shots';
import type { Translate } from './translate';

/** `turn` is the side that moves first in its line. */
export function describeFinding(t: Translate, turn: Colour, finding: Finding): string {
  const { kind } = finding;
  return kind === 'gain'
    ? describeTrade(t, turn, finding)
    : t(`finding.win.${kind === 'win' ? turn : opponentOf(turn)}`);
}

export const describeTrade = (t: Translate, turn: Colour, { gives, takes }: Trade): string =>
  gives > 0 ? t(`finding.trade.${turn}`, { gives, takes }) : t(`finding.takes.${turn}`, { takes });

/** What is proved of a finding, and how far that reaches. */
export function describeProof(
  t: Translate,
  rules: RulesId,
  { kind, depth, heldTo }: Finding,
): string {
  if (kind === 'gain') return t('finding.holds', { count: heldTo });
  const { limits, kingStreak } = RULE_SETS[rules];
  const proved = depth === 0 ? t('finding.provedAtOnce') : t('finding.proved', { count: depth });
  return limits.length > 0 || kingStreak < Infinity
    ? `${proved} ${t('finding.limitsAside')}`
    : proved;
}

export function describeScore(t: Translate, turn: Colour, score: Score): string {
  if (typeof score !== 'number')
    return t(`finding.win.${score === 'win' ? turn : opponentOf(turn)}`);
  return score === 0
    ? t('score.level')
    : t(`score.gain.${score > 0 ? turn : opponentOf(turn)}`, { men: Math.abs(score) });
}
