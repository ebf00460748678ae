import type { Ledger } from '../core/game/ledger';
import type { Mechanism } from '../core/game/mechanisms';
import { describeLedger } from './ledger';
import type { Translate } from './translate';

/** The two most telling, with no stop at the end. */
export function describeMechanisms(t: Translate, mechanisms: readonly Mechanism[]): string {
  const names = mechanisms.slice(0, 2).map((name) => t(`mechanism.${name}`));
  return names.length > 0 ? t('mechanism.is', { names: names.join(', ') }) : '';
}

/** What a shot comes to and how it works, with no stop at the end. */
export const describeShot = (
  t: Translate,
  ledger: Ledger,
  mechanisms: readonly Mechanism[],
): string =>
  [describeLedger(t, ledger), describeMechanisms(t, mechanisms)].filter(Boolean).join('. ');
