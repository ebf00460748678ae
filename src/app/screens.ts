import { lazy, type ComponentType } from 'react';
import type { ScreenId } from '../core/notation/link';
import { CapturesScreen } from '../features/captures/CapturesScreen';
import { withWords } from '../i18n/language';

/** Each loads when it is first opened, except the one that nearly every visit begins with. */
export const SCREENS: Readonly<Record<ScreenId, ComponentType>> = {
  captures: CapturesScreen,
  play: lazy(() => withWords(import('../features/play/PlayScreen'))),
  lessons: lazy(() => withWords(import('../features/lessons/LessonsScreen'))),
  course: lazy(() => withWords(import('../features/course/CourseScreen'))),
  puzzles: lazy(() => withWords(import('../features/puzzles/PuzzlesScreen'))),
  sets: lazy(() => withWords(import('../features/sets/SetsScreen'))),
  class: lazy(() => withWords(import('../features/class/ClassScreen'))),
  check: lazy(() => withWords(import('../features/check/CheckScreen'))),
  queens: lazy(() => withWords(import('../features/queens/QueensScreen'))),
  knight: lazy(() => withWords(import('../features/knight/KnightScreen'))),
  practice: lazy(() => withWords(import('../features/practice/PracticeScreen'))),
  present: lazy(() => withWords(import('../features/present/PresentScreen'))),
  worksheet: lazy(() => withWords(import('../features/worksheet/WorksheetScreen'))),
};

/** The menu: two screens that stand alone, and three groups. */
export const ALONE = ['captures', 'play'] as const;
export const GROUPS = [
  { id: 'learn', screens: ['lessons', 'puzzles'] },
  { id: 'teach', screens: ['course', 'sets', 'class'] },
  { id: 'backtracking', screens: ['queens', 'knight', 'check'] },
] as const;
