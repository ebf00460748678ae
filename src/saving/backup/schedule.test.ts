import { expect, test } from 'vitest';
import { isAtDesk, LEAST_BETWEEN, QUIET, waitForDownload } from './schedule';

const NOW = 1e12;
const wait = (log) =>
  waitForDownload({ workCameAt: NOW, downloadedAt: 0, wantsDownloads: true, ...log }, NOW);

test('a download waits until work has stopped coming, and keeps its distance from the last', () => {
  expect(wait({ workCameAt: NOW - 1000 })).toBe(QUIET - 1000);
  expect(wait({ workCameAt: NOW - 7 * 86_400_000 })).toBe(0);
  expect(wait({ downloadedAt: NOW - 1000 })).toBe(LEAST_BETWEEN - 1000);
});

test('none is owed without new work, or to a teacher who wants none', () => {
  expect(wait({ workCameAt: 0 })).toBeUndefined();
  expect(wait({ wantsDownloads: false })).toBeUndefined();
});

test('a clock that was put back does not hold a download up', () => {
  expect(wait({ workCameAt: 2 * NOW, downloadedAt: 2 * NOW })).toBe(0);
});

test('downloads wait for a teacher’s own screen, and for the end of a live lesson', () => {
  expect([isAtDesk('class', true), isAtDesk('live', false)]).toEqual([true, true]);
  expect([isAtDesk('live', true), isAtDesk('practice', false)]).toEqual([false, false]);
});
