import { queensScene } from '../../backtracking/scenes';
import type { Lettering } from '../../backtracking/use-lettering';
import { allSquares, isOnBoard, type Square } from '../../core/board/square';
import {
  attacks,
  clashes,
  firstClash,
  MAX_BY_HAND,
  type QueensQuestion,
} from '../../core/queens/question';
import type { Line, Mark, Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';
import { ask, queensPage } from './page';

export type QueensTool = 'queen' | 'mark';

const toggled = (squares: readonly Square[], square: Square): Square[] =>
  squares.includes(square) ? squares.filter((other) => other !== square) : [...squares, square];

/** Leaving a field may change the question between the press and the release, so each asks anew. */
export function beginPlacing(tool: QueensTool, square: Square): Gesture {
  const now = (): QueensQuestion => queensPage.now().question;
  return {
    carries: tool === 'queen' && now().fixed.includes(square) ? 'chess-queen' : undefined,
    onRelease(to, moved) {
      const { size, fixed, oneOf } = now();
      if (size > MAX_BY_HAND || ![square, to ?? square].every((own) => isOnBoard(own, size)))
        return;
      if (!moved)
        ask(
          tool === 'mark' ? { oneOf: toggled(oneOf, square) } : { fixed: toggled(fixed, square) },
        );
      // A queen that is dropped on another goes back.
      else if (tool === 'queen' && fixed.includes(square) && !(to && fixed.includes(to)))
        ask({ fixed: fixed.flatMap((queen) => (queen === square ? (to ?? []) : queen)) });
    },
  };
}

export function describeClash(
  { t, write }: Lettering,
  fixed: readonly Square[],
): string | undefined {
  const clash = firstClash(fixed);
  return clash && t('problem.queens-clash', { text: write(clash[0]), other: write(clash[1]) });
}

const markedSquares = ({ oneOf }: QueensQuestion): Mark[] =>
  oneOf.map((square) => ({ square, kind: 'wanted' }));

/** The queens placed by hand, the squares that they attack, and their conflicts. */
export function placedScene(question: QueensQuestion): Scene {
  const { size, fixed } = question;
  const conflicts = clashes(fixed);
  const attacked = allSquares(size).filter(
    (square) => !fixed.includes(square) && fixed.some((queen) => attacks(queen, square)),
  );
  return {
    ...queensScene(size, fixed),
    lines: conflicts.map(([from, to]): Line => ({ kind: 'wrong', from, to })),
    marks: [
      ...attacked.map((square): Mark => ({ square, kind: 'attacked' })),
      ...[...new Set(conflicts.flat())].map((square): Mark => ({ square, kind: 'wrong' })),
      ...markedSquares(question),
    ],
  };
}

/** A solution, with the queens that were fixed framed. */
export const solvedScene = (question: QueensQuestion, queens: readonly Square[]): Scene => ({
  ...queensScene(question.size, queens),
  marks: [
    ...question.fixed.map((square): Mark => ({ square, kind: 'selected' })),
    ...markedSquares(question),
  ],
});
