import { expect, test } from 'vitest';
import { ANA, BEN, classroom, DAY, HOUR, POSITIONS, workOn } from '../../testing/school';
import { isBegunByGiving, placeOf, registerOf } from './class-day';
import { absentToday, registered } from './register';
import { noteOn, outcomeOf, parseMark } from './notes';
import { reportOf } from './report';
import { find, keyFor } from './school';

const lessonOf = (number, part = 'homework') =>
  workOn({ source: `english.${number}.${part}` }, POSITIONS).assignment;
const placeAt = ({ school, world }, later = 0) =>
  placeOf(school, find(school, 'class', 'c'), world.now + later);
const mark = (teacher, { id }, column, change) =>
  teacher.run('write-note', { about: id, column, change });

test('a lesson that is begun or given is today’s, and the next one is next week’s', () => {
  const { teacher } = classroom();
  expect(placeAt(teacher)).toEqual({ lesson: 1, reached: 0, previous: 0 });
  teacher.run('give', { assignment: lessonOf(4) });
  expect([placeAt(teacher, HOUR).lesson, placeAt(teacher, 7 * DAY).lesson]).toEqual([4, 5]);
});

test('revising a lesson keeps the class’s place, and a lesson given by mistake does not take it', () => {
  const { teacher } = classroom();
  const weekWith = (command, fields) => {
    teacher.world.now += 7 * DAY;
    teacher.run(command, fields);
    return [placeAt(teacher).lesson, placeAt(teacher, 7 * DAY).lesson];
  };
  for (const lesson of [1, 2, 3, 4]) weekWith('begin-lesson', { id: 'c', lesson });
  expect(weekWith('begin-lesson', { id: 'c', lesson: 2 })).toEqual([2, 5]);
  expect(weekWith('give', { assignment: lessonOf(20) })).toEqual([20, 21]);
  expect(weekWith('begin-lesson', { id: 'c', lesson: 5 })).toEqual([5, 6]);
});

test('marks from paper move a class on once half of it has them, and an absence does not', () => {
  const { teacher } = classroom();
  teacher.run('add-pupils', { classId: 'c', pupils: [{ id: 'c.eva', name: 'Eva' }] });
  mark(teacher, ANA, '3', { main: { solved: 5, asked: 6 } });
  mark(teacher, BEN, '3', { isAbsent: true });
  expect(placeAt(teacher).lesson).toBe(1);
  mark(teacher, BEN, '3', { homework: { solved: 0, asked: 6 } });
  expect(placeAt(teacher).lesson).toBe(4);
});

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
  ['17', [17, 20]],
  [' 5 / 6 ', [5, 6]],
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
    solved: 63,
  });
  expect(reportOf(results, 8).next).toBeUndefined();
});

test('a mark from paper never takes away what a device has shown', () => {
  const tally = { atOnce: 6, solved: 6, tried: 6, asked: 21, pending: 0 };
  const reportWith = (solved, asked) =>
    reportOf([{ lesson: 1, main: outcomeOf(tally, { solved, asked }) }], 1);
  expect(reportWith(3, 8)).toMatchObject({ learnt: [1], solved: 6 });
  expect(reportWith(4, 4)).toMatchObject({ learnt: [1], solved: 6 });
  const main = outcomeOf({ ...tally, atOnce: 1, solved: 1, tried: 1 }, { solved: 3, asked: 8 });
  expect(reportOf([{ lesson: 1, main, homework: paper(5, 6) }], 1).learnt).toEqual([1]);
});

test('a register holds for its day, and a second day of the lesson keeps the first one’s absence', () => {
  const { teacher, world } = classroom();
  const note = () => noteOn(teacher.school, BEN.id, 3);
  const register = (isAbsent) => mark(teacher, BEN, '3', registered(note(), isAbsent, world.now));
  const away = () => absentToday(teacher.school, 'c', world.now);
  teacher.run('begin-lesson', { id: 'c', lesson: 3 });
  register(true);
  expect(away()).toMatchObject([{ about: BEN.id }]);
  world.now += 7 * DAY;
  teacher.run('begin-lesson', { id: 'c', lesson: 3 });
  mark(teacher, BEN, '3', { remark: 'Caught up' });
  expect(away()).toEqual([]);
  register(true);
  register(false);
  expect([away(), note().isAbsent]).toEqual([[], true]);
});

test('an absence that is entered with the marks is today’s only in today’s lesson', () => {
  const { teacher, world } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  world.now += 7 * DAY;
  teacher.run('give', { assignment: lessonOf(1) });
  mark(teacher, ANA, '1', { isAbsent: true });
  teacher.run('begin-lesson', { id: 'c', lesson: 2 });
  mark(teacher, BEN, '2', { isAbsent: true });
  const away = absentToday(teacher.school, 'c', world.now);
  expect(away).toMatchObject([{ about: BEN.id }]);
});

test.each([
  ['moves on from a lesson that had only its register taken', [6], [6], 7],
  ['is none from a revision, which leaves the next lesson still to teach', [2], [], 5],
  ['comes back when the new lesson follows a revision', [2, 5], [5], 6],
  ['leaves the lesson after, which was begun by a slip', [6, 5], [5], 6],
  ['holds for both halves of a double lesson', [5, 6], [5, 6], 7],
  ['is none from a lesson that is revised afterwards', [5, 2], [5], 6],
  ['leaves a lesson that was begun by mistake', [20, 5], [5], 6],
  ['stays where it is when the lesson is begun twice', [5, 5], [5], 6],
])('an absence in lesson 5’s register %s', (_, begun, absentFrom, next) => {
  const { teacher, world } = classroom();
  for (const lesson of [1, 2, 3, 4]) {
    teacher.run('begin-lesson', { id: 'c', lesson });
    world.now += 7 * DAY;
  }
  teacher.run('begin-lesson', { id: 'c', lesson: 5, isTentative: true });
  mark(teacher, BEN, '5', { isAbsent: true });
  for (const lesson of begun) {
    world.now += HOUR;
    teacher.run('begin-lesson', { id: 'c', lesson });
  }
  const absences = [2, 5, 6, 20].filter((own) => noteOn(teacher.school, BEN.id, own)?.isAbsent);
  expect([absences, placeAt(teacher, 7 * DAY).lesson]).toEqual([absentFrom, next]);
  expect(absentToday(teacher.school, 'c', world.now)).not.toEqual([]);
});

test('a lesson that has marks was taught, although only its register was taken', () => {
  const { teacher } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 5, isTentative: true });
  mark(teacher, BEN, '5', { isAbsent: true });
  mark(teacher, ANA, '5', { main: { solved: 5, asked: 6 } });
  teacher.run('begin-lesson', { id: 'c', lesson: 2 });
  expect(absentToday(teacher.school, 'c', teacher.world.now)).toMatchObject([{ column: 'year' }]);
  expect(noteOn(teacher.school, BEN.id, 5).isAbsent).toBe(true);
});

test('a look at the next lesson after school takes no absence along', () => {
  const { teacher, world } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  mark(teacher, BEN, '1', { isAbsent: true });
  for (const later of [6 * HOUR, 7 * DAY]) {
    world.now += later;
    teacher.run('begin-lesson', { id: 'c', lesson: 2 });
  }
  expect([1, 2].map((own) => !!noteOn(teacher.school, BEN.id, own)?.isAbsent)).toEqual([
    true,
    false,
  ]);
});

test('an absence from both halves of a double lesson outlasts their revision', () => {
  const { teacher, world } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  mark(teacher, BEN, '1', { isAbsent: true });
  teacher.run('begin-lesson', { id: 'c', lesson: 2 });
  world.now += 7 * DAY;
  teacher.run('begin-lesson', { id: 'c', lesson: 2 });
  expect(noteOn(teacher.school, BEN.id, 2).isAbsent).toBe(true);
});

test.each([
  ['looked at the evening before is new', 16 * HOUR, '1'],
  ['begun two days before is revised', 2 * DAY, 'year'],
])('a lesson that was %s', (_, later, column) => {
  const { teacher, world } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  world.now += later;
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  expect(registerOf(find(teacher.school, 'class', 'c'))).toBe(column);
});

test('a lesson that the teacher leaves at once for an earlier one is still to teach', () => {
  const { teacher, world } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  world.now += 7 * DAY;
  teacher.run('begin-lesson', { id: 'c', lesson: 2 });
  mark(teacher, BEN, '2', { isAbsent: true });
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  expect([placeAt(teacher, 7 * DAY).lesson, noteOn(teacher.school, BEN.id, 2).isAbsent]).toEqual([
    2,
    false,
  ]);
});

test('today’s new lesson is still new after a warm-up from an earlier one', () => {
  const { teacher, world } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  world.now += 7 * DAY;
  const registers = [2, 1, 2].map((lesson) => {
    world.now += HOUR / 6;
    teacher.run('begin-lesson', { id: 'c', lesson });
    return registerOf(find(teacher.school, 'class', 'c'));
  });
  expect(registers).toEqual(['2', 'year', '2']);
});

test('a lesson that was tried out days before is taught once the teacher says that it is no revision', () => {
  const { teacher, world } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  world.now += 3 * DAY;
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  mark(teacher, BEN, 'year', registered(undefined, true, world.now));
  const missed = [false, true].map((isRevision) => {
    teacher.run('call-revision', { id: 'c', isRevision });
    expect(absentToday(teacher.school, 'c', world.now)).toMatchObject([{ about: BEN.id }]);
    return noteOn(teacher.school, BEN.id, 1).isAbsent;
  });
  expect(missed).toEqual([true, false]);
});

test.each([
  [true, { lesson: 2, previous: 3 }, 4],
  [false, { lesson: 2, previous: 1 }, 3],
])(
  'lessons after one that is started again count only if it is revision: %s',
  (isRevision, place, next) => {
    const { teacher, world } = classroom();
    for (const lesson of [1, 2, 3, 2]) {
      world.now += 3 * DAY;
      teacher.run('begin-lesson', { id: 'c', lesson });
    }
    for (const said of [!isRevision, isRevision])
      teacher.run('call-revision', { id: 'c', isRevision: said });
    expect(placeAt(teacher)).toMatchObject(place);
    world.now += 7 * DAY;
    expect(placeAt(teacher).lesson).toBe(next);
    teacher.run('begin-lesson', { id: 'c', lesson: next });
    expect(registerOf(find(teacher.school, 'class', 'c'))).toBe(String(next));
  },
);

test('last week’s lesson is revision, although only its homework was given', () => {
  const { teacher, world } = classroom();
  teacher.run('give', { assignment: lessonOf(3) });
  world.now += 7 * DAY;
  teacher.run('begin-lesson', { id: 'c', lesson: 3 });
  const own = find(teacher.school, 'class', 'c');
  expect([registerOf(own), own.begun.before]).toEqual(['year', [3]]);
});

test.each([
  ['one that was tried out ahead is still to teach', [1, 4, 2, 3], 2, 4],
  ['revising one that has no record keeps the place', [11, 12, 3], 12, 13],
  ['one that was left out is new, and the class goes on from it', [1, 3, 2], 1, 3],
])('of lessons a week apart, %s', (_, lessons, previous, next) => {
  const { teacher, world } = classroom();
  for (const lesson of lessons) {
    world.now += 7 * DAY;
    teacher.run('begin-lesson', { id: 'c', lesson });
  }
  expect([placeAt(teacher).previous, placeAt(teacher, 7 * DAY).lesson]).toEqual([previous, next]);
});

test('a lesson is new although it was given, and an absence entered, before it was started', () => {
  const { teacher, world } = classroom();
  teacher.run('give', { assignment: lessonOf(1) });
  mark(teacher, BEN, '1', { isAbsent: true });
  world.now += HOUR;
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  expect(absentToday(teacher.school, 'c', world.now)).toMatchObject([
    { about: BEN.id, column: '1' },
  ]);
});

test('giving a new lesson’s homework begins it, and giving an earlier one’s does not', () => {
  const { teacher, world } = classroom();
  for (const lesson of [1, 2, 3]) {
    world.now += 7 * DAY;
    teacher.run('begin-lesson', { id: 'c', lesson });
  }
  const begins = (lesson) =>
    isBegunByGiving(teacher.school, find(teacher.school, 'class', 'c'), lesson, world.now);
  expect([1, 2, 3, 4].filter(begins)).toEqual([4]);
});

/** As Today's button does. */
function giveHomework(teacher, lesson) {
  if (
    isBegunByGiving(teacher.school, find(teacher.school, 'class', 'c'), lesson, teacher.world.now)
  )
    teacher.run('begin-lesson', { id: 'c', lesson, isTentative: true, isByGiving: true });
  teacher.run('give', { assignment: lessonOf(lesson) });
}

test('homework that is given a week late leaves the class at its next lesson', () => {
  const { teacher, world } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1, isTentative: true });
  world.now += 7 * DAY;
  giveHomework(teacher, 1);
  expect(placeAt(teacher)).toMatchObject({ lesson: 2, previous: 1 });
});

test.each([3, 12])('giving lesson %i by mistake is put right by giving lesson 2', (slip) => {
  const { teacher, world } = classroom();
  giveHomework(teacher, 1);
  world.now += 7 * DAY;
  teacher.run('begin-lesson', { id: 'c', lesson: 2, isTentative: true });
  mark(teacher, BEN, '2', { isAbsent: true });
  for (const lesson of [slip, 2]) {
    world.now += HOUR / 10;
    giveHomework(teacher, lesson);
  }
  const absences = [2, slip].filter((own) => noteOn(teacher.school, BEN.id, own)?.isAbsent);
  expect([absences, placeAt(teacher, 7 * DAY).lesson]).toEqual([[2], 3]);
});

test('the wrong homework in a lesson that was started is put right by its own', () => {
  const { teacher } = classroom();
  teacher.run('begin-lesson', { id: 'c', lesson: 1 });
  mark(teacher, BEN, '1', { isAbsent: true });
  for (const lesson of [2, 1]) giveHomework(teacher, lesson);
  expect([noteOn(teacher.school, BEN.id, 2).isAbsent, placeAt(teacher, 7 * DAY).lesson]).toEqual([
    false,
    2,
  ]);
});

function takeBack(teacher, lesson) {
  teacher.run('delete', { keys: [keyFor('assignment', lessonOf(lesson).id)] });
  teacher.run('unbegin-lesson', { id: 'c', lesson });
}

test.each([
  ['nothing else was done', undefined, 9, [1, 1], []],
  ['another lesson is under way', 1, 9, [1, 2], [1]],
  ['its own register was taken', 1, 1, [1, 2], [1]],
])('homework is taken back when %s', (_, registeredIn, given, lessons, absences) => {
  const { teacher } = classroom();
  if (given === registeredIn) giveHomework(teacher, given);
  if (registeredIn) {
    teacher.run('begin-lesson', { id: 'c', lesson: registeredIn, isTentative: true });
    mark(teacher, BEN, String(registeredIn), { isAbsent: true });
  }
  giveHomework(teacher, given);
  takeBack(teacher, given);
  expect([placeAt(teacher).lesson, placeAt(teacher, 7 * DAY).lesson]).toEqual(lessons);
  expect([1, 9].filter((own) => noteOn(teacher.school, BEN.id, own)?.isAbsent)).toEqual(absences);
});
