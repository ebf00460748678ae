import { expect, test } from 'vitest';
import { flightOf, nextSquareAfter, progressAt } from './flight';

test('a route is flown hop by hop at the player’s beat, with a rest on each square', () => {
  const flight = flightOf({ time: 1000, progress: 0 }, 1, 3, 2);
  const times = [0, 1000, 1175, 1350, 1449, 1625, 2250, 9000];
  expect(times.map((time) => Math.round(100 * progressAt(flight, time)))).toEqual([
    0, 0, 50, 100, 100, 150, 300, 300,
  ]);
  expect(nextSquareAfter(flight, 1350)).toEqual({ time: 1450, progress: 1 });
  expect(nextSquareAfter(flight, 2250)).toBeUndefined();
});

test.each([
  [0.4, 60],
  [59.5, 0],
])('catching up from %d to %d passes every square in order', (from, to) => {
  const flight = flightOf({ time: 0, progress: from }, to, to, 1);
  const squares = flight.map(({ progress }) => progress).filter(Number.isInteger);
  expect(squares).toEqual(Array.from({ length: 60 }, (_, i) => (to > from ? i + 1 : 59 - i)));
  expect(flight.map(({ time }) => time)).toEqual(
    flight.map(({ time }) => time).sort((a, b) => a - b),
  );
});
