import { expect, test, vi } from 'vitest';
import { UNTOUCHED } from '../exercise/tried';
import { noteMoves, ownMoves } from './own-moves';

test('moves in the address count only for the pupil who made them', () => {
  const kept = new Map();
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => kept.get(key),
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  });
  const [ana, ben] = ['@ana', '@ben'];
  const [first, second] = [9, 11].map((to) => ({ played: [], hand: [2, to] }));
  expect(ownMoves(ben, first)).toBe(first);
  noteMoves(ana, first);
  expect(ownMoves(ana, second)).toBe(second);
  expect(ownMoves(ben, first)).toBe(UNTOUCHED);
  noteMoves(ben, second);
  expect(ownMoves(ben, second)).toBe(second);
  expect(ownMoves(ben, first)).toBe(UNTOUCHED);
  vi.unstubAllGlobals();
});
