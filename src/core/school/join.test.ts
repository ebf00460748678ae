import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinRecords } from './join';

const attemptAt = (number, isTold) => ({
  number,
  position: number % 2,
  step: `a1,b${20 - number}`,
  after: number,
  ...(isTold && { outcome: 'mistake' }),
});
const small = fc.integer({ min: 0, max: 2 });

const sittings = fc
  .record({
    revision: small,
    pupil: fc.constantFrom('c.ana', 'c.ben'),
    numbers: fc.subarray([0, 1, 2, 10]),
    isTold: fc.boolean(),
    arrival: fc.option(fc.record({ at: small, offset: small, error: small }), { nil: undefined }),
  })
  .map(({ numbers, isTold, ...rest }) => ({
    kind: 'sitting',
    id: 's',
    attempts: numbers.map((number) => attemptAt(number, isTold)),
    ...rest,
  }));

test('joining copies of a sitting loses nothing, in whatever order and however often', () => {
  fc.assert(
    fc.property(sittings, sittings, sittings, (a, b, c) => {
      const joined = [a, b, c].reduce(joinRecords);
      expect(joinRecords(c, joinRecords(b, a))).toEqual(joined);
      expect([a, b, c].reduce(joinRecords, joined)).toBe(joined);
      const numbers = [a, b, c].flatMap(({ attempts }) => attempts.map(({ number }) => number));
      expect(joined.attempts.map(({ number }) => number)).toEqual(
        [...new Set(numbers)].sort((x, y) => x - y),
      );
      expect(joined.arrival?.error ?? Infinity).toBe(
        Math.min(...[a, b, c].map(({ arrival }) => arrival?.error ?? Infinity)),
      );
    }),
    { seed: 31, numRuns: 300 },
  );
});
