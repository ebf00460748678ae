import { Suspense, type JSX } from 'react';
import type { RulesId } from '../../core/board/rule-sets';
import type { Kind } from '../../core/lessons/kinds';
import { themesFor, type TacticsTheme } from '../../core/puzzles/themes';
import { SolutionPicture } from '../../draughts/view/PositionPicture';
import { useT } from '../../i18n/language';
import { useCourse } from '../../state/use-course';
import { puzzlesPage, type PuzzlesPage } from './page';
import styles from './puzzles.module.css';
import pages from '../../ui/layout/pages.module.css';

/** The course has proved a demonstration of each theme under each rule set. */
const SHOWN_BY: Record<TacticsTheme, Kind> = {
  'king-captures': 'king-captures',
  'man-captures': 'multi-jump',
  'which-capture': 'longest',
  crown: 'crown',
  'give-1-take-2': 'give-1-take-2',
  'give-2-take-3': 'give-2-take-3',
  win: 'take-all',
};

function ThemePicture({ rules, theme }: { rules: RulesId; theme: TacticsTheme }): JSX.Element {
  const entry = useCourse(rules)
    .flatMap(({ story }) => story)
    .find(({ kind }) => kind === SHOWN_BY[theme])!;
  return <SolutionPicture entry={entry} />;
}

export function Themes({ rules, theme: current }: PuzzlesPage): JSX.Element {
  const t = useT(rules);
  return (
    <ul className={`${pages.cards} ${styles.themes}`} aria-label={t('puzzles.theme')}>
      {themesFor(rules).map((theme) => (
        <li key={theme}>
          <a href={puzzlesPage.hashWith({ theme })} aria-current={theme === current}>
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
