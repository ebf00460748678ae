import { expect, test } from 'vitest';
import { countsOf } from './tally';

test('every answer has its count on the board, also where two end on one square', () => {
  const tally = [
    { path: [1, 9], count: 5 },
    { path: [3, 12, 20], count: 2 },
    { path: [2, 9], count: 1 },
  ];
  expect(countsOf(tally)).toEqual([
    { kind: 'label', square: 9, label: '5+1' },
    { kind: 'label', square: 20, label: '2' },
  ]);
});
