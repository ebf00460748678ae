import type { JSX } from 'react';
import type { SubjectId } from '../../core/lessons/syllabus';
import { LESSON_ART } from './lesson-art';
import { Shapes } from './Shapes';

export function LessonPicture({ subject }: { subject: SubjectId }): JSX.Element {
  return <Shapes art={LESSON_ART[subject]} />;
}
