import { describe, expect, test } from 'vitest';
import {
  ANA,
  BEN,
  classroom,
  Device,
  HINT,
  positionAt,
  POSITIONS,
  RIGHT,
  workOn,
  WRONG,
} from '../../testing/school';
import { MOST_STEPS } from './commands/work';
import { UNNAMED } from './names';
import { historyOf, passAmong, scoresOf, takeFor, takesOf, trailOf, workersIn } from './progress';
import { find } from './school';

const work = workOn();
const NOBODY = { id: UNNAMED, name: '' };
const EVA = { id: '@eva', name: 'Eva' };

test('a score counts each slip once, and only until the first solution', () => {
  const tablet = new Device();
  tablet.play('a', ANA, work, 0, [WRONG, HINT, WRONG]);
  tablet.play('b', ANA, work, 0, [WRONG, 'a1,c1', RIGHT, 'a1,d1']);
  tablet.play('c', ANA, work, 0, ['a1,e1', '?2']);
  expect(tablet.scores(ANA, work)[0]).toEqual({
    isSolved: true,
    mistakes: 2,
    hints: 1,
    lacksMoves: false,
  });
  expect(tablet.solved(BEN, work)).toEqual([false, false, false]);
  expect(['a', 'b'].map((id) => find(tablet.school, 'sitting', id).attempts.length)).toEqual([
    2, 3,
  ]);
});

test('tapping every square fills nothing, and the solution is still kept', () => {
  const tablet = new Device();
  tablet.play('a', ANA, work, 0, [...Array.from({ length: 150 }, (_, i) => `a1,b${i}`), RIGHT]);
  expect(tablet.scores(ANA, work)[0]).toMatchObject({ isSolved: true, mistakes: MOST_STEPS });
});

test('a pair has solved what both have', () => {
  const tablet = new Device();
  for (const [pupil, positions] of [
    [ANA, [0, 1]],
    [BEN, [1, 2]],
  ])
    for (const position of positions) tablet.play(pupil.name, pupil, work, position, [RIGHT]);
  expect(scoresOf(tablet.school, [ANA.id, BEN.id], work).map(({ isSolved }) => isSolved)).toEqual([
    false,
    true,
    false,
  ]);
});

test('an edited set keeps its solved positions and hands them in, unless it is given afresh', () => {
  const { teacher, tablet } = classroom();
  tablet.play('a', ANA, workOn({}, POSITIONS, false), 0, [WRONG, RIGHT]);
  const entries = [positionAt('e5'), { ...POSITIONS[0], title: 'New' }];
  const edited = workOn({}, entries, false);
  expect(tablet.solved(ANA, edited)).toEqual([false, true]);
  expect(tablet.solved(ANA, workOn({}, entries))).toEqual([false, false]);
  expect(tablet.solved(ANA, workOn({ source: 'set.t' }, entries, false))).toEqual([false, false]);
  expect(tablet.solved(ANA, workOn({ classId: 'd' }, entries, false))).toEqual([false, false]);
  teacher.receive(tablet.handIn(ANA, edited));
  expect(teacher.marks(edited)).toEqual({ Ana: ['untried', 'helped'] });
});

test('work at a set that was started afresh does not count for its first link', () => {
  const { tablet } = classroom();
  tablet.play('a', ANA, workOn({ round: 1 }), 0, [RIGHT]);
  expect(tablet.solved(ANA, workOn({}, POSITIONS, false))).toEqual([false, false, false]);
});

test('Start again hides scores from the pupil alone, and can be undone', () => {
  const { teacher, tablet } = classroom();
  tablet.play('a', ANA, work, 0, [WRONG, RIGHT]);
  const restart = (isUndone) =>
    tablet.run('restart', {
      pupil: ANA.id,
      assignment: work.assignment.id,
      sittings: ['a'],
      isUndone,
    });
  restart(false);
  tablet.play('b', ANA, work, 1, [RIGHT]);
  expect(tablet.solved(ANA, work)).toEqual([false, true, false]);
  expect(historyOf(tablet.school, ANA.id, work).setAside).toHaveLength(1);
  teacher.receive(tablet.handIn(ANA, work));
  expect(teacher.marks(work).Ana).toEqual(['helped', 'at-once', 'untried']);
  restart(true);
  expect(tablet.solved(ANA, work)).toEqual([true, true, false]);
});

describe('a test', () => {
  const forms = [2, 4].map((row, form) =>
    workOn(
      { classId: undefined, source: `english.test1.${form}` },
      Array.from({ length: 10 }, (_, i) =>
        positionAt(`${'bcdef'[i % 5]}${row + Math.floor(i / 5)}`),
      ),
      false,
    ),
  );
  const takeOf = ({ school, now }, { id }, wanted) =>
    takeFor(takesOf(school, id, forms), forms, wanted, now);
  function sit(tablet, pupil, right, wanted) {
    const { id, form } = takeOf(tablet, pupil, wanted);
    for (let at = 0; at < 10; at++)
      tablet.play(
        `${pupil.name}${id}`,
        pupil,
        forms[form],
        at,
        at < right ? [RIGHT] : [WRONG, RIGHT],
        id,
      );
    return form;
  }
  const best = ({ school }, { id }) => passAmong(takesOf(school, id, forms), undefined)?.right;

  test('needs seven first tries, changes its form, and keeps the best', () => {
    const tablet = new Device();
    const takes = [6, 8, 7].map((right) => [
      sit(tablet, EVA, right, tablet.now),
      best(tablet, EVA),
    ]);
    expect(takes).toEqual([
      [0, undefined],
      [1, 8],
      [0, 8],
    ]);
    expect(takeOf(tablet, EVA).right).toBe(7);
    expect(passAmong([], { best: 7, at: 1 })).toEqual({ right: 7, at: 1 });
  });

  test.each([
    [0, 9],
    [9, 0],
  ])(
    'stays passed when unnamed work with %i right is signed by one who had %i',
    (unnamed, named) => {
      const tablet = new Device();
      sit(tablet, NOBODY, unnamed);
      sit(tablet, EVA, named);
      tablet.run('sign', { name: ' eva' });
      expect([best(tablet, EVA), best(tablet, NOBODY)]).toEqual([9, undefined]);
    },
  );
});

test('signing joins the places in the lessons, and leaves nothing unnamed', () => {
  const tablet = new Device();
  const note = (by, change) => tablet.run('note-trail', { by, rules: 'english', change });
  note(EVA, { stories: [1], lesson: 1, tests: { 1: { best: 8, at: 1 } } });
  note(NOBODY, { stories: [2], lesson: 2, tests: { 1: { best: 3, at: 2 } } });
  expect(note(NOBODY, { lesson: 2 })).toEqual([]);
  tablet.run('sign', { name: 'Eva' });
  expect(trailOf(tablet.school, EVA.id, 'english')).toMatchObject({
    stories: [1, 2],
    lesson: 2,
    tests: { 1: { best: 8 } },
  });
  expect([...workersIn(tablet.school)]).toEqual([[EVA.id, 'Eva']]);
});

test('a pupil is erased from a tablet without a trace, and the teacher keeps what was handed in', () => {
  const { teacher, tablet } = classroom();
  const misses = workOn({ name: 'To try again: Ana', source: 'set.m' });
  for (const [id, pupil, own] of [
    ['a', ANA, work],
    ['b', BEN, work],
    ['c', ANA, misses],
  ])
    tablet.play(id, pupil, own, 0, [RIGHT]);
  tablet.run('note-trail', { by: ANA, rules: 'english', change: { lesson: 3 } });
  teacher.receive(tablet.handIn(ANA, work));
  tablet.run('forget-pupil', { pupil: ANA.id });
  expect(JSON.stringify([...tablet.school])).not.toMatch(/ana/i);
  expect(tablet.solved(BEN, work)[0]).toBe(true);
  teacher.take(tablet);
  teacher.run('forget-pupil', { pupil: ANA.id });
  expect(teacher.marks(work)).toEqual({ Ana: ['at-once', 'untried', 'untried'] });
});
