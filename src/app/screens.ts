import { lazy, type ComponentType } from 'react';
import { CapturesScreen } from '../features/captures/CapturesScreen';

/** Each loads when it is first opened, except the one that nearly every visit begins with. */
const TABLE = {
  captures: CapturesScreen,
  lessons: lazy(() => import('../features/lessons/LessonsScreen')),
  puzzles: lazy(() => import('../features/puzzles/PuzzlesScreen')),
  sets: lazy(() => import('../features/sets/SetsScreen')),
  queens: lazy(() => import('../features/queens/QueensScreen')),
  knight: lazy(() => import('../features/knight/KnightScreen')),
  practice: lazy(() => import('../features/practice/PracticeScreen')),
  present: lazy(() => import('../features/present/PresentScreen')),
  worksheet: lazy(() => import('../features/worksheet/WorksheetScreen')),
};

export type ScreenId = keyof typeof TABLE;

export const SCREENS: Readonly<Record<ScreenId, ComponentType<{ params: URLSearchParams }>>> =
  TABLE;

export const IN_MENU: readonly ScreenId[] = [
  'captures',
  'lessons',
  'puzzles',
  'sets',
  'queens',
  'knight',
];

export const isScreenId = (name: string): name is ScreenId => Object.hasOwn(TABLE, name);
