import { endsTerm } from './syllabus';

/** How a lesson's 45 minutes are shared out. */

export const STAGES = ['arrive', 'story', 'exercises', 'game', 'test', 'close'] as const;
export type StageId = (typeof STAGES)[number];

const [WHOLE, ARRIVE, CLOSE, TEST] = [45, 3, 5, 15];
/** A board of the story takes this long to show, to guess at and to play out. */
const A_BOARD = 2;
const [LONGEST_STORY, GAME] = [14, 12];
/** A pair needs this long to set an exercise up on wood, and to solve it. */
const AN_EXERCISE_ON_WOOD = 2;

export interface Timetable {
  /** Each stage with its first and last minute. */
  readonly stages: readonly (readonly [StageId, number, number])[];
  /** How many of the story's boards there is time for. */
  readonly boards: number;
  readonly exercisesOnWood: number;
}

/** Where a term ends, its test takes the place of the game. */
export function timetableOf(lesson: number, storyBoards: number): Timetable {
  const isLast = endsTerm(lesson);
  const boards = Math.min(storyBoards, Math.floor((LONGEST_STORY - (isLast ? 4 : 0)) / A_BOARD));
  const fixed = {
    arrive: ARRIVE,
    story: A_BOARD * boards + 1,
    game: isLast ? 0 : GAME,
    test: isLast ? TEST : 0,
    close: CLOSE,
  };
  const minutes = {
    ...fixed,
    exercises: WHOLE - Object.values(fixed).reduce((sum, own) => sum + own),
  };
  let from = 0;
  return {
    stages: STAGES.filter((id) => minutes[id] > 0).map((id) => [id, from, (from += minutes[id])]),
    boards,
    exercisesOnWood: Math.floor(minutes.exercises / AN_EXERCISE_ON_WOOD),
  };
}
