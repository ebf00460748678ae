import { describe, expect, test } from 'vitest';
import { followHints } from '../../testing/exercises';
import { RULE_SETS, RULES_IDS } from '../board/rule-sets';
import { endingOf } from '../game/ending';
import { mainLine } from '../game/study';
import { planOf } from '../judge/find-plan';
import { Judge } from '../judge/judge';
import { isFit, studyFor } from '../puzzles/compose';
import { isTidy } from '../puzzles/recipes';
import { straySquares } from '../rules/layout';
import { parseStudyEntry } from '../sets/study-entry';
import { finish } from '../tasks/task';
import { termFor, WEEK_IDS, type TermEntry } from './term';
import { isPlain, TERM_RECIPES } from './term-recipes';

function studyIn(entry: TermEntry) {
  const { study, flaws } = parseStudyEntry(entry);
  const { position } = study;
  expect([...flaws, ...straySquares(position)]).toEqual([]);
  expect([position.turn, position.size]).toEqual(['white', RULE_SETS[position.rules].size]);
  expect(isTidy(position) && !endingOf([position])).toBe(true);
  return study;
}

function prove(entry: TermEntry) {
  const study = studyIn(entry);
  const recipe = TERM_RECIPES[entry.kind];
  const plan = finish(planOf(study));
  expect(plan.goal).toEqual(recipe.goalIn(study.position));
  expect(finish(isFit(recipe, study)), `${entry.kind} ${entry.fen}`).toBe(true);
  expect(finish(isPlain(study)), `${entry.kind} ${entry.fen}`).toBe(true);
  if (entry.goal === 'most') return;
  expect(followHints(study, plan)).toEqual(mainLine(study.moves).map(({ move }) => move));
  for (const { move } of study.moves.slice(1))
    expect(finish(new Judge(study, plan).judge(move)).verdict).toBe('wrong');
}

describe.each(RULES_IDS)('%s', (rules) => {
  test('there are six full weeks, and no position comes twice', async () => {
    const weeks = await termFor(rules);
    expect(weeks.map(({ id }) => id)).toEqual(WEEK_IDS);
    const fens = weeks.flatMap(({ demonstration, exercises, playOut, homework }) => {
      expect([2, 3]).toContain(demonstration.length);
      expect([exercises.length, homework.length]).toEqual([10, 6]);
      return [...demonstration, ...exercises, playOut, ...homework].map(({ fen }) => fen);
    });
    expect(new Set(fens).size).toBe(fens.length);
    for (const entry of weeks[0].exercises)
      expect(studyIn(entry).position.pieces.size).toBeLessThanOrEqual(8);
  });

  test('every entry is what its kind says', async () => {
    for (const { demonstration, exercises, playOut, homework } of await termFor(rules)) {
      [...demonstration, ...exercises, ...homework].forEach(prove);
      const { position } = studyIn(playOut);
      expect(finish(studyFor(TERM_RECIPES[playOut.kind], position))).toBeDefined();
    }
  });
});
