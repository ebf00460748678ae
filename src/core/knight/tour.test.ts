import { expect, test } from 'vitest';
import { allSquares, oneTo, squareAt } from '../board/square';
import { FIRST_STEP, travel, walkUntil } from '../tasks/backtracking';
import { pick, seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { jumpsFrom } from './paths';
import { parseKnightQuestion } from './question';
import { countPathTries, pathsTree } from './search';
import { findTour, tourTree, whyNoTour } from './tour';

const isTour = (path, { size, from }) =>
  path[0] === from &&
  new Set(path).size === size * size &&
  path.length === size * size &&
  path.slice(1).every((square, i) => jumpsFrom(path[i], size).includes(square));

test('a tour is found from every square of small boards, and from some of each larger one', () => {
  const random = seededRandom('tours');
  const questions = oneTo(64).flatMap((size) =>
    (size <= 9 ? allSquares(size) : [squareAt(1, 1), pick(random, allSquares(size))]).map(
      (from) => ({ size, from }),
    ),
  );
  for (const question of questions) {
    const tour = finish(findTour(question));
    expect([question, !!tour && isTour(tour, question)]).toEqual([question, !whyNoTour(question)]);
  }
});

test('where no tour is said to exist, a whole search finds none', () => {
  const questions = [2, 3, 4].flatMap((size) => allSquares(size).map((from) => ({ size, from })));
  for (const question of questions)
    expect(finish(travel(tourTree(question, 'plain'), FIRST_STEP, 'solution')).moment.event).toBe(
      'end',
    );
  expect(new Set(questions.map(whyNoTour))).toEqual(new Set(['small']));
  expect(whyNoTour({ size: 5, from: squareAt(2, 1) })).toBe('colour');
});

test('the tries are counted as the search makes them, and a stop saves most', () => {
  const question = parseKnightQuestion({ from: 'b1', jumps: 4, via: '2:e4', toRow: 8 });
  const tries = [question, { ...question, via: [] }].map((own) => {
    const walked = finish(walkUntil(pathsTree(own), FIRST_STEP, () => false)).tries;
    expect(finish(countPathTries(own))).toBe(BigInt(walked));
    return walked;
  });
  expect(tries).toEqual([150, 752]);
});

test.each(['1:c3,3:d6', '1:c3 3:d6', ' 1 : c3; d6 ,', 'c3 d6', '\u04413 d6'])(
  '"%s" names two stops',
  (via) =>
    expect(parseKnightQuestion({ from: 'b1', jumps: 4, via }).via).toEqual([
      { jump: 1, square: squareAt(3, 3) },
      { jump: 3, square: squareAt(4, 6) },
    ]),
);
