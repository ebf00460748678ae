import { sortedBy } from '../core/tasks/random';
import { sentences } from '../i18n/sentences';
import type { Translate } from '../i18n/translate';

interface Finish {
  readonly name: string;
  readonly tries: number;
  readonly isHome: boolean;
  /** It has tried everything, and found no solution. */
  readonly isExhausted: boolean;
}

const ratioOf = (tries: number, best: number): number => {
  const ratio = tries / best;
  return ratio < 10 ? Math.round(ratio * 10) / 10 : Math.round(ratio);
};

/** Who won, and then by how much. */
export function describeRace(
  t: Translate,
  finishes: readonly Finish[],
): { lead: string; caption: string } {
  const ranked = sortedBy(finishes, ({ tries, isHome }) => tries + (isHome ? 0 : 0.5));
  const { tries: best, isHome, isExhausted } = ranked[0]!;
  if (!isHome) return { lead: t('race.nobody'), caption: t('race.calledOff', { count: best }) };
  const winners = ranked.filter((own) => own.isHome && own.tries === best);
  const names = winners.map(({ name }) => name).join(', ');
  const others = ranked.slice(winners.length).map(({ name, tries, isHome: hasFinished }) => {
    const values = { name, tries, more: tries - best, times: ratioOf(tries, best) };
    return t(
      !hasFinished ? 'race.unfinished' : values.times > 1 ? 'race.times' : 'race.more',
      values,
    );
  });
  if (isExhausted)
    return {
      lead: t('race.noSolution'),
      caption: sentences(t('race.provedFirst', { names, tries: best }), ...others),
    };
  return {
    lead: t(winners.length > 1 ? 'race.tie' : 'race.won', { names, count: best }),
    caption: others.join(' '),
  };
}
