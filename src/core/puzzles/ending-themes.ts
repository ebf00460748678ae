import { RULE_SETS, type RulesId } from '../board/rule-sets';

export const ENDING_THEMES = ['win-ending', 'hold-draw', 'only-move', 'opposition'] as const;

export type EndingTheme = (typeof ENDING_THEMES)[number];

export const isEndingTheme = (theme: string): theme is EndingTheme =>
  ENDING_THEMES.some((name) => name === theme);

export const GRADES = ['easy', 'medium', 'hard'] as const;

export type Grade = (typeof GRADES)[number];

export const USUAL_GRADE: Grade = 'easy';

type Lengths = Readonly<Record<Grade, readonly [fewest: number, most: number]>>;

const LENGTHS: Lengths = { easy: [2, 3], medium: [4, 5], hard: [6, 8] };
/** Men who walk toward each other meet soon. */
const OPPOSITION_LENGTHS: Lengths = { easy: [2, 3], medium: [4, 4], hard: [5, 8] };

/** The moves that the winner needs: in a draw, after the wrong move that lasts longest. */
export const lengthsOf = (theme: EndingTheme, grade: Grade): Lengths[Grade] =>
  (theme === 'opposition' ? OPPOSITION_LENGTHS : LENGTHS)[grade];

/** Men stand face to face in safety only where all captures run along diagonals. */
export const endingThemesFor = (rules: RulesId): EndingTheme[] =>
  ENDING_THEMES.filter((theme) => theme !== 'opposition' || RULE_SETS[rules].lines === 'diagonal');
