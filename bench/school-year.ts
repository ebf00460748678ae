import { oneTo } from '../src/core/board/square';
import { mainLine } from '../src/core/game/study';
import { courseFor } from '../src/core/lessons/course-files';
import { gridOf } from '../src/core/rules/grid';
import { legalMoves } from '../src/core/rules/moves';
import { makeAssignment } from '../src/core/school/assignment';
import type { Assignment, SchoolRecord, Sitting } from '../src/core/school/records';
import { idInClass } from '../src/core/school/school';
import { sourceOfLesson } from '../src/core/school/source';
import { hintStep, tryStep, type Step } from '../src/core/school/steps';
import { DELAYS } from '../src/core/school/timeline';
import type { Entry } from '../src/core/sets/entry';
import { parseStudyEntry } from '../src/core/sets/study-entry';
import { pick, seededRandom, type Random } from '../src/core/tasks/random';

const RULES = 'international';
const PUPILS = 30;
const WEEK = 7 * 24 * 3_600_000;
const TERM_BEGINS = Date.UTC(2026, 0, 5);

/** The solution of an exercise, and every other first move. */
export function triesAt(entry: Entry): { solution: Step; others: Step[] } {
  const { position, moves } = parseStudyEntry(entry).study;
  const paths = mainLine(moves).map(({ move }) => move.path);
  const firsts = legalMoves(gridOf(position)).map(({ path }) => tryStep([path]));
  return {
    solution: tryStep(paths),
    others: firsts.filter((own) => own !== tryStep(paths.slice(0, 1))),
  };
}

function stepsOf(random: Random, { solution, others }: ReturnType<typeof triesAt>): Step[] {
  const slip = (): Step =>
    others.length > 0 && random() < 0.8 ? pick(random, others) : hintStep(1, []);
  return [...[0.35, 0.15].flatMap((share) => (random() < share ? slip() : [])), solution];
}

export function sittingOf(
  assignment: Assignment,
  pupil: number,
  id: string,
  at: number,
  steps: readonly Step[][],
): Sitting {
  const made = steps.flatMap((own, position) => own.map((step) => ({ position, step })));
  return {
    kind: 'sitting',
    id,
    revision: 0,
    assignment: assignment.id,
    pupil: idInClass(assignment.classId!, `p${pupil}`),
    name: `Pupil ${pupil}`,
    device: `tablet${pupil}`,
    startedAt: at,
    attempts: made.map((attempt, number) => ({ ...attempt, number, after: 40 * number })),
    arrival: { at: at + WEEK / 7, offset: 0, error: DELAYS.file },
  };
}

/** Classes of thirty, in which every pupil has done every exercise and all homework of so many lessons. */
export async function schoolYear(classes: number, lessons: number): Promise<SchoolRecord[]> {
  const random = seededRandom('a school year');
  const parts = (await courseFor(RULES)).slice(0, lessons).flatMap((own) =>
    (['exercises', 'homework'] as const).map((part) => ({
      source: sourceOfLesson({ rules: RULES, lesson: own.number, part }),
      at: TERM_BEGINS + WEEK * own.number,
      entries: own[part],
      tries: own[part].map(triesAt),
    })),
  );
  return oneTo(classes).flatMap((number): SchoolRecord[] => {
    const classId = `class${number}`;
    return [
      {
        kind: 'class',
        id: classId,
        revision: 1,
        name: `Class ${number}`,
        rules: RULES,
        labels: 'names',
        madeAt: TERM_BEGINS,
      },
      ...oneTo(PUPILS).map((own): SchoolRecord => ({
        kind: 'pupil',
        id: idInClass(classId, `p${own}`),
        revision: 1,
        classId,
        name: `Pupil ${own}`,
        nickname: '',
        number: own,
      })),
      ...parts.flatMap(({ source, at, entries, tries }, i) => {
        const assignment = makeAssignment({ name: '', source, classId, round: 0 }, entries);
        const sittings = oneTo(PUPILS).map((own) =>
          sittingOf(
            assignment,
            own,
            `s${number}-${i}-${own}`,
            at,
            tries.map((all) => stepsOf(random, all)),
          ),
        );
        return [assignment, ...sittings];
      }),
    ];
  });
}
