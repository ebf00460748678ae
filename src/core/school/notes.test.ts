import { expect, test } from 'vitest';
import { ANA, classroom, Device } from '../../testing/school';
import { merged } from '../sync/merge';
import { noteOn, outcomeOf, parseMark } from './notes';
import { reportOf, solvedInAll } from './report';
import { keyFor } from './school';

const mark = (teacher, { id }, column, change) =>
  teacher.run('write-note', { about: id, column, change });

test('a note keeps its other fields, and is erased with its pupil', () => {
  const { teacher } = classroom();
  mark(teacher, ANA, '1', { main: { solved: 5, asked: 6 }, remark: 'Shy' });
  mark(teacher, ANA, '1', { unset: ['main'], isAbsent: true });
  expect(noteOn(teacher.school, ANA.id, 1)).toMatchObject({ remark: 'Shy', isAbsent: true });
  expect(noteOn(teacher.school, ANA.id, 1).main).toBeUndefined();
  teacher.run('delete', { keys: [keyFor('pupil', ANA.id)] });
  teacher.run('empty-bin');
  expect(JSON.stringify([...teacher.school])).not.toContain('Shy');
});

test.each([
  ['their first notes', undefined],
  ['a note that both had', { homework: { solved: 1, asked: 6 }, remark: 'Shy' }],
])('two computers keep the later writing of each part of %s', (_, shared) => {
  const { teacher, world } = classroom();
  if (shared) mark(teacher, ANA, '7', shared);
  const laptop = new Device('laptop', world);
  laptop.take(teacher);
  const base = noteOn(teacher.school, ANA.id, 7);
  const main = { solved: 7, asked: 9 };
  mark(laptop, ANA, '7', { main: { solved: 1, asked: 9 }, remark: 'Quick' });
  mark(teacher, ANA, '7', { main, unset: ['homework'] });
  mark(laptop, ANA, '7', { isAbsent: true });
  const [one, other] = [teacher, laptop].map(({ school }) => noteOn(school, ANA.id, 7));
  teacher.take(laptop);
  laptop.take(teacher);
  const imported = [teacher, laptop].map(({ school }) => noteOn(school, ANA.id, 7));
  for (const note of [...imported, merged(base, one, other), merged(base, other, one)]) {
    expect(note).toMatchObject({ main, remark: 'Quick', isAbsent: true });
    expect(note.homework).toBeUndefined();
  }
  expect(teacher.take(laptop)).toEqual([]);
});

test.each([
  ['17', [17, 20]],
  [' 5 / 6 ', [5, 6]],
  ['7 z 8', [7, 8]],
  ['０', [0, 20]],
  ['21', undefined],
  ['7/6', undefined],
  ['0/0', undefined],
  ['1,5', undefined],
  ['', undefined],
])('the mark "%s"', (text, mark20) => {
  const parsed = parseMark(text, 20);
  expect(parsed && [parsed.solved, parsed.asked]).toEqual(mark20);
});

const tried = (atOnce, solved, count = solved) =>
  outcomeOf({ atOnce, solved, tried: count, asked: 20, pending: 0 });
const paper = (solved, asked) => outcomeOf(undefined, { solved, asked });

test('a report says that a child can do only what they mostly got right by themselves', () => {
  const mains = [
    tried(20, 20),
    tried(7, 8),
    tried(3, 20),
    tried(2, 2),
    paper(5, 6),
    paper(8, 20),
    undefined,
    undefined,
  ];
  const results = mains.map((main, i) => ({ lesson: i + 1, main, isAbsent: i === 6 || i === 4 }));
  expect(reportOf(results, 7)).toEqual({
    learnt: [1, 2, 5],
    practising: [3, 4, 6],
    missed: [7],
    next: 8,
  });
  expect(solvedInAll(mains.filter(Boolean))).toBe(63);
  expect(reportOf(results, 6).missed).toEqual([]);
  expect(reportOf(results, 8).next).toBeUndefined();
});

test('a mark from paper never takes away what a device has shown', () => {
  const tally = { atOnce: 6, solved: 6, tried: 6, asked: 21, pending: 0 };
  const reportWith = (solved, asked) =>
    reportOf([{ lesson: 1, main: outcomeOf(tally, { solved, asked }) }], 1);
  expect([reportWith(3, 8).learnt, reportWith(4, 4).learnt]).toEqual([[1], [1]]);
  expect(solvedInAll([outcomeOf(tally, { solved: 3, asked: 8 })])).toBe(6);
  expect(solvedInAll([outcomeOf(tally, { solved: 4, asked: 4 })])).toBe(6);
  const main = outcomeOf({ ...tally, atOnce: 1, solved: 1, tried: 1 }, { solved: 3, asked: 8 });
  expect(reportOf([{ lesson: 1, main, homework: paper(5, 6) }], 1).learnt).toEqual([1]);
});
