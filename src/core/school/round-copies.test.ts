import { describe, expect, test } from 'vitest';
import { classroom, DAY } from '../../testing/school';
import { tournamentsOf } from './classes';
import { hasClash } from './round-copies';

const pairingsOf = (text) => text.split(' ').map(([white, black]) => ({ white, black }));
const pair = (teacher, id) =>
  teacher.run('add-round', { id, tournament: 't', index: 0, pairings: pairingsOf('ab cd ef') });
const swap = (teacher, id) => teacher.run('change-round', { id, pairings: pairingsOf('ad cb ef') });
const enter = (teacher, round, [white, black], result) =>
  teacher.run('set-result', { round, white, black, result });
const roundsAt = ({ school }) =>
  tournamentsOf(school, 'c')[0].rounds.map((games) =>
    games
      .map(({ white, black = '', result }) => white + black + (result ? '!' : ''))
      .sort()
      .join(' '),
  );

describe.each(['one record', 'a record each'])('two teachers out of touch, with %s', (kind) => {
  /** Rui enters a result for a and b, while Rita does something else. */
  function after(change) {
    const { teacher: rita, tablet: rui } = classroom();
    rita.run('add-tournament', { id: 't', classId: 'c', name: 'Cup', system: 'swiss' });
    rui.take(rita);
    pair(rui, 'r2');
    const id = kind === 'one record' ? 'r2' : 'r1';
    if (id === 'r2') rita.take(rui);
    else pair(rita, id);
    change(rita, id);
    enter(rui, 'r2', 'ab', 'white');
    rita.take(rui);
    return rita;
  }

  test('have one round, with the results of both', () => {
    expect(roundsAt(after((rita, id) => enter(rita, id, 'ef', 'draw')))).toEqual(['ab! cd ef!']);
  });

  test('keep a game that was played, whatever was swapped', () => {
    const rita = after(swap);
    expect(roundsAt(rita)).toEqual([expect.stringMatching(/^ab! (cd|dc) ef$/)]);
    enter(rita, 'r2', 'ab', undefined);
    expect(roundsAt(rita)).toEqual([expect.stringMatching(/^ab (cd|dc) ef$/)]);
  });

  test('keep a round that was begun, also once its result is cleared', () => {
    const rita = after((own, id) => own.run('take-back-round', { id }));
    expect(roundsAt(rita)).toEqual(['ab! cd ef']);
    enter(rita, 'r2', 'ab', undefined);
    expect(roundsAt(rita)).toEqual(['ab cd ef']);
  });
});

test('the same round paired in another week is a round of its own', () => {
  const { teacher: rita, tablet: rui, world } = classroom();
  rita.run('add-tournament', { id: 't', classId: 'c', name: 'Cup', system: 'swiss' });
  rui.take(rita);
  pair(rita, 'r1');
  enter(rita, 'r1', 'ab', 'black');
  world.now += 7 * DAY;
  pair(rui, 'r2');
  enter(rui, 'r2', 'ab', 'white');
  rita.take(rui);
  expect(roundsAt(rita)).toEqual(['ab! cd ef', 'ab! cd ef']);
});

/** In a team tournament, each letter is a team of one. */
describe.each(['pupils', 'teams'])('swapping %s', (kind) => {
  function draw(text) {
    const games = pairingsOf(text);
    if (kind === 'pupils') return { pairings: games };
    return { pairings: games.map((game, match) => ({ ...game, match })), matches: games };
  }

  test.each([
    ['ab c', ['ac b'], [], 'ab! c'],
    ['ab cd e', ['ba cd e', 'ba ce d'], ['ce'], 'ab! ce! d'],
    ['ab cd', ['ad cb'], ['cb'], 'ab! cb!'],
    ['ab cd', ['ad cb'], ['ad'], 'ab! ad!'],
  ])('from %s to %j loses no game', (first, changes, played, wanted) => {
    const { teacher: rita, tablet: rui } = classroom();
    rita.run('add-tournament', { id: 't', classId: 'c', name: 'Cup', system: 'swiss' });
    rita.run('add-round', { id: 'r', tournament: 't', index: 0, ...draw(first) });
    rui.take(rita);
    for (const change of changes) rita.run('change-round', { id: 'r', ...draw(change) });
    for (const game of played) enter(rita, 'r', game, 'black');
    enter(rui, 'r', 'ab', 'white');
    rita.take(rui);
    expect(roundsAt(rita)[0]).toContain(wanted);
    enter(rita, 'r', 'ab', 'draw');
    expect(roundsAt(rita)[0]).toContain(wanted);
  });
});

test('a pupil with White in two games takes a result in each, and loses the one that is taken back', () => {
  const { teacher: rita, tablet: rui } = classroom();
  rita.run('add-tournament', { id: 't', classId: 'c', name: 'Cup', system: 'swiss' });
  rui.take(rita);
  pair(rita, 'r1');
  pair(rui, 'r2');
  swap(rita, 'r1');
  enter(rita, 'r1', 'ad', 'white');
  enter(rui, 'r2', 'ab', 'white');
  rita.take(rui);
  for (const game of ['ab', 'ad']) enter(rita, 'r1', game, 'draw');
  const [games] = tournamentsOf(rita.school, 'c')[0].rounds;
  expect(hasClash(games)).toBe(true);
  expect(games.filter(({ result }) => result === 'draw')).toHaveLength(2);
  enter(rita, 'r1', 'ab', undefined);
  expect(roundsAt(rita)).toEqual(['ad! cb ef']);
});

test('a tournament keeps the teams from one computer and who is away from another', () => {
  const { teacher: rita, tablet: rui } = classroom();
  rita.run('add-tournament', { id: 't', classId: 'c', name: 'Cup', system: 'swiss', teams: [] });
  rui.take(rita);
  const teams = [{ id: 'owls', name: 'Owls', players: ['a', 'b'] }];
  rita.run('edit-tournament', { id: 't', teams });
  rui.run('mark-presence', { tournament: 't', pupil: 'b', isHere: false });
  rita.take(rui);
  rui.take(rita);
  for (const { school } of [rita, rui])
    expect(tournamentsOf(school, 'c')[0]).toMatchObject({ teams, absent: ['b'] });
});
