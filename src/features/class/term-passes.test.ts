import { expect, test } from 'vitest';
import { find } from '../../core/school/school';
import { ANA, BEN, classroom } from '../../testing/school';
import { testsOf } from './term-passes';

const formOf = (key, givenAt) => ({
  key,
  main: { assignment: { source: 'english.test1.0', givenAt }, rows: [] },
});

test('a report has a test’s best go, and a test that the class was given', () => {
  const { teacher } = classroom();
  const mark = (column, main) =>
    teacher.run('write-note', { about: ANA.id, column, change: { main } });
  const told = ({ id }, givenAt) =>
    testsOf(teacher.school, find(teacher.school, 'class', 'c'), id, [
      formOf('a', givenAt),
      formOf('b'),
    ]);
  const noResult = [{ term: 1, best: undefined, isAbsent: false }];
  expect([told(BEN), told(BEN, 1)]).toEqual([[], noResult]);
  mark('a', { solved: 6, asked: 6 });
  mark('b', { solved: 13, asked: 20 });
  expect(told(ANA)).toMatchObject([{ term: 1, best: { solved: 13, asked: 20 } }]);
  expect(told(BEN)).toEqual(noResult);
});
