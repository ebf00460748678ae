import { useState, type ComponentType, type JSX } from 'react';
import type { ScreenId } from '../core/notation/link';
import { BoardScreen } from '../features/board/BoardScreen';
import { hasCatalogue, lazyWithWords } from '../i18n/language';
import type { Address } from '../state/routing/address';

type Screen = ComponentType & { readonly load?: () => Promise<unknown> };

/** A screen that is loaded ahead does not suspend, which would keep it back for 300 ms. */
function lazyScreen(fetchCode: () => Promise<{ default: ComponentType }>): Screen {
  const Lazy = lazyWithWords(fetchCode);
  let Loaded: ComponentType | undefined;
  function LazyScreen(): JSX.Element {
    const [Shown] = useState(() => (Loaded && hasCatalogue() ? Loaded : Lazy));
    return <Shown />;
  }
  return Object.assign(LazyScreen, { load: async () => (Loaded = (await fetchCode()).default) });
}

const WhoIsHere = lazyScreen(() => import('../draughts/pupil/WhoIsHere'));

/** Each loads when it is first opened, except the one that nearly every visit begins with. */
export const SCREENS: Readonly<Record<ScreenId, Screen>> = {
  captures: BoardScreen,
  play: lazyScreen(() => import('../features/analyse/AnalyseScreen')),
  games: lazyScreen(() => import('../features/games/GamesScreen')),
  game: lazyScreen(() => import('../features/play/PlayScreen')),
  learn: lazyScreen(() => import('../features/learn/LearnScreen')),
  today: lazyScreen(() => import('../features/today/TodayScreen')),
  course: lazyScreen(() => import('../features/lesson-plans/LessonPlansScreen')),
  puzzles: lazyScreen(() => import('../features/library/puzzles/PuzzlesScreen')),
  sets: lazyScreen(() => import('../features/library/sets/SetsScreen')),
  class: lazyScreen(() => import('../features/class/ClassScreen')),
  tournament: lazyScreen(() => import('../features/tournament/TournamentScreen')),
  live: lazyScreen(() => import('../features/live/LiveScreen')),
  join: lazyScreen(() => import('../features/join/JoinScreen')),
  check: lazyScreen(() => import('../features/marking/MarkingScreen')),
  card: lazyScreen(() => import('../features/cards/CardScreen')),
  cards: lazyScreen(() => import('../features/cards/CardsScreen')),
  welcome: lazyScreen(() => import('../features/account/WelcomeScreen')),
  'sign-in': lazyScreen(() => import('../features/account/AccountScreen')),
  queens: lazyScreen(() => import('../features/queens/QueensScreen')),
  knight: lazyScreen(() => import('../features/knight/KnightScreen')),
  practice: lazyScreen(() => import('../features/practice/PracticeScreen')),
  present: lazyScreen(() => import('../features/present/PresentScreen')),
  worksheet: lazyScreen(() => import('../features/worksheet/WorksheetScreen')),
};

/** A link for a class first asks who is at the tablet. */
export const screenAt = ({ screen, params }: Address): Screen =>
  params.has('for') ? WhoIsHere : SCREENS[screen];

/** The menu: four screens that stand alone, and two groups. Teach opens on Today, which leads to its other parts. */
export const ALONE = ['captures', 'learn', 'game', 'today'] as const;
export const TEACHING: readonly ScreenId[] = ['today', 'class', 'course', 'live'];
export const GROUPS = [
  { id: 'prepare', screens: ['sets', 'play', 'games', 'sign-in'] },
  { id: 'computing', screens: ['queens', 'knight', 'check'] },
] as const;
