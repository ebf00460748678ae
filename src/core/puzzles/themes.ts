import { materialOf } from '../board/material';
import type { Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { oneTo } from '../board/square';
import type { TableStore } from '../endings/store';
import type { Study } from '../game/study';
import { withEffort } from '../lookahead/effort';
import { Refusal } from '../problem';
import { weighsCaptures } from '../rules/priority';
import { seededRandom } from '../tasks/random';
import { reportingAs, type Task } from '../tasks/task';
import { answerOf, captureStudy, StudyFinder, type Commission, type Recipe } from './compose';
import {
  endingThemesFor,
  isEndingTheme,
  USUAL_GRADE,
  type EndingTheme,
  type Grade,
} from './ending-themes';
import { endingPuzzles } from './endings';
import { generatePuzzles, PRESETS } from './generate';
import { longShotRecipe } from './long-shots';
import {
  BREAKTHROUGH_RECIPE,
  captureRecipe,
  hasOneCapturer,
  hasRivalCapturers,
  isTidy,
  shotRecipe,
  WIN_RECIPE,
} from './recipes';

export const THEMES = [
  'king-captures',
  'man-captures',
  'which-capture',
  'crown',
  'give-1-take-2',
  'give-2-take-3',
  'shot-3',
  'shot-4',
  'shot-5',
  'win',
] as const;

export type TacticsTheme = (typeof THEMES)[number];
export type Theme = TacticsTheme | EndingTheme;

export interface ThemeRequest {
  readonly rules: RulesId;
  readonly size: number;
  readonly count: number;
  readonly seed: string;
  readonly theme: Theme;
  /** More themes, which take turns with the first. */
  readonly also?: readonly Theme[];
  /** Only endings have one. */
  readonly grade?: Grade;
}

export interface ThemedPuzzles {
  readonly puzzles: Study[];
  readonly shortfall: 'not-found' | undefined;
}

/** Where the rules let any man capture, there is no asking which. */
export const themesFor = (rules: RulesId): TacticsTheme[] =>
  THEMES.filter((theme) => theme !== 'which-capture' || weighsCaptures(RULE_SETS[rules]));

export const allThemesFor = (rules: RulesId): Theme[] => [
  ...themesFor(rules),
  ...endingThemesFor(rules),
];

function parseTheme(text: string, rules: RulesId): Theme {
  const offered = allThemesFor(rules);
  const theme = offered.find((name) => name === text.toLowerCase());
  if (!theme) throw new Refusal('unknown-theme', { text, other: offered.join(', ') });
  return theme;
}

/** One theme, or several with commas. */
export function parseThemes(text: string, rules: RulesId): { theme: Theme; also: Theme[] } {
  const [theme, ...also] = new Set(text.split(',').map((name) => parseTheme(name.trim(), rules)));
  return { theme: theme!, also };
}

/** The pauses that one more puzzle may take. */
const PATIENCE = 4000;
/** A position that is harder to prove than this would also be slow to judge. */
const EFFORT_PER_POSITION = 60;
const LONG_SHOT_EFFORT = 600;

function isFair(position: Position): boolean {
  const [white, black] = [materialOf(position, 'white').men, materialOf(position, 'black').men];
  return Math.min(white, black) >= 2 && Math.abs(white - black) <= 1 && isTidy(position);
}

/** `fewest` and `most` are the men that a side begins with on 8×8. A larger board gets more. */
function among(fewest: number, most: number, recipe: Recipe, size = 8): Commission {
  const scale = Math.min(size, 12) / 8;
  return {
    recipe,
    admits: isFair,
    effort: EFFORT_PER_POSITION,
    armies(random) {
      const men = Math.floor(scale * (fewest + random() * (most + 1 - fewest)));
      return { white: men, black: men };
    },
  };
}

/** `index` is the puzzle's place in its batch. */
function commissionFor(
  theme: Exclude<TacticsTheme, 'king-captures'>,
  size: number,
  index: number,
): Commission {
  switch (theme) {
    case 'man-captures':
      // Left to chance, nearly all would take two.
      return among(5, 10, captureRecipe(2 + (index % 2), hasOneCapturer), size);
    case 'which-capture':
      return among(5, 10, captureRecipe(2, hasRivalCapturers), size);
    case 'crown':
      return among(4, 7, BREAKTHROUGH_RECIPE, size);
    case 'give-1-take-2':
      return among(4, 8, shotRecipe({ gives: 1, takes: 2 }), size);
    case 'give-2-take-3':
      return among(6, 10, shotRecipe({ gives: 2, takes: 3 }), size);
    case 'shot-3':
    case 'shot-4':
    case 'shot-5': {
      const moves = Number(theme.at(-1));
      const commission = among(5 + moves, 12, longShotRecipe(moves, moves), size);
      return { ...commission, effort: LONG_SHOT_EFFORT };
    }
    case 'win':
      return among(2, 4, WIN_RECIPE);
  }
}

/** That generator shows its puzzles only at its end, so it is asked for a few first. */
function* kingCaptures(request: ThemeRequest): Task<Study[], readonly Study[]> {
  let found: Study[] = [];
  for (let count = 0; count < request.count && found.length === count;) {
    count = Math.min(request.count, 4 * count || 1);
    const making = generatePuzzles({ ...request, ...PRESETS.medium, count });
    const { positions } = yield* reportingAs(found, making);
    found = [...found, ...positions.slice(found.length).map(captureStudy)];
  }
  return found;
}

function* fromPlayouts(
  { rules, size, count, seed }: ThemeRequest,
  theme: Exclude<TacticsTheme, 'king-captures'>,
): Task<Study[], readonly Study[]> {
  const finder = new StudyFinder(rules, size, seededRandom(`${theme} ${seed}`));
  let found: Study[] = [];
  const isNew = (study: Study): boolean => !found.map(answerOf).includes(answerOf(study));
  while (found.length < count) {
    const finding = finder.find(commissionFor(theme, size, found.length), isNew);
    const study = yield* reportingAs(
      found,
      withEffort(theme.startsWith('shot') ? 5 * PATIENCE : PATIENCE, finding),
    );
    if (!study) break;
    found = [...found, study];
    yield found;
  }
  return found;
}

/** The themes take turns. Those of a theme are the first that it gives alone. */
function* mixed(
  request: ThemeRequest,
  store: TableStore | undefined,
): Task<ThemedPuzzles, readonly Study[]> {
  const themes = [request.theme, ...request.also!];
  const lists: Study[][] = [];
  const inTurns = (): Study[] =>
    oneTo(request.count).flatMap((number) => lists.flatMap((own) => own[number - 1] ?? []));
  for (const [i, theme] of themes.entries()) {
    const count = Math.ceil((request.count - i) / themes.length);
    const making = generateThemed({ ...request, theme, also: [], count }, store);
    lists.push(count > 0 ? (yield* reportingAs(inTurns(), making)).puzzles : []);
  }
  const puzzles = inTurns();
  return { puzzles, shortfall: puzzles.length < request.count ? 'not-found' : undefined };
}

/** Each pause gives the puzzles so far, as a new array whenever there are more. */
export function* generateThemed(
  request: ThemeRequest,
  store?: TableStore,
): Task<ThemedPuzzles, readonly Study[]> {
  const { theme, rules, count, grade = USUAL_GRADE } = request;
  if (request.also?.length) return yield* mixed(request, store);
  if (!allThemesFor(rules).includes(theme)) return { puzzles: [], shortfall: 'not-found' };
  const puzzles = yield* isEndingTheme(theme)
    ? endingPuzzles({ ...request, theme, grade }, store)
    : theme === 'king-captures'
      ? kingCaptures(request)
      : fromPlayouts(request, theme);
  return { puzzles, shortfall: puzzles.length < count ? 'not-found' : undefined };
}
