import { expect, test } from 'vitest';
import { seededRandom } from '../tasks/random';
import { finish } from '../tasks/task';
import { Memory, OutOfMemory } from './memory';
import { Records } from './records';

test.each([
  [0, 5],
  [1, 1],
  [50, 7],
  [3000, 32],
  [70_000, 26],
  [70_000, 32],
])('%i records are sorted by %i bits, and stay whole', (count, bits) => {
  const random = seededRandom(`${count} ${bits}`);
  const labels = Array.from({ length: count }, () => Math.floor(random() * 2 ** bits));
  const records = new Records(new Memory(Infinity));
  labels.forEach((label, i) => records.add(label, i, ~i));
  const expected = [...labels.keys()]
    .sort((a, b) => labels[a] - labels[b])
    .flatMap((i) => [labels[i] | 0, i, ~i]);
  expect(finish(records.takeSorted(bits)).join()).toBe(expected.join());
  expect(records.length).toBe(0);
});

test('records count toward the memory limit', () => {
  const records = new Records(new Memory(10_000));
  expect(() => {
    for (let i = 0; i < 1000; i++) records.add(i, 0, 0);
  }).toThrow(OutOfMemory);
});
