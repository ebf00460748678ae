import { expect, test } from 'vitest';
import { RULES_IDS } from '../../core/board/rule-sets';
import { squareName } from '../../core/board/square';
import { mainMoves } from '../../core/game/study';
import { Judge } from '../../core/judge/judge';
import { courseFor } from '../../core/lessons/course-files';
import { pick, seededRandom } from '../../core/tasks/random';
import { finish } from '../../core/tasks/task';
import { ENGLISH } from '../../i18n/english';
import { exercise } from '../../testing/exercises';
import { auditWords } from '../../testing/plain-words';
import { judgementFeedback } from './verdicts';

/** The benchmark `words` does this for every exercise. Full boards are slow, so here only the smallest game has them. */
test.each(RULES_IDS)(
  'under %s rules, the words on each first move of a sample are true of its line',
  async (rules) => {
    const random = seededRandom(rules);
    const audit = { verdicts: 0, untrue: [] };
    for (const { number, exercises, subject } of await courseFor(rules))
      if (
        (number + RULES_IDS.indexOf(rules)) % (number > 30 ? 10 : 3) === 0 &&
        // The tables of four Turkish kings take longer than all the rest.
        (rules !== 'turkish' || number !== 30) &&
        (rules === 'english' || number <= 35) &&
        (rules === 'english' || !subject.sources[0].plies)
      )
        auditWords(audit, pick(random, exercises));
    expect(audit.untrue).toEqual([]);
    expect(audit.verdicts).toBeGreaterThan(15);
  },
);

test('a wrong move is not blamed for a crown that the right move before it allowed', () => {
  const { study, plan } = exercise(
    'czech',
    'B:Wa1,a3,b6,c1,c3,d2,e1,f2,h2,h4:Bb8,c5,d6,d8,e5,e7,f4,f8,g7,h6',
    { goal: 'gain', moves: '1... h6-g5 2. h4xh8 b8-a7 3. h8xd4 c5xg1' },
  );
  const [given, crowned, wrong] = mainMoves(study.moves);
  const judge = new Judge(study, plan, [given, crowned]);
  const judged = { ...finish(judge.judge(wrong)), after: judge.played };
  const view = { position: judge.position, t: ENGLISH, write: squareName };
  expect(judgementFeedback(view, study.position, plan, judged, wrong.path).text).toMatch(
    /^You gave 4 men and 1 king /,
  );
});
