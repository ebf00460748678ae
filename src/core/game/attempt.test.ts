import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { positions, SEED } from '../../testing/positions';
import { squaresOf } from '../board/position';
import { allSquares } from '../board/square';
import { chainAlong } from '../rules/chain';
import { gridOf } from '../rules/grid';
import { legalMoves } from '../rules/moves';
import { chooseSquare } from './attempt';

/** For each fault whose words tell the pupil to do something: whether that can be done. */
const CAN_FOLLOW = {
  'land-behind': ({ hops, fault }) => hops.some(({ over }) => over === fault.squares[0]),
  'land-just-behind': ({ hops }) => hops.length > 0,
  'must-go-on': ({ hops }) => hops.length > 0,
  'must-capture': ({ moves }) => moves.length > 0 && moves.every(({ taken }) => taken.length > 0),
};

test('advice after a wrong tap is something that the pupil can do', () => {
  const met = new Set();
  const property = fc.property(positions(undefined, 8), (position) => {
    const moves = legalMoves(gridOf(position));
    const begun = moves.slice(0, 3).map(({ path }) => path.slice(0, -1));
    for (const path of [...squaresOf(position, position.turn).map((own) => [own]), ...begun]) {
      const hops = chainAlong(position, path).options();
      for (const square of allSquares(position.size)) {
        const fault = chooseSquare(position, { path }, square).slip?.fault;
        if (!fault || !(fault.kind in CAN_FOLLOW)) continue;
        met.add(fault.kind);
        if (!CAN_FOLLOW[fault.kind]({ hops, moves, fault })) return false;
      }
    }
    return true;
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
  expect(met).toEqual(new Set(Object.keys(CAN_FOLLOW)));
});
