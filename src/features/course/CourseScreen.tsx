import { Suspense, useMemo, type JSX } from 'react';
import { RulesSelect } from '../../draughts/RulesSelect';
import { useScores } from '../../draughts/use-scores';
import { useTerm } from '../../draughts/use-term';
import { useT } from '../../i18n/language';
import { usePage } from '../../state/page';
import { changeSettings } from '../../state/settings';
import { DoneCount } from '../../ui/controls/DoneCount';
import { ProblemAlert } from '../../ui/controls/messages';
import { coursePage, type CoursePage } from './page';
import { WeekView } from './WeekView';
import styles from './course.module.css';
import pages from '../../ui/layout/pages.module.css';

function Weeks({ rules, week: current }: CoursePage): JSX.Element {
  const t = useT(rules);
  const term = useTerm(rules);
  const entries = useMemo(
    () => term.flatMap(({ exercises, homework }) => [...exercises, ...homework]),
    [term],
  );
  const { standings } = useScores(entries);
  return (
    <ol className="plain-list">
      {term.map(({ id, exercises, homework }, i) => {
        const [first, total] = [entries.indexOf(exercises[0]!), exercises.length + homework.length];
        const solved = standings
          .slice(first, first + total)
          .filter((own) => own === 'solved').length;
        return (
          <li key={id}>
            <a
              className="route-row"
              href={coursePage.hashWith({ week: i + 1 })}
              aria-current={i + 1 === current}
            >
              <span className="route-number">{i + 1} </span>
              <span className="route-text">{t(`week.${id}`)} </span>
              <DoneCount done={solved} total={total} />
            </a>
          </li>
        );
      })}
    </ol>
  );
}

function CurrentWeek({ rules, week }: CoursePage): JSX.Element {
  return (
    <WeekView key={rules + week} rules={rules} week={useTerm(rules)[week - 1]!} number={week} />
  );
}

export default function CourseScreen(): JSX.Element {
  const t = useT();
  const { page, problem } = usePage(coursePage);
  return (
    <div className={`${pages.page} ${styles.course}`}>
      <aside className="card stack">
        <h2>{t('course.title')}</h2>
        <RulesSelect
          labelled
          value={page.rules}
          onChange={(rules) => {
            changeSettings({ rules });
            coursePage.edit({ rules });
          }}
        />
        <Suspense>
          <Weeks {...page} />
        </Suspense>
      </aside>
      <section className="card stack">
        <ProblemAlert problem={problem} />
        <Suspense>
          <CurrentWeek {...page} />
        </Suspense>
      </section>
    </div>
  );
}
