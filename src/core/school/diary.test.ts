import { expect, test } from 'vitest';
import { ANA, BEN, classroom, DAY, Device, HOUR, POSITIONS, workOn } from '../../testing/school';
import { merged } from '../sync/merge';
import { previewImport } from './commands/import';
import { placeOf } from './diary';
import { join, joinRecords } from './join';
import { absentOn, dayOfMost, hasMissed, isAbsentOn, lessonDaysOf } from './register';
import { find, keyFor } from './school';

const homeworkOf = (lesson) =>
  workOn({ source: `english.${lesson}.homework` }, POSITIONS).assignment;

/** What a teacher presses on Today, a few minutes apart: "start 5, absent 5, week". Ben is the one who is away. */
function after(presses) {
  const { teacher, world } = classroom();
  const own = () => find(teacher.school, 'class', 'c');
  const place = (later = 0) => placeOf(teacher.school, own(), world.now + later);
  const correct = (as) => (lesson) => {
    const entry = place().diary.findLast((other) => other.lesson === lesson);
    teacher.run('correct-diary', { ...entry, id: 'c', as });
  };
  const markOf =
    ({ id }) =>
    (lesson) =>
      teacher.run('write-note', {
        about: id,
        column: String(lesson),
        change: { main: { solved: 5, asked: 6 } },
      });
  const register = (isAbsent) =>
    teacher.run('note-absence', { about: BEN.id, day: world.now, isAbsent });
  const actions = {
    week: () => (world.now += 7 * DAY),
    night: () => (world.now += 16 * HOUR),
    start: (lesson) => teacher.run('begin-lesson', { id: 'c', lesson }),
    give: (lesson) => teacher.run('give', { assignment: homeworkOf(lesson) }),
    withdraw: (lesson) =>
      teacher.run('delete', { keys: [keyFor('assignment', homeworkOf(lesson).id)] }),
    absent(lesson) {
      teacher.run('begin-lesson', { id: 'c', lesson, by: 'register' });
      register(true);
    },
    tick: (lesson) =>
      teacher.run('write-note', {
        about: BEN.id,
        column: String(lesson),
        change: { isAbsent: true },
      }),
    present: () => register(false),
    enrol: () => teacher.run('add-pupils', { classId: 'c', pupils: [{ id: 'c.e', name: 'Eva' }] }),
    markAna: markOf(ANA),
    markBen: markOf(BEN),
    new: correct('new'),
    revision: correct('revision'),
    untaught: correct('untaught'),
  };
  for (const [name, lesson] of presses.split(', ').map((press) => press.split(' '))) {
    actions[name](Number(lesson));
    world.now += HOUR / 20;
  }
  const { lesson, previous } = place();
  const days = lessonDaysOf(teacher.school, 'c');
  const missed = Array.from({ length: 30 }, (_, i) => i + 1).filter((number) =>
    hasMissed(teacher.school, BEN.id, { key: String(number), taughtAt: days[number] }),
  );
  const away = absentOn(teacher.school, 'c', world.now);
  return { lesson, previous, next: place(7 * DAY).lesson, missed, away, school: teacher.school };
}

const FOUR = 'start 1, week, start 2, week, start 3, week, start 4, week';

test.each([
  ['week', 1, 0, 1],
  ['start 1', 1, 0, 2],
  ['give 4', 4, 0, 5],
  ['absent 1, week, give 1', 2, 1, 2],
  ['give 3, week, start 3', 3, 3, 4],
  [`${FOUR}, start 2`, 2, 4, 5],
  [`${FOUR}, give 2`, 5, 4, 5],
  [`${FOUR}, start 5, start 2`, 5, 4, 6],
  [`${FOUR}, start 6, give 5`, 6, 4, 7],
  [`${FOUR}, give 20, week, start 5`, 5, 4, 6],
  [`${FOUR}, start 2, new 2`, 2, 1, 3],
  [`${FOUR}, start 2, new 2, revision 2`, 2, 4, 5],
  [`${FOUR}, untaught 4`, 4, 3, 4],
  ['start 1, week, start 4, week, start 2, week, start 3', 3, 2, 4],
  ['start 11, week, start 12, week, start 3', 3, 12, 13],
  ['start 1, week, start 3, week, start 2', 2, 1, 3],
  ['enrol, markAna 3', 1, 0, 1],
  ['enrol, markAna 3, markBen 3', 4, 3, 4],
  ['give 1, give 2, withdraw 1, withdraw 2', 1, 0, 1],
])('after "%s" today’s lesson is %i, the last %i and the next %i', (presses, ...lessons) => {
  const { lesson, previous, next } = after(presses);
  expect([lesson, previous, next]).toEqual(lessons);
});

test.each([
  ['absent 5', [5], 6],
  ['absent 5, present', [], 6],
  ['absent 5, start 6', [6], 7],
  ['absent 5, start 2', [], 5],
  ['absent 5, start 2, start 5', [5], 6],
  ['absent 5, markAna 5, start 2', [5], 6],
  ['absent 5, give 5, start 2', [5], 6],
  ['absent 5, start 5, start 6', [5, 6], 7],
  ['absent 5, start 6, start 5', [5], 6],
  ['absent 5, start 6, start 5, new 6', [5, 6], 7],
  ['absent 5, start 20, start 5', [5], 6],
  ['absent 5, give 12, give 5', [5], 6],
  ['absent 5, give 9, withdraw 9', [5], 6],
  ['absent 5, give 5, withdraw 5', [5], 6],
  ['absent 5, untaught 5, present, absent 5', [], 5],
  ['start 5, absent 9', [5], 6],
  ['start 5, absent 5, start 6, untaught 6', [5], 6],
  ['start 5, absent 5, week, start 5', [5], 6],
  ['start 5, absent 5, week, start 5, absent 5, present', [5], 6],
  ['start 5, absent 5, week, start 5, new 5', [], 6],
  ['start 5, week, start 5, absent 5', [], 6],
  ['start 5, night, start 5, absent 5', [], 6],
  ['give 5, absent 5, withdraw 5', [5], 6],
  ['give 5, absent 5, start 2', [5], 6],
  ['give 9, absent 9, withdraw 9, give 5', [5], 6],
  ['absent 5, start 5, start 6, start 5', [5, 6], 7],
  ['absent 5, start 5, start 6, revision 5, new 5', [5, 6], 7],
])('after four lessons and "%s" the pupil has missed %j, and %i is next', (presses, ...facts) => {
  const { missed, next } = after(`${FOUR}, ${presses}`);
  expect([missed, next]).toEqual(facts);
});

test('a register holds for its day, whatever is taught', () => {
  expect(after('absent 1, start 7, untaught 7').away).toEqual([BEN.id]);
  expect(after('absent 1, night').away).toEqual([]);
});

test('an absence that was ticked with the marks is in the register once its lesson has a day', () => {
  expect(after('tick 1, give 1')).toMatchObject({ away: [BEN.id], missed: [1] });
  expect(after('tick 1, start 1, start 2').missed).toEqual([1, 2]);
  expect(after('tick 1, start 1, start 2, revision 2').missed).toEqual([1]);
  expect(after('tick 2, start 2, start 1').away).toEqual([]);
  expect(after('tick 2, start 2, start 1, week, start 2').missed).toEqual([2]);
  expect(after('tick 1, week, start 1')).toMatchObject({ away: [BEN.id], missed: [1] });
  expect(after('tick 1, week, start 1, present')).toMatchObject({ away: [], missed: [] });
  expect(after('tick 1, give 1, present')).toMatchObject({ away: [], missed: [] });
});

test.each([
  ['a server', (theirs, mine) => merged(undefined, theirs, mine)],
  ['a backup', joinRecords],
])('the diaries and registers of two computers are joined through %s', (_, joined) => {
  const [first, last] = ['absent 1, week, absent 2, present', 'week, week, absent 3'].map(
    (presses) => after(presses).school,
  );
  const school = new Map([...first].map(([key, own]) => [key, joined(own, last.get(key))]));
  const days = lessonDaysOf(school, 'c');
  const missed = [1, 2, 3].map(
    (lesson) => days[lesson] && isAbsentOn(school, BEN.id, days[lesson]),
  );
  expect(missed).toEqual([true, false, true]);
});

test('a backup does not bring back an absence that was corrected since', () => {
  const [old, school] = ['absent 1', 'absent 1, present'].map((presses) => after(presses).school);
  expect(join(school, [...old.values()])).toEqual([]);
});

function twoComputers() {
  const { teacher, world } = classroom();
  const laptop = new Device('laptop', world);
  laptop.take(teacher);
  return { teacher, laptop, world, own: () => find(teacher.school, 'class', 'c') };
}

test('a lesson on another computer undoes no change to the class, and is no difference to ask about', () => {
  const { teacher, laptop, own } = twoComputers();
  teacher.run('edit-class', { id: 'c', name: '5B', labels: 'pictures' });
  teacher.run('edit-pupil', { id: ANA.id, field: 'name', text: 'Anna' });
  laptop.run('edit-pupil', { id: ANA.id, field: 'nickname', text: 'Fox' });
  laptop.run('begin-lesson', { id: 'c', lesson: 1 });
  teacher.take(laptop);
  expect(own()).toMatchObject({ name: '5B', labels: 'pictures', diary: [{ lesson: 1 }] });
  expect(find(teacher.school, 'pupil', ANA.id)).toMatchObject({ name: 'Anna', nickname: 'Fox' });
  laptop.take(teacher);
  teacher.run('begin-lesson', { id: 'c', lesson: 2 });
  expect(previewImport(teacher.school, [...laptop.school.values()]).differing).toEqual([]);
});

test('a correction outlasts what another computer wrote before it, and not what it writes after', () => {
  const { teacher, laptop, world, own } = twoComputers();
  const kinds = () => placeOf(teacher.school, own(), world.now).diary.map(({ as }) => as);
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  laptop.run('begin-lesson', { id: 'c', lesson: 1 });
  teacher.run('correct-diary', { ...own().diary[0], id: 'c', as: 'untaught' });
  teacher.take(laptop);
  expect(kinds()).toEqual(['untaught']);
  laptop.run('begin-lesson', { id: 'c', lesson: 1 });
  teacher.take(laptop);
  expect(kinds()).toEqual(['new']);
});

test('a tick on one computer is in the register of a lesson that another starts', () => {
  const { teacher, laptop, world } = twoComputers();
  laptop.run('write-note', { about: BEN.id, column: '1', change: { isAbsent: true } });
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  teacher.take(laptop);
  expect(absentOn(teacher.school, 'c', world.now)).toEqual([BEN.id]);
});

test('a test is missed by whoever was absent on the day when most took it', () => {
  const { teacher, world } = classroom();
  const day = world.now;
  teacher.run('note-absence', { about: BEN.id, day, isAbsent: true });
  const missed = (...times) =>
    [ANA, BEN].map(({ id }) =>
      hasMissed(teacher.school, id, { key: 'test', satAt: dayOfMost(times) }),
    );
  expect(missed(day - 3 * DAY, day, day + HOUR)).toEqual([false, true]);
  expect(missed(day)).toEqual([false, false]);
  expect(missed(day, day + 7 * DAY, day + 7 * DAY)).toEqual([false, false]);
  teacher.run('write-note', { about: ANA.id, column: 'test', change: { isAbsent: true } });
  expect(missed(day, day)).toEqual([true, true]);
});
