import { expect, test } from 'vitest';
import { migrate } from './migrate';

const STEPS = [
  ({ title, ...rest }) => ({ ...rest, name: title }),
  (record) => ({ ...record, name: `${record.name}!` }),
];

test('a record takes each step from its own version on, and keeps its other fields', () => {
  expect(migrate({ version: 1, id: 'a', title: 'One' }, STEPS)).toEqual({
    version: 3,
    id: 'a',
    name: 'One!',
  });
  expect(migrate({ version: 2, name: 'Two' }, STEPS)).toEqual({ version: 3, name: 'Two!' });
  expect(migrate({ version: 3, name: 'Three' }, STEPS)).toEqual({ version: 3, name: 'Three' });
});

test('a newer or missing version is refused', () => {
  expect(() => migrate({ version: 4 }, STEPS)).toThrow('newer-version');
  expect(() => migrate({ version: '1' }, STEPS)).toThrow('bad-file');
});
