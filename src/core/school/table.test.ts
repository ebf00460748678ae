import { expect, test } from 'vitest';
import { Device, classroom, ANA, POSITIONS, RIGHT, workOn, WRONG } from '../../testing/school';
import { exerciseKey } from '../sets/exercise';
import { gradeOf } from './grades';
import { casesIn, hardOnes, tableOf, withEarlier } from './table';
import { rowsOf as classRows } from './results';

const judgedAs = (kinds) => ({
  isExercise: true,
  verdicts: new Map(Object.entries(kinds).map(([step, kind]) => [step, { kind, line: step }])),
});
const JUDGED = judgedAs({ [RIGHT]: 'solved', [WRONG]: 'wrong' });
const rowsOf = (...all) => all.map((steps, key) => ({ key, steps }));
const verdictsAt = (...places) => new Map(places.map((i) => [exerciseKey(POSITIONS[i]), JUDGED]));

test('the judge is asked once for each new try, and whether an untried position of a set is an exercise', () => {
  const rows = rowsOf(
    [[RIGHT, 'a1,c1'], [RIGHT], []],
    [['?1', 'a1,c1'], [], []],
    [[WRONG], [], []],
  );
  const cases = (source, count) => {
    const table = tableOf(workOn({ source }).assignment, rows, verdictsAt(0));
    return casesIn(table, table.rows.slice(-count)).map(({ steps }) => steps);
  };
  expect(cases('set.s', 3)).toEqual([['a1,c1'], [RIGHT], []]);
  expect(cases('english.1.exercises', 3)).toEqual([['a1,c1'], [RIGHT]]);
  expect(cases('english.1.exercises', 1)).toEqual([]);
});

test('a position is hard when more than half of those who tried it missed', () => {
  const rows = rowsOf([[RIGHT], [WRONG, RIGHT], []], [[WRONG], [], []]);
  const table = tableOf(workOn().assignment, rows, verdictsAt(0, 1, 2));
  expect(hardOnes(table)).toEqual([POSITIONS[1]]);
  expect(table.rows[0].tally).toEqual({ atOnce: 1, solved: 2, tried: 2, asked: 3, pending: 0 });
});

test('a try that the pupil had to go on from does not excuse a slip after it', () => {
  const judged = judgedAs({ 'a b': 'solved', 'a b x': 'wrong', 'a b c': 'solved' });
  expect(
    [
      ['a b', 'a b x', 'a b c'],
      ['a b', 'a b x'],
    ].map((steps) => gradeOf(steps, judged)),
  ).toEqual(['helped', 'at-once']);
});

test('a lesson whose exercises were changed keeps the marks of its earlier table', () => {
  const [kept, replaced, fresh] = POSITIONS;
  const tableWith = (entries, grades) => ({
    assignment: { entries },
    rows: Object.entries(grades).map(([key, own]) => ({ key, grades: own })),
  });
  const earlier = tableWith([replaced, kept], {
    ana: ['at-once', 'helped'],
    ben: ['unsolved', 'at-once'],
  });
  const now = tableWith([kept, fresh], { ana: ['at-once', 'unsolved'] });
  const { rows } = withEarlier(
    now,
    earlier,
    new Map([[exerciseKey(fresh), exerciseKey(replaced)]]),
  );
  expect(rows.map(({ key, grades, tally }) => [key, ...grades, tally.solved])).toEqual([
    ['ana', 'at-once', 'at-once', 2],
    ['ben', 'at-once', 'unsolved', 1],
  ]);
});

test('a test is marked by its best go, also when it came by a hand-in', () => {
  const [{ teacher }, tablet] = [classroom(), new Device()];
  const work = workOn({ source: 'english.test1.0' });
  tablet.play('first', ANA, work, 0, [WRONG, RIGHT], 1);
  tablet.play('first', ANA, work, 1, [RIGHT], 1);
  tablet.play('second', ANA, work, 0, [RIGHT], 2);
  tablet.play('second', ANA, work, 2, [RIGHT], 2);
  teacher.receive(tablet.handIn(ANA, work));
  const [assignment] = teacher.tables();
  const table = tableOf(assignment, classRows(teacher.school, assignment), verdictsAt(0, 1, 2));
  expect(table.rows[0]).toMatchObject({
    grades: ['at-once', 'untried', 'at-once'],
    tally: { solved: 2 },
  });
});
