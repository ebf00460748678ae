import { Suspense, useMemo, type JSX } from 'react';
import { type RulesId } from '../../core/board/rule-sets';
import { rowsOf, tablesOf } from '../../core/school/results';
import { lessonCount, lessonOf } from '../../core/school/source';
import { subjectsFor, termOf, termsFor } from '../../core/lessons/syllabus';
import { RulesSelect } from '../../draughts/rules/RulesSelect';
import { useT } from '../../i18n/language';
import { ClassChoice } from '../../draughts/classes/ClassChoice';
import { usePage } from '../../state/routing/page';
import { chooseRules, useSettings } from '../../state/storage/settings';
import { useChosenClass } from '../../state/school/classes';
import { useWholeSchool } from '../../state/school/store';
import { useCourse } from '../../state/use-course';
import { Select } from '../../ui/controls/fields';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { useScrollToTop } from '../../ui/controls/reveal';
import pages from '../../ui/layout/pages.module.css';
import { LessonPlan } from '../../draughts/plans/LessonPlan';
import { Materials, Positions, queryOf } from '../../draughts/plans/Materials';
import { plansPage } from './page';
import { makeHash } from '../../core/notation/link';
import { LinkButton } from '../../ui/controls/Button';
import { placeOf } from '../../core/school/diary';
import { useNow } from '../../ui/use-now';
import styles from './lesson-plans.module.css';

/** By lesson, how many pupils have handed in some of it: those of the chosen class, or else those of none. */
function useHandedIn(rules: RulesId): Map<number, number> {
  const [school, classId] = [useWholeSchool(), useChosenClass()?.id];
  return useMemo(() => {
    const rows = new Map<number, Set<string>>();
    for (const table of tablesOf(school, classId)) {
      const ref = lessonOf(table.source);
      if (ref?.rules !== rules) continue;
      const keys = rowsOf(school, table).map(({ key }) => key);
      rows.set(ref.lesson, new Set([...(rows.get(ref.lesson) ?? []), ...keys]));
    }
    return new Map([...rows].map(([lesson, keys]) => [lesson, keys.size]));
  }, [school, classId, rules]);
}

interface Shown {
  readonly rules: RulesId;
  readonly lesson: number;
}

function Contents({ rules, lesson: current }: Shown): JSX.Element {
  const t = useT(rules);
  const subjects = useMemo(() => subjectsFor(rules), [rules]);
  const handedIn = useHandedIn(rules);
  const names = subjects.map(
    (subject, i) => [i + 1, `${i + 1}. ${t(`subject.${subject.id}`)}`] as const,
  );
  return (
    <>
      <div className={styles.chooser}>
        <Select
          labelled
          label={t('course.lesson')}
          value={current}
          options={names}
          onChange={(lesson) => plansPage.edit({ lesson })}
        />
      </div>
      {termsFor(rules).map((term) => (
        <div key={term} className={styles.term}>
          <h3>{t(`term.${term}`)}</h3>
          <ol className="plain-list">
            {names.map(
              ([lesson], i) =>
                termOf(lesson) === term && (
                  <li key={lesson}>
                    <a
                      className="route-row"
                      href={plansPage.hashWith({ rules, lesson })}
                      aria-current={lesson === current}
                    >
                      <span className="route-number">{lesson} </span>
                      <span className="route-text">{t(`subject.${subjects[i]!.id}`)}</span>{' '}
                      {handedIn.has(lesson) && (
                        <small className="muted">
                          {t('class.handedIn', { count: handedIn.get(lesson)! })}
                        </small>
                      )}
                    </a>
                  </li>
                ),
            )}
          </ol>
        </div>
      ))}
    </>
  );
}

function CurrentLesson({ rules, lesson }: Shown): JSX.Element {
  const [t, own] = [useT(), useCourse(rules)[lesson - 1]!];
  return (
    <>
      <Materials lesson={own}>
        <LinkButton primary href={makeHash('present', queryOf(own, 'story'))}>
          {t('action.present')}
        </LinkButton>
      </Materials>
      <LessonPlan lesson={own} />
      <Positions lesson={own} />
    </>
  );
}

export default function LessonPlansScreen(): JSX.Element {
  const t = useT();
  const { page, problem } = usePage(plansPage);
  const [school, chosen, now] = [useWholeSchool(), useChosenClass(), useNow()];
  const rules = page.rules ?? chosen?.rules ?? useSettings.getState().lessonRules;
  const usual = chosen?.rules === rules ? placeOf(school, chosen, now).lesson : 1;
  const lesson = Math.min(page.lesson ?? usual, lessonCount(rules));
  useScrollToTop(lesson);
  function changeRules(next: RulesId): void {
    chooseRules(next);
    plansPage.edit({ rules: next });
  }
  return (
    <div className={`${pages.page} ${styles.course}`}>
      <aside className="card stack">
        <h2>{t('course.title')}</h2>
        <RulesSelect labelled value={rules} onChange={changeRules} />
        <ClassChoice onChosen={(own) => changeRules(own.rules)} />
        <Contents rules={rules} lesson={lesson} />
      </aside>
      <section className="card stack">
        <ProblemAlert problem={problem} />
        <Suspense>
          <CurrentLesson key={rules + lesson} rules={rules} lesson={lesson} />
        </Suspense>
      </section>
    </div>
  );
}
