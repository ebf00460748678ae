import { useMemo, type JSX } from 'react';
import { parseRules } from '../../core/notation/squares';
import { parseTags } from '../../core/pdn/tags';
import { looseName } from '../../core/school/names';
import { useT } from '../../i18n/language';
import { describeResult } from '../../i18n/results';
import type { Translate } from '../../i18n/translate';
import { Pager } from '../../ui/controls/Pager';
import { pageOf } from '../../ui/controls/paging';
import type { Imported, Listed } from '../../workers/import-job';
import { hashForOpening } from './offer';
import styles from './import.module.css';

const PAGE_SIZE = 20;

/** Neither case nor accents have to be typed. */
export function matching(
  t: Translate,
  listed: readonly Listed[],
  search: string,
): readonly Listed[] {
  const words = looseName(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return listed;
  return listed.filter(({ entry: { title, tags = '', rules } }) => {
    const own = parseTags(tags);
    const result = describeResult(t, own, parseRules(rules));
    const text = looseName([title, result, ...own.map(([, value]) => value)].join(' '));
    return words.every((word) => text.includes(word));
  });
}

interface GameListProps {
  readonly results: readonly (Imported | undefined)[];
  readonly search: string;
  readonly offset: bigint;
  readonly onGoTo: (offset: bigint) => void;
  readonly onSearch: (search: string) => void;
  readonly onOpen: (hash: string) => void;
}

/** The games that were found, each of which opens at a click. Bare positions need no list. */
export function GameList({
  results,
  search,
  offset,
  onGoTo,
  onSearch,
  onOpen,
}: GameListProps): JSX.Element | undefined {
  const t = useT();
  const all = useMemo(() => results.flatMap((result) => result?.listed ?? []), [results]);
  const found = useMemo(() => matching(t, all, search), [t, all, search]);
  if (!all.some(({ entry }) => entry.moves ?? entry.tags)) return undefined;
  const { place, items, first } = pageOf(found, offset, PAGE_SIZE);
  return (
    <section className="stack">
      {all.length > 1 && (
        <input
          type="search"
          aria-label={t('import.search')}
          placeholder={t('import.search')}
          value={search}
          onChange={({ target }) => {
            onSearch(target.value);
            onGoTo(0n);
          }}
        />
      )}
      <p className="muted" aria-live="polite" hidden={found === all}>
        {t('import.matching', { count: found.length, total: all.length })}
      </p>
      <ol className={`plain-list scrolls ${styles.gameList}`} aria-label={t('import.list')}>
        {items.map(({ entry, players, moves }, i) => (
          <li key={first + i}>
            <button
              type="button"
              className="route-row"
              onClick={() => onOpen(hashForOpening(entry))}
            >
              <span className="route-text">
                <span className="user-text">
                  {players ||
                    entry.title ||
                    t(moves > 0 ? 'games.numbered' : 'sets.numbered', { number: first + i + 1 })}
                </span>{' '}
                <small className="user-text">
                  {[
                    players && players !== entry.title && entry.title,
                    t('game.moves', { count: Math.ceil(moves / 2) }),
                    describeResult(t, parseTags(entry.tags ?? ''), parseRules(entry.rules)),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      <Pager {...place} onGoTo={onGoTo} />
    </section>
  );
}
