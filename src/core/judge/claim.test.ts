import { expect, test } from 'vitest';
import { legalAlong } from '../game/referee';
import { parseFen } from '../notation/fen';
import { parseSquares } from '../notation/squares';
import { isMetBy } from './claim';

/** Whether one move meets a claim of White's. */
function meets(claim, fen, path) {
  const position = parseFen(fen, { rules: 'russian' });
  const [move] = legalAlong(position, [parseSquares(path, 8)]);
  return isMetBy({ ...claim, depth: 5 }, 'white', position, move);
}

test('a square is not reached while the other side stands on it', () => {
  const reach = { kind: 'reach', square: parseSquares('d4', 8)[0] };
  expect(meets(reach, 'W:Wc3:Bh8', 'c3,d4')).toBe(true);
  expect(meets(reach, 'W:Wa1:Bd4', 'a1,b2')).toBe(false);
});

test('the other side’s crowning is not the pupil’s', () => {
  expect(meets({ kind: 'crown' }, 'W:Wa7:Bh2', 'a7,b8')).toBe(true);
  expect(meets({ kind: 'crown' }, 'B:Wa7:Bh2', 'h2,g1')).toBe(false);
});
