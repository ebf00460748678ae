import { useMemo, type JSX } from 'react';
import { RULE_SETS, type RulesId } from '../../core/board/rule-sets';
import { PRESETS } from '../../core/puzzles/generate';
import { themesFor } from '../../core/puzzles/themes';
import { packSet } from '../../core/sets/set-link';
import { RulesSelect } from '../../draughts/RulesSelect';
import { SetActions } from '../../draughts/SetActions';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { SaveButton } from '../../sharing/SaveButton';
import { usePage } from '../../state/page';
import { Alert, ProblemAlert, Working } from '../../ui/controls/messages';
import { useJob } from '../../workers/use-job';
import { levelOf, LEVELS, puzzlesPage, type PuzzlesPage } from './page';
import { RequestForm } from './RequestForm';
import { SetGallery } from '../../draughts/SetGallery';
import { changeSettings } from '../../state/settings';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Segments } from '../../ui/controls/Segments';
import { Themes } from './Themes';
import styles from './puzzles.module.css';
import pages from '../../ui/layout/pages.module.css';

function changeRules(rules: RulesId): void {
  const { theme } = puzzlesPage.now();
  changeSettings({ rules });
  puzzlesPage.edit({
    rules,
    theme: themesFor(rules).includes(theme) ? theme : 'man-captures',
    size: RULE_SETS[rules].size,
  });
}

const reseed = (): void => puzzlesPage.edit({ seed: String(Math.floor(Math.random() * 1e6)) });

function nameOf(t: Translate, page: PuzzlesPage): string {
  const level = levelOf(page);
  const kind =
    page.theme !== 'king-captures'
      ? t(`theme.${page.theme}`)
      : level
        ? t(`puzzles.${level}`)
        : t('puzzles.byCaptures', { count: page.captures });
  return t('puzzles.setName', { rules: t(`rules.${page.rules}`), seed: page.seed, kind });
}

export default function PuzzlesScreen(): JSX.Element {
  const { page, problem } = usePage(puzzlesPage);
  const t = useT(page.rules);
  const job = useJob('puzzles', [page]);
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
  const reason =
    shortfall === 'not-found' && page.theme !== 'king-captures' ? 'no-more' : shortfall;

  return (
    <div className={pages.entryPage}>
      <ProblemAlert problem={problem} />
      <div className={pages.entryHead}>
        <h2 className="headline">{t('screen.puzzles')}</h2>
        <RulesSelect value={page.rules} onChange={changeRules} />
      </div>
      <Themes {...page} />
      <section className={`card stack ${styles.puzzleSet}`}>
        <div className={pages.entryHead}>
          <h2 className="user-text">{name}</h2>
          {page.theme === 'king-captures' && (
            <Segments
              label={t('puzzles.level')}
              options={LEVELS.map((level) => [level, t(`puzzles.${level}`)])}
              value={levelOf(page)}
              onChange={(level) => puzzlesPage.edit(PRESETS[level])}
            />
          )}
        </div>
        <div className={`${styles.setActions} spread wraps`}>
          {/* A set that is still growing would be saved, printed or shared in part. */}
          {set.entries.length > 0 && job.status !== 'running' && (
            <SetActions set={set} query={{ set: packed }}>
              <SaveButton label={t('puzzles.save')} entries={() => set.entries} name={name} />
            </SetActions>
          )}
          <Button onClick={reseed}>
            <Icon name="dice" />
            {t('puzzles.again')}
          </Button>
        </div>
        <RequestForm request={page} />
        <Working job={job} fraction={count / page.count} />
        {reason && <Alert>{t(`puzzles.${reason}`, { count })}</Alert>}
        <SetGallery entries={set.entries} screen="practice" packed={packed} />
      </section>
    </div>
  );
}
