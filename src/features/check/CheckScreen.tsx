import type { JSX } from 'react';
import { usePage } from '../../state/page';
import { AnswerView } from './AnswerView';
import { ClassMarks } from './ClassMarks';
import { checkPage } from './page';

export default function CheckScreen(): JSX.Element {
  const { page, problem } = usePage(checkPage);
  return page.position ? (
    <AnswerView page={page} position={page.position} />
  ) : (
    <ClassMarks problem={problem} />
  );
}
