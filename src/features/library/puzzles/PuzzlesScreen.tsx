import { useMemo, type JSX } from 'react';
import { RULE_SETS, type RulesId } from '../../../core/board/rule-sets';
import { GRADES, isEndingTheme } from '../../../core/puzzles/ending-themes';
import { PRESETS } from '../../../core/puzzles/generate';
import { allThemesFor } from '../../../core/puzzles/themes';
import { packSet } from '../../../core/sets/set-link';
import { RulesSelect } from '../../../draughts/rules/RulesSelect';
import { SetActions } from '../../../draughts/sets/SetActions';
import { useT } from '../../../i18n/language';
import type { Translate } from '../../../i18n/translate';
import { SaveButton } from '../../../saving/SaveButton';
import { usePage } from '../../../state/routing/page';
import { chooseRules } from '../../../state/storage/settings';
import { Alert, Working } from '../../../ui/controls/messages';
import { ProblemAlert } from '../../../ui/controls/ProblemAlert';
import { useJob } from '../../../workers/use-job';
import { LibraryHead } from '../LibraryHead';
import { EndingThemes } from './EndingThemes';
import { isLoneKing, levelOf, puzzlesPage, type PuzzlesPage } from './page';
import { RequestForm } from './RequestForm';
import { StandardEndings } from './StandardEndings';
import { SetGallery } from '../../../draughts/sets/SetGallery';
import { Button } from '../../../ui/controls/Button';
import { Icon } from '../../../ui/controls/Icon';
import { Segments } from '../../../ui/controls/Segments';
import { Themes } from './Themes';
import styles from './puzzles.module.css';
import pages from '../../../ui/layout/pages.module.css';

function changeRules(rules: RulesId): void {
  const { theme, also } = puzzlesPage.now();
  const kept = [theme, ...also].filter((own) => allThemesFor(rules).includes(own));
  const fallback = isEndingTheme(theme) ? 'win-ending' : 'man-captures';
  chooseRules(rules);
  puzzlesPage.edit({
    rules,
    theme: kept[0] ?? fallback,
    also: kept.slice(1),
    size: RULE_SETS[rules].size,
  });
}

const reseed = (): void => puzzlesPage.edit({ seed: String(Math.floor(Math.random() * 1e6)) });

function describeKind(t: Translate, page: PuzzlesPage): string {
  const { theme, grade } = page;
  if (page.also.length > 0) return t('puzzles.mixed');
  if (isEndingTheme(theme))
    return t('puzzles.graded', { theme: t(`theme.${theme}`), grade: t(`puzzles.${grade}`) });
  if (theme !== 'king-captures') return t(`theme.${theme}`);
  const level = levelOf(page);
  return level ? t(`puzzles.${level}`) : t('puzzles.byCaptures', { count: page.captures });
}

const nameOf = (t: Translate, page: PuzzlesPage): string =>
  t('puzzles.setName', {
    rules: t(`rules.${page.rules}`),
    seed: page.seed,
    kind: describeKind(t, page),
  });

export default function PuzzlesScreen(): JSX.Element {
  const { page, problem } = usePage(puzzlesPage);
  const t = useT(page.rules);
  const job = useJob('puzzles', page.showsStandard ? undefined : [page]);
  const { entries, count = 0, shortfall } = job.result ?? job.progress ?? {};
  const name = nameOf(t, page);
  const set = useMemo(
    () => ({
      name,
      entries: (entries ?? []).map((entry, i) => ({
        ...entry,
        title: t('puzzles.numbered', { number: i + 1 }),
      })),
    }),
    [name, entries, t],
  );
  const packed = useMemo(() => packSet(set), [set]);
  const isEnding = isEndingTheme(page.theme);
  const showsEndings = isEnding || page.showsStandard;
  const reason = shortfall === 'not-found' && !isLoneKing(page) ? 'no-more' : shortfall;

  return (
    <div className={pages.entryPage}>
      <ProblemAlert problem={problem} />
      <LibraryHead part={showsEndings ? 'endings' : 'tactics'} rules={page.rules}>
        <RulesSelect value={page.rules} onChange={changeRules} />
      </LibraryHead>
      {showsEndings ? <EndingThemes {...page} /> : <Themes {...page} />}
      {page.showsStandard ? (
        <StandardEndings rules={page.rules} />
      ) : (
        <section className={`card stack ${styles.puzzleSet}`}>
          <div className={pages.entryHead}>
            <h2 className="user-text">{name}</h2>
            {(isEnding || isLoneKing(page)) && (
              <Segments
                label={t('puzzles.level')}
                options={GRADES.map((level) => [level, t(`puzzles.${level}`)])}
                value={isEnding ? page.grade : levelOf(page)}
                onChange={(level) => puzzlesPage.edit(isEnding ? { grade: level } : PRESETS[level])}
              />
            )}
          </div>
          {isEndingTheme(page.theme) && <p className="muted">{t(`theme.${page.theme}.idea`)}</p>}
          <div className={`${styles.setActions} spread wraps`}>
            {/* A set that is still growing would be saved, printed or shared in part. */}
            {set.entries.length > 0 && job.status !== 'running' && (
              <SetActions set={set} query={{ set: packed }}>
                <SaveButton label={t('puzzles.save')} entries={() => set.entries} name={name} />
              </SetActions>
            )}
            <Button repeats onClick={reseed}>
              <Icon name="dice" />
              {t('puzzles.again')}
            </Button>
          </div>
          <RequestForm request={page} />
          <Working job={job} fraction={count / page.count} />
          {reason && <Alert>{t(`puzzles.${reason}`, { count })}</Alert>}
          <SetGallery set={set} query={{ set: packed }} />
        </section>
      )}
    </div>
  );
}
