import { useMemo, type JSX } from 'react';
import { packSet } from '../../core/sets/set-link';
import { SetActions } from '../../draughts/SetActions';
import { useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { SaveButton } from '../../sharing/SaveButton';
import { usePage } from '../../state/page';
import { Alert, ProblemAlert, Working } from '../../ui/controls/messages';
import { useJob } from '../../workers/use-job';
import { levelOf, puzzlesPage, type PuzzlesPage } from './page';
import { RequestForm } from './RequestForm';
import { SetGallery } from '../../draughts/SetGallery';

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
    <div className="page">
      <aside className="card stack">
        <h2>{t('screen.puzzles')}</h2>
        <RequestForm request={page} />
      </aside>
      <section className="card stack">
        <ProblemAlert problem={problem} />
        <h2 className="user-text">{name}</h2>
        <Working job={job} fraction={count / page.count} />
        {reason && <Alert>{t(`puzzles.${reason}`, { count })}</Alert>}
        {set.entries.length > 0 && (
          <>
            <SetActions set={set} query={{ set: packed }}>
              <SaveButton label={t('puzzles.save')} entries={() => set.entries} name={name} />
            </SetActions>
            <SetGallery entries={set.entries} screen="practice" packed={packed} />
          </>
        )}
      </section>
    </div>
  );
}
