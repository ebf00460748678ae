import { expect, test } from 'vitest';
import { check } from '../../library/check';
import { MISTAKES, studentAnswer } from '../../testing/mistakes';
import { makeQuery } from '../notation/prolog';
import { LEAST_COMPLETE, makePack, MOST_IN_PACK } from './pack';

const queriesOf = (count, seed) => makePack(count, seed).map(({ position }) => makeQuery(position));

const verdicts = (queries, mistake) =>
  check(queries.join('\n'), queries.map((query) => studentAnswer(query, mistake)).join('\n')).map(
    ({ verdict }) => verdict,
  );

test.each(['1', '2', '3', 'class B', '2027', ''])(
  'with seed "%s", each mistake fails its own test',
  (seed) => {
    const queries = queriesOf(LEAST_COMPLETE, seed);
    expect(MISTAKES.map((mistake, i) => verdicts(queries, mistake)[i])).toEqual(
      MISTAKES.map(() => 'wrong'),
    );
  },
);

test('the largest pack has no test twice, and a right program passes it', () => {
  const queries = queriesOf(MOST_IN_PACK, '1');
  expect(new Set(queries).size).toBe(MOST_IN_PACK);
  expect(new Set(verdicts(queries))).toEqual(new Set(['right']));
  expect(queriesOf(5, '1')).toEqual(queries.slice(0, 5));
  expect(queriesOf(5, '2')).not.toEqual(queries.slice(0, 5));
});
