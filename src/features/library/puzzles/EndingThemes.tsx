import { useMemo, type JSX } from 'react';
import { mirrored } from '../../../core/board/position';
import { RULE_SETS, type RulesId } from '../../../core/board/rule-sets';
import { parseFen } from '../../../core/notation/fen';
import { endingThemesFor, type EndingTheme } from '../../../core/puzzles/ending-themes';
import { IdeaPicture } from '../../../draughts/view/PositionPicture';
import { useT } from '../../../i18n/language';
import pages from '../../../ui/layout/pages.module.css';
import styles from './endings.module.css';
import { puzzlesPage, type PuzzlesPage } from './page';

type Choice = EndingTheme | 'standard';

/** An emblem is a corner of the board, so that its pieces stay legible when it is small. */
const EMBLEM_SIZE = 4;
const EMBLEMS: Record<Choice, string> = {
  'win-ending': 'W:WKc1,d2:Bb4',
  'hold-draw': 'W:WKa1:BKb4,Kd4',
  'only-move': 'W:Wb2:BKd4',
  opposition: 'W:Wc1:Bc3',
  standard: 'W:WKa1,Kc1:BKb4',
};

function Emblem({ rules, choice }: { rules: RulesId; choice: Choice }): JSX.Element {
  const position = useMemo(() => {
    const written = parseFen(EMBLEMS[choice], { rules, size: EMBLEM_SIZE });
    return RULE_SETS[rules].playing === 'h1' ? mirrored(written) : written;
  }, [rules, choice]);
  return <IdeaPicture position={position} line={[]} />;
}

export function EndingThemes({ rules, theme, showsStandard }: PuzzlesPage): JSX.Element {
  const t = useT(rules);
  const choices: Choice[] = [...endingThemesFor(rules), 'standard'];
  const hashOf = (choice: Choice): string =>
    puzzlesPage.hashWith(
      choice === 'standard'
        ? { showsStandard: true }
        : { showsStandard: false, theme: choice, also: [] },
    );
  return (
    <ul className={`${pages.cards} ${styles.themes}`} aria-label={t('puzzles.theme')}>
      {choices.map((choice) => (
        <li key={choice}>
          <a
            className={styles.link}
            href={hashOf(choice)}
            aria-current={choice === (showsStandard ? 'standard' : theme)}
          >
            <Emblem rules={rules} choice={choice} />
            <strong>{t(`theme.${choice}`)}</strong>
          </a>
        </li>
      ))}
    </ul>
  );
}
