import { countOf, type Material } from '../core/board/material';
import { opponentOf } from '../core/board/piece';
import type { Ledger } from '../core/game/ledger';
import type { Translate } from './translate';

/** What is given and taken. Bare numbers will do while every piece is a man. */
export function tradeIn(t: Translate, { gives, takes }: Ledger): { gives: string; takes: string } {
  function named(material: Material): string {
    if (gives.kings + takes.kings === 0) return t('word.number', { number: countOf(material) });
    const men = t('ledger.men', { count: material.men });
    const kings = t('ledger.kings', { count: material.kings });
    if (material.kings === 0) return material.men > 0 ? men : t('ledger.nothing');
    return material.men > 0 ? t('ledger.both', { men, kings }) : kings;
  }
  return { gives: named(gives), takes: named(takes) };
}

export const hasCaptures = ({ gives, takes }: Ledger): boolean =>
  countOf(gives) + countOf(takes) > 0;

export const describeConceded = (t: Translate, { side, concedes }: Ledger): string | false =>
  concedes > 0 && t(`ledger.crowns.${opponentOf(side)}`, { count: concedes });

/** A headline, with no stop at its end. */
export function describeLedger(t: Translate, ledger: Ledger): string {
  const { side, gives, crowns, ending } = ledger;
  const trade = tradeIn(t, ledger);
  return [
    hasCaptures(ledger) &&
      (countOf(gives) > 0 ? t(`finding.trade.${side}`, trade) : t(`finding.takes.${side}`, trade)),
    crowns > 0 && t(`ledger.crowns.${side}`, { count: crowns }),
    describeConceded(t, ledger),
    ending && !ending.winner && t('ledger.drawn'),
  ]
    .filter(Boolean)
    .join('. ');
}
