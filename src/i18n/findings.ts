import { opponentOf, type Colour } from '../core/board/piece';
import type { Score } from '../core/lookahead/material';
import type { Finding } from '../core/lookahead/shots';
import { describeLedger } from './ledger';
import type { Translate } from './translate';

export const describeFinding = (t: Translate, { kind, ledger }: Finding): string =>
  kind === 'gain' ? describeLedger(t, ledger) : describeScore(t, ledger.side, kind);

/** What is proved of a finding, and how far that reaches. */
export function describeProof(t: Translate, { kind, depth, heldTo }: Finding): string {
  if (kind === 'gain') return t('finding.holds', { count: heldTo });
  return depth === 0 ? t('finding.provedAtOnce') : t('finding.proved', { count: depth });
}

export function describeScore(t: Translate, turn: Colour, score: Score): string {
  if (typeof score !== 'number')
    return t(`finding.win.${score === 'win' ? turn : opponentOf(turn)}`);
  return score === 0
    ? t('score.level')
    : t(`score.gain.${score > 0 ? turn : opponentOf(turn)}`, { men: Math.abs(score) });
}
