import { expect, test } from 'vitest';
import { entryOf } from '../../testing/exercises';
import { forOtherSide } from '../sets/former';
import { parseStudyEntry } from '../sets/study-entry';
import { mechanismsOf } from './mechanisms';
import { mainLine } from './study';

const named = ({ position, moves }) =>
  mechanismsOf(
    position,
    mainLine(moves).map(({ move }) => move),
  );

const PHILIPPE =
  '1. 33-28 18-23 2. 39-33 12-18 3. 44-39 7-12 4. 31-26 20-25 5. 28-22 17x28 6. 33x22 18x27 7. 32x21 16x27 8. 34-30 25x34 9. 40x16';

test.each([
  [
    'international',
    'W:W27,28,32,33,38,39,40,45:B12,13,14,18,19,23,24,26',
    '27-22 18x27 32x21 23x34 40x7',
    'coup-royal',
  ],
  ['international', 'W:W31-50:B1-20', PHILIPPE, 'coup-philippe'],
  ['international', 'W:W28,33,39:B5,17,19', '28-23 19x28 33x11', 'lure'],
  [
    'international',
    'W:Wa3,b2,c5,d4,e1,e3,e5,f4,g3,i5,j2,j4:Ba7,a9,b4,b8,e7,e9,f8,f10,g7,h6,i7,j10',
    '30-25 31x22 25x12',
    'free-move',
  ],
  [
    'international',
    'W:Wa5,b2,b4,b6,c3,c5,e3,f2,h2,i3,j2,j4:Ba9,b8,b10,c9,d8,d10,e7,f6,g5,h8,i7,j6',
    '21-17 12x32 37x10',
    'majority',
  ],
  [
    'international',
    'W:Wa3,a5,b4,c3,d2,d4,e5,f2,f4,h2,j2:Ba7,a9,b8,c7,d10,e9,f6,f8,f10,g7,i7',
    '33-29 23x34 28-22 17x28 32x25',
    'clearance',
  ],
  ['russian', 'W:Wc1,e1,g1,f4:Bc3,f6', 'c1-d2 c3-b2', undefined],
  ['international', 'W:W28:B23,5', '28x19', undefined],
])('%s %s %s works by %s, for either colour', (rules, fen, moves, mechanism) => {
  const { study, flaws } = parseStudyEntry(entryOf(rules, fen, { moves }));
  expect(flaws).toEqual([]);
  expect([named(study)[0], named(forOtherSide(study))[0]]).toEqual([mechanism, mechanism]);
});
