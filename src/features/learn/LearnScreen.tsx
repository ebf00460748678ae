import { type JSX } from 'react';
import { usePage } from '../../state/routing/page';
import { useIsLoaded } from '../../state/school/store';
import { useCourse } from '../../state/use-course';
import { useScrollToTop } from '../../ui/controls/reveal';
import { Home } from './home/Home';
import { Stickers } from './Stickers';
import { lazyPart } from '../../ui/controls/lazy-part';
import { useWorkerIds } from '../../state/school/work';
import { LessonView } from './LessonView';
import { goTo, learnPage } from './page';
import { useStandings } from './standing';
import { TermEnd } from './TermEnd';
import { AfterBreak } from '../../draughts/pupil/AfterBreak';

const FiveADay = lazyPart(() => import('./FiveADay'));

function Learn(): JSX.Element | undefined {
  const { page, problem } = usePage(learnPage);
  const { rules, lesson, term, part } = page;
  const course = useCourse(rules);
  const standings = useStandings(course);
  useScrollToTop(`${lesson} ${term} ${part}`);
  const who = useWorkerIds().join();
  if (!useIsLoaded()) return undefined;
  if (part === 'daily')
    return (
      <FiveADay
        key={`${who} ${rules}`}
        page={page}
        course={course}
        standings={standings}
        onClose={goTo}
      />
    );
  if (part === 'stickers') return <Stickers course={course} />;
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
  return <Home course={course} standings={standings} problem={problem} />;
}

export default function LearnScreen(): JSX.Element {
  return (
    <AfterBreak>
      <Learn />
    </AfterBreak>
  );
}
