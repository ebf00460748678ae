import { RULE_SETS } from '../core/board/rule-sets';
import { mainLine, type Study } from '../core/game/study';
import { makeGoal } from '../core/notation/goal';
import { positionJson, routeJson } from '../core/notation/json';
import { parseRules, parseSize } from '../core/notation/squares';
import { makePdn } from '../core/pdn/write';
import { parseWhole } from '../core/problem';
import {
  ENDING_THEMES,
  GRADES,
  isEndingTheme,
  USUAL_GRADE,
  type Grade,
} from '../core/puzzles/ending-themes';
import { MAX_PUZZLES, USUAL_PUZZLES } from '../core/puzzles/generate';
import { generateThemed, parseThemes, type Theme } from '../core/puzzles/themes';
import { finish } from '../core/tasks/task';
import { ENGLISH } from '../i18n/english';
import { parseCommand, parseFormat, required, TEXT, UsageError } from './options';
import { complain, print, UNFINISHED } from './output';

export const solutionJson = ({ goal, moves }: Study): object => ({
  goal: goal && makeGoal(goal),
  line: mainLine(moves).map(({ move }) => routeJson(move)),
});

function parseGrade(text: string | undefined, themes: readonly Theme[]): Grade {
  if (text === undefined) return USUAL_GRADE;
  if (!themes.some(isEndingTheme))
    throw new UsageError(`--grade is for the themes ${ENDING_THEMES.join(', ')}.`);
  const grade = GRADES.find((name) => name === text.toLowerCase());
  if (!grade) throw new UsageError(`--grade must be one of ${GRADES.join(', ')}, not "${text}".`);
  return grade;
}

export async function puzzles(args: string[]): Promise<void> {
  const options = {
    rules: TEXT,
    size: TEXT,
    theme: TEXT,
    grade: TEXT,
    count: TEXT,
    seed: TEXT,
    format: TEXT,
  };
  const { values } = parseCommand(args, options);
  const format = parseFormat(values.format ?? 'pdn', ['pdn', 'json']);
  const rules = parseRules(required(values.rules, '--rules'));
  const count = parseWhole(values.count ?? USUAL_PUZZLES, 1, MAX_PUZZLES, '--count');
  const { theme, also } = parseThemes(required(values.theme, '--theme'), rules);
  const made = finish(
    generateThemed({
      rules,
      size: parseSize(values.size ?? RULE_SETS[rules].size),
      theme,
      also,
      grade: parseGrade(values.grade, [theme, ...also]),
      count,
      seed: values.seed ?? '1',
    }),
  );
  for (const [i, study] of made.puzzles.entries()) {
    const title = ENGLISH('puzzles.numbered', { number: i + 1 });
    await print(
      `${format === 'json' ? JSON.stringify({ ...positionJson(study.position), ...solutionJson(study) }) : makePdn({ ...study, title })}\n`,
    );
  }
  if (made.shortfall)
    await complain(`Only ${made.puzzles.length} of ${count} puzzles were found.`, UNFINISHED);
}
