import { expect, test } from 'vitest';
import { RULES_IDS } from '../../core/board/rule-sets';
import { courseFor } from '../../core/lessons/course-files';
import { pick, seededRandom } from '../../core/tasks/random';
import { auditWords } from '../../testing/plain-words';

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
