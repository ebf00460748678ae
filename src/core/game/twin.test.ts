import { legalAlong } from './referee';
import { expect, test } from 'vitest';
import { randomGame } from '../../testing/games';
import { RULES_IDS } from '../board/rule-sets';
import { squaresOf } from '../board/position';
import { isPlayingSquare, startingPosition } from '../rules/layout';
import { RULE_SETS } from '../board/rule-sets';
import { seededRandom } from '../tasks/random';
import { mainLine } from './study';
import { twinOf } from './twin';

test.each(RULES_IDS)('a twin under %s is a legal game, and its twin is the first', (rules) => {
  const study = randomGame(startingPosition(rules), seededRandom(rules), 60);
  const twin = twinOf(study);
  const moves = mainLine(twin.moves).map(({ move }) => move);
  expect(
    legalAlong(
      twin.position,
      moves.map(({ path }) => path),
    ),
  ).toEqual(moves);
  expect(moves[0].path).not.toEqual(study.moves[0].move.path);
  expect(twinOf(twin)).toEqual(study);
  expect(
    RULE_SETS[rules].anyColour ||
      squaresOf(twin.position, 'white').every((square) => isPlayingSquare(rules, square)),
  ).toBe(true);
});
