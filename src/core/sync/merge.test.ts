import { expect, test } from 'vitest';
import { positionAt } from '../../testing/school';
import { tombstoneOf } from '../school/join';
import { NO_TRAIL } from '../school/progress';
import { merged } from './merge';

/** `a2` is the position `a` after an edit. */
const setOf = (text, revision, more) => ({
  kind: 'set',
  id: 's',
  revision,
  name: 'Forks',
  order: 0,
  entries: text.split(' ').map((title) => positionAt('b2', { id: title[0], title })),
  ...more,
});

test.each([
  ['both add', 'a b x', 'a b y', 'a b x y'],
  ['one deletes and one adds', 'a', 'a b y', 'a y'],
  ['one reorders and one adds', 'b a', 'a b y', 'b a y'],
  ['each edits another', 'a2 b', 'a b2', 'a2 b2'],
  ['both edit one', 'a2 b', 'a3 b', 'a3 a2 b'],
  ['one edits what the other deletes', 'b', 'a2 b', 'b a2'],
])('a set on two computers: %s', (_, first, last, result) => {
  const [base, ...sides] = [setOf('a b', 1), setOf(first, 2), setOf(last, 3)];
  for (const [theirs, mine] of [sides, sides.toReversed()]) {
    const { entries, revision } = merged(base, theirs, mine);
    expect(entries.map(({ title }) => title).join(' ')).toBe(result);
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
    expect(revision).toBeGreaterThan(theirs.revision);
  }
});

test('of two changes to one field the later holds, and a copy that adds nothing takes the server’s as it is', () => {
  const [base, early, late] = [
    setOf('a', 1),
    setOf('a', 2, { name: 'Early' }),
    setOf('a', 3, { name: 'Late' }),
  ];
  expect(merged(base, early, late).name).toBe('Late');
  expect(merged(base, late, early)).toBe(late);
});

test('an erased pupil stays erased, unless the change was made knowing of it', () => {
  const pupil = {
    kind: 'pupil',
    id: 'c.a',
    revision: 1,
    classId: 'c',
    name: 'Ana',
    nickname: '',
    number: 1,
  };
  const [erased, renamed] = [tombstoneOf(pupil, 2), { ...pupil, revision: 9, name: 'Anna' }];
  for (const base of [pupil, undefined]) expect(merged(base, erased, renamed)).toBe(erased);
  expect(merged(pupil, renamed, erased)).toEqual({ ...erased, revision: 10 });
  expect(merged(erased, erased, renamed)).toEqual(renamed);
});

test('what was saved into a set outlasts its erasure elsewhere', () => {
  const base = setOf('a', 1);
  expect(merged(base, tombstoneOf(base, 5), setOf('a b', 2))).toEqual(setOf('a b', 6));
});

test('a place in the lessons that began with no network joins the year’s', () => {
  const trailOf = (revision, trail) => ({
    kind: 'trail',
    id: 't',
    revision,
    trail: { ...NO_TRAIL, ...trail },
  });
  const year = trailOf(1, { lesson: 9, stories: [1, 2], signature: 'Ana' });
  expect(merged(undefined, year, trailOf(2, { lesson: 3, stories: [3] }))).toEqual(
    trailOf(2, { lesson: 3, stories: [1, 2, 3], signature: 'Ana' }),
  );
});
