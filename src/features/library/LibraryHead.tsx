import type { JSX, ReactNode } from 'react';
import { makeHash } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/routing/address';
import { Segments } from '../../ui/controls/Segments';
import pages from '../../ui/layout/pages.module.css';

const PARTS = ['sets', 'tactics', 'endings'] as const;
type Part = (typeof PARTS)[number];

/** The library's three parts: the teacher's own sets, and the two kinds that Dama makes. `rules` go along from one to the next. */
export function LibraryHead({
  part,
  rules,
  children,
}: {
  part: Part;
  rules: string;
  children: ReactNode;
}): JSX.Element {
  const t = useT();
  const open = (wanted: Part): void =>
    navigate(
      wanted === 'sets'
        ? makeHash('sets', { rules })
        : makeHash('puzzles', { rules, theme: wanted === 'endings' ? 'win-ending' : undefined }),
    );
  return (
    <div className={pages.entryHead}>
      <h2 className="headline">{t('screen.sets')}</h2>
      <Segments
        label={t('puzzles.kind')}
        options={PARTS.map((id) => [id, t(`puzzles.${id}`)])}
        value={part}
        onChange={open}
      />
      {children}
    </div>
  );
}
