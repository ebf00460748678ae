import { expect, test } from 'vitest';
import { parseFen } from '../notation/fen';
import { lattice } from '../puzzles/lattice';
import { finish, take } from '../tasks/task';
import { searchFully } from './search';
import { compareRules, findParting } from './compare';

const groupsOf = (fen) => finish(compareRules(parseFen(fen), Infinity));

test('rule sets that agree are grouped', () => {
  const groups = groupsOf('W:WKa7:Bb2,b4,c5,d2').map(
    (group) => `${group[0].summary.captures} ${group.map(({ rules }) => rules).join()}`,
  );
  expect(groups).toEqual([
    '4 papista',
    '3 international,brazilian,canadian,russian,pool,spanish,portuguese,czech,frisian',
    '0 english,italian,turkish',
    '2 thai',
  ]);
});

test.each([
  ['W:WKa7:Bb2,b4,c5,d2', 'papista', 'brazilian', 4, 'lifting'],
  ['W:WKa1:Bd4', 'papista', 'english', 1, 'kings'],
  ['W:Wd4:Bc3', 'czech', 'pool', 1, 'menCaptureBackward'],
  ['W:Wb6:Bc7,f6', 'brazilian', 'russian', 2, 'crowning'],
  ['W:Wb6:Bc7,e7,g5,h4', 'brazilian', 'russian', 2, 'crowning'],
  ['W:Wc3:BKd4', 'english', 'italian', 1, 'menTakeKings'],
  ['W:WKa7,d4,c1:Bb6,d2,f4', 'czech', 'portuguese', 1, 'priority'],
  ['W:Wc3:Bc5', 'international', 'frisian', 1, 'lines'],
  ['W:WKe5:Bd4,g7', 'papista', 'thai', 1, 'kings'],
])('%s: %s and %s part at hop %i over %s', (fen, first, second, hop, rule) => {
  const answers = groupsOf(fen).flat();
  const [a, b] = [first, second].map((id) => answers.find(({ rules }) => rules === id));
  expect(findParting(parseFen(fen), a, b)).toMatchObject({ hop, rule });
});

test('where only the first routes are at hand, the rule is still the one that parts them', () => {
  const position = lattice(12);
  const [english, brazilian] = ['english', 'brazilian'].map((rules) => {
    const search = searchFully({ ...position, rules });
    return { rules, summary: search.summary(), routes: take(search.routes(), 500) };
  });
  expect(findParting(position, english, brazilian).rule).toBe('kings');
  expect(findParting(position, brazilian, english).rule).toBe('kings');
});
