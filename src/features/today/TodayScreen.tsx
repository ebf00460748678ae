import { useMemo, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { placeOf } from '../../core/school/diary';
import { LessonPlan } from '../../draughts/plans/LessonPlan';
import { datesIn, useLanguage, useT } from '../../i18n/language';
import { WhereKept } from '../../saving/server/WhereKept';
import { usePage } from '../../state/routing/page';
import { chooseClass, useChosenClass, useClasses } from '../../state/school/classes';
import { useIsLoaded, useWholeSchool } from '../../state/school/store';
import { useSettings } from '../../state/storage/settings';
import { useCourse } from '../../state/use-course';
import { LinkButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { useNow } from '../../ui/use-now';
import { LastTime } from './LastTime';
import { NextLesson } from './NextLesson';
import { todayPage } from './page';
import { Register } from './Register';
import styles from './today.module.css';

/** The class's day: what to teach, who is here, and how the last lesson went. */
export default function TodayScreen(): JSX.Element | undefined {
  const { page, problem } = usePage(todayPage);
  const [school, isLoaded, classes, now] = [
    useWholeSchool(),
    useIsLoaded(),
    useClasses(),
    useNow(),
  ];
  const own = useChosenClass() ?? classes[0];
  const usual = useSettings((settings) => settings.lessonRules);
  const rules = own?.rules ?? usual;
  const [t, { language }, course] = [useT(rules), useLanguage(), useCourse(rules)];
  const place = useMemo(() => placeOf(school, own, now), [school, own, now]);
  if (!isLoaded) return undefined;
  const lesson = course[(page.lesson ?? place.lesson) - 1] ?? course.at(-1)!;
  const last = course[place.previous - 1];
  function choose(id: string): void {
    chooseClass(id);
    todayPage.step({ lesson: undefined });
  }
  return (
    <div className={styles.today}>
      <div className={`spread wraps ${styles.head}`}>
        <h2 className="headline user-text">
          {own && `${own.name} · `}
          {datesIn(language, {
            weekday: 'long',
            day: 'numeric',
            month: 'long',
          }).format(now)}
        </h2>
        {own && classes.length > 1 && (
          <Select
            label={t('today.class')}
            value={own.id}
            options={classes.map(({ id, name }) => [id, name])}
            onChange={choose}
          />
        )}
        <ProblemAlert problem={problem} />
      </div>
      <NextLesson key={`${own?.id} ${lesson.number}`} own={own} course={course} lesson={lesson} />
      <div className={`stack ${styles.pupils}`}>
        {own ? (
          <>
            {last && <LastTime own={own} lesson={last} />}
            <Register own={own} lesson={lesson.number} place={place} />
          </>
        ) : (
          <section className="card stack">
            <p>{t('today.noClass')}</p>
            <LinkButton href={makeHash('class')}>{t('today.makeClass')}</LinkButton>
            <WhereKept />
          </section>
        )}
      </div>
      <section className={`card ${styles.plan}`}>
        <LessonPlan lesson={lesson} />
      </section>
    </div>
  );
}
