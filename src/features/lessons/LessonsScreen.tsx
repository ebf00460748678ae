import { useMemo, type JSX } from 'react';
import { courseFor } from '../../core/lessons/fit';
import { usePage } from '../../state/page';
import { useScrollToTop } from '../../ui/controls/reveal';
import { Contents } from './Contents';
import { Lesson } from './Lesson';
import { lessonsPage } from './page';

export default function LessonsScreen(): JSX.Element {
  const { page, problem } = usePage(lessonsPage);
  const course = useMemo(() => courseFor(page.rules), [page.rules]);
  const step = course.find(({ id }) => id === page.step);
  useScrollToTop(step);
  return step ? (
    <Lesson page={page} course={course} step={step} />
  ) : (
    <Contents rules={page.rules} course={course} problem={problem} />
  );
}
