import { Suspense, useState, type JSX } from 'react';
import type { RulesId } from '../../../core/board/rule-sets';
import type { Kind } from '../../../core/lessons/kinds';
import { makeHash } from '../../../core/notation/link';
import { themesFor, type TacticsTheme, type Theme } from '../../../core/puzzles/themes';
import { SolutionPicture } from '../../../draughts/view/PositionPicture';
import { useT } from '../../../i18n/language';
import { useCourse } from '../../../state/use-course';
import { Checkbox } from '../../../ui/controls/fields';
import { puzzlesPage, type PuzzlesPage } from './page';
import styles from './puzzles.module.css';
import pages from '../../../ui/layout/pages.module.css';

/** The course has proved a demonstration of each theme under each rule set. */
const SHOWN_BY: Record<TacticsTheme, Kind> = {
  'king-captures': 'king-captures',
  'man-captures': 'multi-jump',
  'which-capture': 'longest',
  crown: 'crown',
  'give-1-take-2': 'give-1-take-2',
  'give-2-take-3': 'give-2-take-3',
  'shot-3': 'shot-3',
  'shot-4': 'shot-4',
  'shot-5': 'shot-5',
  win: 'take-all',
};

function ThemePicture({ rules, theme }: { rules: RulesId; theme: TacticsTheme }): JSX.Element {
  const shown = useCourse(rules).flatMap(({ story }) => story);
  // Under some rules the course has no shot that long.
  const [entry] = [SHOWN_BY[theme], 'shot-3', 'give-2-take-3'].flatMap((wanted) =>
    shown.filter(({ kind }) => kind === wanted),
  );
  return <SolutionPicture entry={entry!} />;
}

function ThemeCards({
  rules,
  chosen,
  hashFor,
}: {
  rules: RulesId;
  chosen: readonly Theme[];
  hashFor: (theme: TacticsTheme) => string;
}): JSX.Element {
  const t = useT(rules);
  return (
    <ul className={`${pages.cards} ${styles.themes}`} aria-label={t('puzzles.theme')}>
      {themesFor(rules).map((theme) => (
        <li key={theme}>
          <a href={hashFor(theme)} aria-current={chosen.includes(theme)}>
            <Suspense fallback={<div className="picture" />}>
              <ThemePicture rules={rules} theme={theme} />
            </Suspense>
            <strong>{t(`theme.${theme}`)}</strong>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** What the library holds before the teacher has saved anything. */
export function ReadyMade({ rules }: Pick<PuzzlesPage, 'rules'>): JSX.Element {
  const t = useT(rules);
  return (
    <section className="stack">
      <h3>{t('puzzles.readyMade', { rules: t(`rules.${rules}`) })}</h3>
      <ThemeCards
        rules={rules}
        chosen={[]}
        hashFor={(theme) => makeHash('puzzles', { rules, theme })}
      />
    </section>
  );
}

export function Themes({ rules, theme: first, also }: PuzzlesPage): JSX.Element {
  const t = useT(rules);
  const [wantsMix, setMix] = useState(false);
  const [chosen, isMixing] = [[first, ...also], wantsMix || also.length > 0];
  function hashFor(theme: TacticsTheme): string {
    const toggled = chosen.includes(theme)
      ? chosen.filter((own) => own !== theme)
      : [...chosen, theme];
    const [next = theme, ...more] = isMixing ? toggled : [];
    return puzzlesPage.hashWith({ theme: next, also: more });
  }
  function mix(isOn: boolean): void {
    setMix(isOn);
    puzzlesPage.edit({ also: [] });
  }
  return (
    <>
      <ThemeCards rules={rules} chosen={chosen} hashFor={hashFor} />
      <Checkbox label={t('puzzles.mix')} checked={isMixing} onChange={mix} />
    </>
  );
}
