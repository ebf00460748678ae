import type { JSX } from 'react';
import { usePage } from '../../state/routing/page';
import { AnswerView } from './AnswerView';
import { ClassMarks } from './ClassMarks';
import { markingPage } from './page';

export default function MarkingScreen(): JSX.Element {
  const { page, problem } = usePage(markingPage);
  return page.position ? (
    <AnswerView page={page} position={page.position} />
  ) : (
    <ClassMarks problem={problem} />
  );
}
