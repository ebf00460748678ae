import { type JSX } from 'react';
import { usePage } from '../../state/routing/page';
import { useIsLoaded } from '../../state/school/store';
import { useCourse } from '../../state/use-course';
import { useScrollToTop } from '../../ui/controls/reveal';
import { LessonMap } from './LessonMap';
import { LessonView } from './LessonView';
import { learnPage } from './page';
import { useStandings } from './standing';
import { TermEnd } from './TermEnd';
import { AfterBreak } from '../../draughts/pupil/AfterBreak';

function Learn(): JSX.Element | undefined {
  const { page, problem } = usePage(learnPage);
  const { rules, lesson, term, part } = page;
  const course = useCourse(rules);
  const standings = useStandings(course);
  useScrollToTop(`${lesson} ${term} ${part}`);
  if (!useIsLoaded()) return undefined;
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

export default function LearnScreen(): JSX.Element {
  return (
    <AfterBreak>
      <Learn />
    </AfterBreak>
  );
}
