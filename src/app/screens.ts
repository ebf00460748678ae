import { lazy, type ComponentType } from 'react';
import type { ScreenId } from '../core/notation/link';
import { CapturesScreen } from '../features/captures/CapturesScreen';

/** Each loads when it is first opened, except the one that nearly every visit begins with. */
export const SCREENS: Readonly<Record<ScreenId, ComponentType>> = {
  captures: CapturesScreen,
  play: lazy(() => import('../features/play/PlayScreen')),
  lessons: lazy(() => import('../features/lessons/LessonsScreen')),
  course: lazy(() => import('../features/course/CourseScreen')),
  puzzles: lazy(() => import('../features/puzzles/PuzzlesScreen')),
  sets: lazy(() => import('../features/sets/SetsScreen')),
  class: lazy(() => import('../features/class/ClassScreen')),
  check: lazy(() => import('../features/check/CheckScreen')),
  queens: lazy(() => import('../features/queens/QueensScreen')),
  knight: lazy(() => import('../features/knight/KnightScreen')),
  practice: lazy(() => import('../features/practice/PracticeScreen')),
  present: lazy(() => import('../features/present/PresentScreen')),
  worksheet: lazy(() => import('../features/worksheet/WorksheetScreen')),
};

/** The menu: two screens that stand alone, and three groups. */
export const ALONE = ['captures', 'play'] as const;
export const GROUPS = [
  { id: 'learn', screens: ['lessons', 'puzzles'] },
  { id: 'teach', screens: ['course', 'sets', 'class'] },
  { id: 'backtracking', screens: ['queens', 'knight', 'check'] },
] as const;
