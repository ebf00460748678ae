import { expect, test } from 'vitest';
import { ANA, BEN, classroom } from '../../testing/school';
import { parseHash } from '../notation/link';
import { hashOfCard, holderIn, inGroups, shortName } from './card';
import { nameFor } from './named-for';
import { labelOf, packRoster, rosterForLink, unpackRoster } from './roster';

test.each([
  ['Léa Martin', 'Léa Martinez', 'Léa Martin', 'Léa Martinez'],
  ['Lucía García Pérez', 'Lucía Gómez Ruiz', 'Lucía Ga.', 'Lucía Gó.'],
  ['Jean de La Fontaine', 'Jean de La Roche', 'Jean F.', 'Jean R.'],
  ['DUPONT Émile', 'ANA SÁ', 'Émile', 'ANA'],
])('%s and %s have cards that tell them apart', (first, second, ...wanted) => {
  const pupils = [first, second].map((name) => ({ id: name, name, nickname: '' }));
  expect(pupils.map((own) => shortName({ labels: 'nicknames' }, own, pupils))).toEqual(wanted);
});

test('a card has a nickname or a first name, and an initial where two share that', () => {
  const pupils = [
    'Ana Silva',
    'Ána Costa',
    'Ben Okoro',
    'Eva',
    'Eva (2)',
    'Rui Sá',
    'Ana Cruz',
    'Daan de Vries',
    'Daan de Jong',
  ].map((name, i) => ({
    id: String(i),
    name,
    nickname: i === 5 ? 'Fox' : '',
  }));
  expect(pupils.map((own) => shortName({ labels: 'nicknames' }, own, pupils))).toEqual([
    'Ana S.',
    'Ána Co.',
    'Ben',
    'Eva',
    'Eva (2)',
    'Fox',
    'Ana Cr.',
    'Daan V.',
    'Daan J.',
  ]);
  expect(shortName({ labels: 'names' }, pupils[5], pupils)).toBe('Rui');
  expect(inGroups('BCDFGHJKMNPQ')).toBe('BCDF-GHJK-MNPQ');
});

test('a card’s address gives its holder back, and one that was cut off says so', () => {
  const holder = { id: 'c.ana', name: 'Žofie & #1', picture: 3, rules: 'czech' };
  const hash = hashOfCard(holder, 'BCDF');
  expect(holderIn(parseHash(hash).params)).toEqual(holder);
  expect(() => holderIn(parseHash(hash.slice(0, -3)).params)).toThrow('bad-link');
});

test('a class’s link holds no name, with a server or without', () => {
  const { school } = classroom().teacher;
  const listed = (hasCards) =>
    unpackRoster(packRoster(rosterForLink(school, school.get('class/c'), hasCards)));
  expect(listed(false).pupils).toEqual([
    { id: ANA.id, label: '1' },
    { id: BEN.id, label: '2' },
  ]);
  expect(listed(true)).toMatchObject({ classId: 'c', pupils: [] });
});

test('a set of one pupil’s misses bears their name only for them', () => {
  const { teacher } = classroom();
  teacher.run('add-sets', {
    sets: [{ id: 's', name: 'To try again: Ana', entries: [], madeFor: ANA.id }],
  });
  const names = [[ANA.id], [ANA.id, BEN.id], undefined].map((to) =>
    nameFor(teacher.school, 'To try again: Ana', 's', to),
  );
  expect(names).toEqual(['To try again: Ana', 'To try again: …', 'To try again: …']);
});

test('a nickname of digits is not taken for a classmate’s picture', () => {
  const labelFor = (nickname) => labelOf({ labels: 'nicknames' }, { nickname, number: 9 });
  expect(['10', '9', '', 'Fox'].map(labelFor)).toEqual(['“10”', '9', '9', 'Fox']);
  const pupil = { name: 'Eva', nickname: '10', number: 9 };
  expect(shortName({ labels: 'nicknames' }, pupil, [])).toBe('“10”');
});

test('a card has the whole of a double name, until the pupil is renamed', () => {
  const { teacher } = classroom();
  const pupils = [{ id: 'c.gian', name: 'Gian Marco Mancini', given: 'Gian Marco' }];
  const card = () => shortName({ labels: 'names' }, teacher.school.get('pupil/c.gian'), []);
  teacher.run('add-pupils', { classId: 'c', pupils });
  expect(card()).toBe('Gian Marco');
  teacher.run('edit-pupil', { id: 'c.gian', field: 'name', text: 'Luca Mancini' });
  expect(card()).toBe('Luca');
  expect(JSON.stringify([...teacher.school])).not.toContain('Gian');
});
