import { useDeferredValue, useMemo, useState, type JSX } from 'react';
import type { SchoolClass } from '../../core/school/records';
import { makeHash } from '../../core/notation/link';
import { useT } from '../../i18n/language';
import { usePupils } from '../../state/school/classes';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Tabs } from '../../ui/controls/Tabs';
import { Games } from './Games';
import { Pupils } from './Pupils';
import { classPage, TABS, type ClassPage } from './page';
import { PupilPage } from './PupilPage';
import { YearGrid } from './YearGrid';
import { ColleaguesDialog } from '../../saving/server/ColleaguesDialog';
import { teacherOfTab } from '../../state/sync/account';
import { solvedByClass } from '../../core/school/class-goal';
import { useVerdicts } from '../../state/school/verdicts';
import { useWholeSchool } from '../../state/school/store';
import { ClassGoal } from '../../draughts/pupil/ClassGoal';
import { Reports } from './Report';
import styles from './class.module.css';

function Goal({ classId }: { classId: string }): JSX.Element {
  const [school, verdicts] = [useDeferredValue(useWholeSchool()), useVerdicts()];
  const solved = useMemo(
    () => solvedByClass(school, classId, verdicts),
    [school, classId, verdicts],
  );
  return <ClassGoal solved={solved} />;
}

export function ClassView({
  own,
  page: { tab, member: id, offset, mark, focus },
}: {
  own: SchoolClass;
  page: ClassPage;
}): JSX.Element {
  const t = useT();
  const pupil = usePupils(own.id).find((other) => other.id === id);
  const [isSharing, setSharing] = useState(false);
  if (pupil) return <PupilPage own={own} pupil={pupil} />;
  return (
    <>
      <div className="spread wraps" data-unprinted={tab === 'reports' || undefined}>
        <h2 className="user-text">{own.name}</h2>
        <div className={`row ${styles.classActions}`}>
          {teacherOfTab && (
            <Button onClick={() => setSharing(true)}>{t('colleagues.title')}</Button>
          )}
          <LinkButton href={makeHash('cards', { class: own.id })}>{t('screen.cards')}</LinkButton>
          <LinkButton href={makeHash('tournament', { class: own.id })}>
            {t('screen.tournament')}
          </LinkButton>
        </div>
      </div>
      {isSharing && <ColleaguesDialog own={own} onClose={() => setSharing(false)} />}
      <Tabs
        label={t('tab.label')}
        tabs={TABS.map((other) => [other, t(`class.tab.${other}`)])}
        current={tab}
        onChange={(chosen) => classPage.step({ classId: own.id, tab: chosen, offset: 0n })}
      >
        <div className={styles.tab}>
          {tab === 'year' && <YearGrid own={own} offset={offset} mark={mark} focus={focus} />}
          {tab === 'year' && !mark && <Goal classId={own.id} />}
          {tab === 'pupils' && <Pupils own={own} offset={offset} />}
          {tab === 'reports' && <Reports own={own} />}
          {tab === 'games' && <Games own={own} offset={offset} />}
        </div>
      </Tabs>
    </>
  );
}
