import { expect, test } from 'vitest';
import { addAfterEnd, deleteFrom, withoutBareTwin } from '../game/edits';
import { historyOf, mainLine } from '../game/study';
import { read } from '../reader/read';
import { gridOf } from '../rules/grid';
import { legalMoves } from '../rules/moves';
import { studiesIn } from '../../testing/reading';
import { detailsOf, withDetails } from './details';
import { isFinished, resultAfterEdit } from './result';
import { makePdn, makeRecord } from './write';

const studyIn = (text) => [...read(text)].find(({ study }) => study).study;
const GAME = studyIn('[White "Ana"][Black "Rui"][Site "Porto"][GameType "20"] 1. 32-28 18-23 2-0');

test('moves after a finished game are one variation, and taking them back leaves the game as it was', () => {
  const [first, second] = legalMoves(gridOf(historyOf(GAME.position, mainLine(GAME.moves)).at(-1)));
  const once = addAfterEnd(GAME, [0, 0], first);
  const twice = addAfterEnd(once.study, [0, 0], second).study;
  expect(makeRecord(twice)).toMatch(/^1\. 32-28 18-23 \(1\.\.\. 18-23 2\. \S+ \(2\. \S+\)\)/);
  expect(detailsOf(resultAfterEdit(GAME, twice)).result).toBe('white');
  expect(withoutBareTwin(deleteFrom(once.study, once.branching))).toEqual({
    study: GAME,
    branching: [0, 0],
  });
});

test('a stated result outlasts a corrected main line, and a problem is never finished', () => {
  expect(detailsOf(resultAfterEdit(GAME, deleteFrom(GAME, [0, 0]).study)).result).toBe('white');
  const problem = studyIn('[GameType "20"][FEN "W:W28,33,39:B5,17,19"] 1. 28-23 2-0');
  expect([GAME, problem].map(isFinished)).toEqual([true, false]);
});

test('details are written as tags and read back, and other tags stay', () => {
  const details = {
    white: 'Eva "E"',
    black: '',
    event: 'Club cup',
    date: '2026-3',
    result: 'draw',
  };
  const text = makePdn(withDetails(GAME, details));
  expect(text).toMatch(/\[Date "2026.03.\?\?"\]/);
  expect(text).toContain('[Site "Porto"]');
  expect(detailsOf(studyIn(text))).toEqual({ ...details, date: '2026.03' });
});

test('under English rules a win for White is 0-1', () => {
  const english = studyIn('[GameType "21"] 1. 11-15 *');
  expect(makePdn(withDetails(english, { ...detailsOf(english), result: 'white' }))).toContain(
    '[Result "0-1"]',
  );
});

test.each(['English', 'Pool', 'Brazilian'])(
  'playstrategy’s P1 has White under %s rules',
  (variant) => {
    const [game] = studiesIn(`[P1 "Ann"] [P2 "Bob"] [Variant "${variant}"] 1. c3-d4 f6-e5 1-0`);
    const details = detailsOf(game);
    expect(details).toMatchObject({ white: 'Ann', black: 'Bob', result: 'white' });
    for (const change of [{ white: '' }, { white: 'Eva' }, { black: 'Eva' }]) {
      const changed = withDetails(game, { ...details, ...change });
      expect(detailsOf(changed)).toEqual({ ...details, ...change });
      expect(makePdn(changed)).not.toContain('white' in change ? 'Ann' : 'Bob');
      const { white, black } = detailsOf(changed);
      expect(changed.title).toBe([white, black].filter(Boolean).join(' – '));
    }
  },
);
