import { expect, test } from 'vitest';
import { parseFen } from '../notation/fen';
import { parseSquares } from '../notation/squares';
import { ledgerOf } from './ledger';
import { legalAlong } from './referee';

test('a man that is crowned and later taken is given as a king', () => {
  const start = parseFen('W:Wa1,a7:Bd8,h8', { rules: 'english' });
  const paths = ['a7,b8', 'h8,g7', 'b8,c7', 'd8,b6'].map((path) => parseSquares(path, 8));
  expect(ledgerOf(start, legalAlong(start, paths))).toMatchObject({
    gives: { men: 0, kings: 1 },
    takes: { men: 0, kings: 0 },
    crowns: 1,
    concedes: 0,
  });
});
