import { expect, test } from 'vitest';
import { describeRace } from '../../backtracking/race-result';
import { ENGLISH } from '../../i18n/english';
import { catching } from '../problem';
import { queensTree, STRATEGIES } from '../queens/strategies';
import { FIRST_STEP, holdsSolution, nextStep, reachTry, travel } from '../tasks/backtracking';
import { finish } from '../tasks/task';
import { hashOfList, listsIn } from './pasted';
import { isHome, milestones, race } from './searches';

test.each(STRATEGIES)(
  'every step of %s is reached alike by stepping, scrubbing and going back',
  (strategy) => {
    const search = queensTree(strategy, 5);
    const marks = finish(milestones(search));
    const end = marks.at(-1);
    expect(end.moment.event).toBe('end');
    for (let step = FIRST_STEP; step; step = nextStep(search, step)) {
      if (!['place', 'conflict'].includes(step.moment.event)) continue;
      expect(finish(travel(search, end, step.moment.path))).toEqual(step);
      expect(finish(reachTry(search, marks[Math.ceil(step.tries / 100) - 1], step.tries))).toEqual(
        step,
      );
    }
  },
);

test('a branch is known to have failed only when all of it was seen', () => {
  const search = queensTree('domains', 4);
  expect([1, 2, 3, 4].map((row) => finish(holdsSolution(search, [row], 100)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(finish(holdsSolution(search, [1], 2))).toBeUndefined();
});

function resultOf(size) {
  const searches = STRATEGIES.map((strategy) => queensTree(strategy, size));
  const last = finish(race(searches)).at(-1);
  return Object.values(
    describeRace(
      ENGLISH,
      last.map((step, i) => ({
        name: STRATEGIES[i],
        tries: step.tries,
        isHome: isHome(searches[i], step),
      })),
    ),
  ).join(' ');
}

test('a race ends with who won, and by how much', () => {
  expect([1, 8].map(resultOf)).toEqual([
    'A tie at 1 try: pairs, permutations, domains. ',
    'domains won, with 336 tries. pairs needed 876, or 2.6 times as many. permutations needed 1,495, or 4.4 times as many.',
  ]);
  const home = { name: 'A', tries: 100, isHome: true };
  const out = { name: 'B', tries: 300_000, isHome: false };
  expect(describeRace(ENGLISH, [out, home, { ...home, name: 'C', tries: 104 }]).caption).toBe(
    'C needed 104, or 4 more. B had not finished after 300,000, or 3,000 times as many.',
  );
  expect(describeRace(ENGLISH, [out, out]).lead).toBe('Nobody won.');
});

const opened = (text, screen = 'captures') =>
  listsIn(text)
    .map((list) => catching(() => hashOfList(list, screen)))
    .map(({ value, problem }) => value ?? problem.kind);

test.each([
  ['[2,4,1,3]', ['#/queens?size=4&fixed=a2,b4,c1,d3']],
  [
    'S = [1/2, 2 / 4,\n3/1, 4/3] ;\nS = [1] ;\nfalse.',
    ['#/queens?size=4&fixed=a2,b4,c1,d3', '#/queens?size=1&fixed=a1'],
  ],
  ['[1/4,2/2,3/7]', ['#/queens?size=7&fixed=a4,b2,c7']],
  ['[1/0]', ['off-board']],
  ['[1/65]', ['size']],
  ['[1/1,1/1]', ['square-twice']],
  ['[1/1,2]', ['expected']],
  ['dama(8, 3/3, [1/7], L).', []],
  ['[1,2] W:W31:B19', []],
])('%s is read as queens', (text, hashes) => expect(opened(text)).toEqual(hashes));

test('on Knight, pairs are a path', () => {
  expect(opened('Path = [2/1, 3/3].', 'knight')).toEqual(['#/knight?size=8&path=b1,c3']);
});

test.each([
  ['2,4,1,9', '9'],
  ['1,3,0,2', '0'],
])('a row off the board is named: [%s]', (list, text) => {
  expect(catching(() => hashOfList(list, 'queens')).problem).toMatchObject({
    kind: 'range',
    other: 'row',
    text,
    min: 1,
    max: 4,
  });
});
