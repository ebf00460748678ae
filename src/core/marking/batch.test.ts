import { expect, test } from 'vitest';
import { finish } from '../tasks/task';
import { markBatch } from './batch';

const QUERY = '?- dama(8, 3/3, [4/4], L).\n';
const ANSWERED = `${QUERY}L = [[5/5, [], [5/5]]].\n`;
const studentsOf = (files) =>
  finish(markBatch(Object.entries(files).map(([name, text]) => ({ name, text })))).sheets.map(
    ({ name }) => name,
  );

test('the tests are no student, also when they come twice or with their answers', () => {
  expect(
    studentsOf({
      'tests.pl': QUERY,
      'copy.txt': QUERY,
      'more.pl': QUERY + QUERY,
      'ana.txt': ANSWERED,
    }),
  ).not.toContain('tests.pl');
  expect(
    studentsOf({ 'tests.txt': QUERY, 'tests (2).txt': `${QUERY}\n`, 'ana.txt': ANSWERED }),
  ).toEqual(['ana.txt']);
  expect(studentsOf({ 'tests.pl': ANSWERED, 'ana.txt': ANSWERED })).toEqual(['ana.txt']);
});

test('a transcript that serves as the tests is still a student’s', () => {
  expect(studentsOf({ 'ana.txt': ANSWERED, 'rui.txt': ANSWERED })).toEqual(['ana.txt', 'rui.txt']);
});

test('a file that cannot be read is unreadable, and an empty one answers nothing', () => {
  const { sheets } = finish(
    markBatch([
      { name: 'tests.pl', text: QUERY },
      { name: 'ana.docx', text: '', problem: { kind: 'binary' } },
      { name: 'rui.txt', text: '', problem: { kind: 'nothing' } },
    ]),
  );
  expect(sheets.map(({ marks }) => marks[0].verdict)).toEqual(['unreadable', 'absent']);
});
