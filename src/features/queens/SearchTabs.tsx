import { useMemo, type JSX } from 'react';
import { UNWATCHED } from '../../backtracking/params';
import { Race } from '../../backtracking/Race';
import type { Subject } from '../../backtracking/subject';
import { useLettering } from '../../backtracking/use-lettering';
import { Watch } from '../../backtracking/watch/Watch';
import { isUnconstrained, queensOf } from '../../core/queens/question';
import { STRATEGIES } from '../../core/queens/strategies';
import { Segments } from '../../ui/controls/Segments';
import { Domains } from './Domains';
import { queensPage, type QueensPage } from './page';
import { queensSubject, withDiagonals } from './subject';
import { WorkChart } from './WorkChart';
import styles from './queens.module.css';

export function WatchTab({
  page: { question, strategy, watching },
}: {
  page: QueensPage;
}): JSX.Element {
  const lettering = useLettering();
  const { t } = lettering;
  const { size } = question;
  const subject = useMemo((): Subject => {
    const bare = queensSubject(lettering, strategy, size);
    return strategy === 'domains'
      ? { ...bare, sceneAt: (moment) => withDiagonals(bare.sceneAt(moment)) }
      : bare;
  }, [lettering, strategy, size]);
  const { path, event } = watching.step.moment;
  return (
    <>
      <Segments
        label={t('queens.strategy')}
        options={STRATEGIES.map((id) => [id, t(`queens.strategy.${id}`)])}
        value={strategy}
        onChange={(id) => queensPage.edit({ strategy: id, watching: UNWATCHED })}
      />
      <p className="muted">{t(`queens.idea.${strategy}`)}</p>
      {!isUnconstrained(question) && <p className="note projected">{t('queens.ignored')}</p>}
      <Watch
        subject={subject}
        watching={watching}
        onWatch={(reached) => queensPage.step({ watching: reached })}
      >
        {strategy === 'domains' && (
          <Domains size={size} queens={queensOf(event === 'place' ? path : path.slice(0, -1))} />
        )}
      </Watch>
    </>
  );
}

export function RaceTab({ page: { question, lap } }: { page: QueensPage }): JSX.Element {
  const lettering = useLettering();
  const { t } = lettering;
  const { size } = question;
  const subjects = useMemo(
    () => STRATEGIES.map((strategy) => queensSubject(lettering, strategy, size)),
    [lettering, size],
  );
  const ignored = isUnconstrained(question) ? '' : t('queens.ignored');
  return (
    <>
      <Race
        subjects={subjects}
        lap={lap}
        onLap={(reached) => queensPage.step({ lap: reached })}
        question={`${t('queens.race.caption')} ${ignored}`}
        moral={ignored}
      />
      <section className={`card ${styles.raceNotes}`}>
        <WorkChart />
        <p>{t('queens.race.why')}</p>
      </section>
    </>
  );
}
