import { expect, test } from 'vitest';
import { read } from './read';

// Format 1 as it was released. These two texts must open whole in every later version.
const FILE =
  '{"format":"dama","version":1,"sets":[{"version":1,"name":"Rings","entries":[{"title":"Home","note":"Both ways","rules":"papista","size":8,"fen":"W:WKc1:Bb2,b4,d2,d4","draw":"c1-a3,c5"}]}]}';
const LINK =
  '#/practice?set=FcqxCsIwFEbhV5F_vg6pFeSOnQQ3lw7ikCZXvdAmJYkWLX13yXg434qPpKwxgA0h2EnAuGp4ZhAklKSSwbcVRctY3zlOAkKIpVYXy2u32G_V6T1Wi9nOmosFIetPwCfCQwIYPfcXZ7gbGhpa8g35FgSf7AKGM3t7IHfEdt_-';

test.each([FILE, `Monday’s sets:\n${FILE}\n`, LINK])('format 1 opens: %s', (text) => {
  const entry = {
    title: 'Home',
    note: 'Both ways',
    rules: 'papista',
    size: 8,
    fen: 'W:WKc1:Bb2,b4,d2,d4',
    draw: 'c1-a3,c5',
  };
  expect([...read(text)].filter(({ kind }) => kind !== 'link')).toEqual([
    { kind: 'set', set: { name: 'Rings', entries: [entry] } },
  ]);
});

test('a set that cannot be read does not keep the others from loading', () => {
  const text = FILE.replace('"sets":[', '"sets":[{"version":7},{"version":1,"name":3},');
  expect([...read(text)].map((reading) => reading.problem?.kind ?? reading.set.name)).toEqual([
    'newer-version',
    'bad-file',
    'Rings',
  ]);
});
