import { allSquares, type Square } from '../../core/board/square';
import { attacks, clashes, type QueensQuestion } from '../../core/queens/question';
import type { Line, Mark, Scene } from '../../ui/board/scene';
import type { Gesture } from '../../ui/board/use-pointer';

export type QueensTool = 'queen' | 'mark';

const toggled = (squares: readonly Square[], square: Square): Square[] =>
  squares.includes(square) ? squares.filter((other) => other !== square) : [...squares, square];

export function beginPlacing(
  { fixed, oneOf }: QueensQuestion,
  tool: QueensTool,
  square: Square,
  change: (part: Partial<QueensQuestion>) => void,
): Gesture {
  if (tool === 'mark') return { onRelease: () => change({ oneOf: toggled(oneOf, square) }) };
  const isTaken = fixed.includes(square);
  return {
    carries: isTaken ? 'chess-queen' : undefined,
    onRelease(to, moved) {
      const others = toggled(fixed, square);
      change({
        fixed: isTaken && moved && to !== undefined ? [...new Set([...others, to])] : others,
      });
    },
  };
}

export const queensScene = (size: number, queens: readonly Square[]): Scene => ({
  size,
  isA1Dark: true,
  figures: new Map(queens.map((square) => [square, 'chess-queen'])),
});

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
