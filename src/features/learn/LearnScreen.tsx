import { useEffect, type JSX } from 'react';
import { useAddress } from '../../state/routing/address';
import { usePage } from '../../state/routing/page';
import { chooseRules, useSettings } from '../../state/storage/settings';
import { useCourse } from '../../state/use-course';
import { useScrollToTop } from '../../ui/controls/reveal';
import { LessonMap } from './LessonMap';
import { LessonView } from './LessonView';
import { learnPage } from './page';
import { useStandings } from './standing';
import { TermEnd } from './TermEnd';

export default function LearnScreen(): JSX.Element {
  const { page, problem } = usePage(learnPage);
  const { rules, lesson, term, part } = page;
  const course = useCourse(rules);
  const standings = useStandings(course);
  useScrollToTop(`${lesson} ${term} ${part}`);
  // A class's link brings the class's rules, but Back must not undo a choice.
  useEffect(() => {
    if (rules !== useSettings.getState().rules && !useAddress.getState().isReturn)
      chooseRules(rules);
  }, [rules]);
  if (lesson)
    return (
      <LessonView
        key={`${rules} ${lesson}`}
        page={page}
        lesson={course[lesson - 1]!}
        standing={standings[lesson - 1]!}
      />
    );
  if (term) return <TermEnd key={`${rules} ${term}`} page={page} course={course} term={term} />;
  return <LessonMap course={course} standings={standings} problem={problem} />;
}
