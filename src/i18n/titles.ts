import type { SetItem } from '../core/sets/exhibit';
import type { Translate } from './translate';

/** A position's name in a list. "Puzzle 3" in third place needs no second number. */
export const numberedTitle = (t: Translate, title: string, number: number): string =>
  title === ''
    ? t('sets.numbered', { number })
    : title === t('puzzles.numbered', { number })
      ? title
      : `${number}. ${title}`;

export const nameOfEntry = (t: Translate, { title }: SetItem, index: number): string =>
  title || t('sets.numbered', { number: index + 1 });
