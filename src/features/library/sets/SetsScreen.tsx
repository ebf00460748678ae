import type { JSX } from 'react';
import { makeHash } from '../../../core/notation/link';
import { useT } from '../../../i18n/language';
import { Bin } from '../../../saving/Bin';
import { usePage } from '../../../state/routing/page';
import { useSets } from '../../../state/school/sets';
import { useStore } from '../../../state/school/store';
import { LinkButton } from '../../../ui/controls/Button';
import { Alert } from '../../../ui/controls/messages';
import { ProblemAlert } from '../../../ui/controls/ProblemAlert';
import { useScrollToTop } from '../../../ui/controls/reveal';
import { ReadyMade } from '../puzzles/Themes';
import { setsPage } from './page';
import { SetView } from './SetView';
import { SetList } from './SetList';
import { SyncStatus } from '../../../saving/server/SyncStatus';
import { MoveOffer } from '../../../saving/server/WhereKept';
import { teacherOfTab } from '../../../state/sync/account';
import { useSettings } from '../../../state/storage/settings';
import pages from '../../../ui/layout/pages.module.css';

export default function SetsScreen(): JSX.Element | null {
  const t = useT();
  const { isLoaded, isVolatile } = useStore();
  const sets = useSets();
  const { page, problem } = usePage(setsPage);
  const rules = useSettings((settings) => page.rules ?? settings.lessonRules);
  const current = sets.find(({ id }) => id === page.id);
  useScrollToTop(page);
  if (!isLoaded) return null;
  return (
    <div className={pages.entryPage}>
      <ProblemAlert problem={problem} />
      {!current && page.id !== undefined && <Alert>{t('sets.missing')}</Alert>}
      {isVolatile && <p className="note">{t('sets.volatile')}</p>}
      {!current && <MoveOffer />}
      {current ? (
        <SetView key={current.id} set={current} offset={page.offset} />
      ) : (
        <SetList offset={page.offset} rules={rules} />
      )}
      {current?.entries.length === 0 && (
        <div className="empty stack">
          <p>{t('sets.empty')}</p>
          <div className="row">
            <LinkButton primary href={makeHash('captures')}>
              {t('action.toBoard')}
            </LinkButton>
            <LinkButton href={makeHash('puzzles')}>{t('sets.toPuzzles')}</LinkButton>
          </div>
        </div>
      )}
      {teacherOfTab && <SyncStatus />}
      <Bin />
      {!current && <ReadyMade rules={rules} />}
    </div>
  );
}
