import type { ComponentType } from 'react';
import type { ScreenId } from '../core/notation/link';
import { CapturesScreen } from '../features/captures/CapturesScreen';
import { lazyWithWords } from '../i18n/language';

/** Each loads when it is first opened, except the one that nearly every visit begins with. */
export const SCREENS: Readonly<Record<ScreenId, ComponentType>> = {
  captures: CapturesScreen,
  play: lazyWithWords(() => import('../features/play/PlayScreen')),
  game: lazyWithWords(() => import('../features/game/GameScreen')),
  learn: lazyWithWords(() => import('../features/learn/LearnScreen')),
  lessons: lazyWithWords(() => import('../features/learn/ReleasedLessons')),
  course: lazyWithWords(() => import('../features/course/CourseScreen')),
  puzzles: lazyWithWords(() => import('../features/puzzles/PuzzlesScreen')),
  sets: lazyWithWords(() => import('../features/sets/SetsScreen')),
  class: lazyWithWords(() => import('../features/class/ClassScreen')),
  tournament: lazyWithWords(() => import('../features/tournament/TournamentScreen')),
  live: lazyWithWords(() => import('../features/live/LiveScreen')),
  join: lazyWithWords(() => import('../features/join/JoinScreen')),
  check: lazyWithWords(() => import('../features/check/CheckScreen')),
  queens: lazyWithWords(() => import('../features/queens/QueensScreen')),
  knight: lazyWithWords(() => import('../features/knight/KnightScreen')),
  practice: lazyWithWords(() => import('../features/practice/PracticeScreen')),
  present: lazyWithWords(() => import('../features/present/PresentScreen')),
  worksheet: lazyWithWords(() => import('../features/worksheet/WorksheetScreen')),
};

/** The menu: three screens that stand alone, and two groups. */
export const ALONE = ['captures', 'learn', 'game'] as const;
export const GROUPS = [
  { id: 'teach', screens: ['course', 'live', 'class', 'sets', 'puzzles', 'play'] },
  { id: 'backtracking', screens: ['queens', 'knight', 'check'] },
] as const;
