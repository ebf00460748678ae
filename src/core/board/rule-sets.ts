/** What makes one capture outrank another. A rule set lists them, weightiest first. */
export type Criterion = 'pieces' | 'value' | 'byKing' | 'kings' | 'kingsEarliest';

/** Everything that decides which moves are legal. */
export interface MoveRules {
  /** `both` moves diagonally and also captures along rows and columns. */
  readonly lines: 'diagonal' | 'straight' | 'both';
  readonly menCaptureBackward: boolean;
  readonly menTakeKings: boolean;
  /** `halting` flies to its victim but lands just behind it. */
  readonly kings: 'short' | 'flying' | 'halting';
  readonly lifting: 'at-once' | 'at-end';
  readonly turnBack: boolean;
  readonly crowning: 'at-end' | 'in-passing';
  readonly priority: readonly Criterion[];
}

/** How the board looks and is written. None of it changes an answer. */
export interface Layout {
  readonly size: number;
  readonly playing: 'a1' | 'h1' | 'all';
  readonly playsOnLight: boolean;
  /** Pieces may stand off the playing squares too. */
  readonly anyColour: boolean;
  /** The side of the board that holds square 1, if squares have numbers. */
  readonly squareOne: 'top' | 'bottom' | 'none';
  readonly writes: 'letters' | 'numbers';
  /** What stands between the squares of a capture in a game's record. */
  readonly captureMark: 'x' | ':' | '-';
  readonly starts: 'white' | 'black';
  /** The first and last row of men, counted from each player's own side. */
  readonly homeRows: readonly [number, number];
  /** What English calls the crowned piece. */
  readonly crowned: 'king' | 'queen';
  readonly gameType: number | undefined;
}

/** What holds while a game's moves count toward a draw. */
export type Standoff =
  | 'kings-alone'
  | 'three-pieces-to-king'
  | 'two-pieces-to-king'
  | 'three-kings-to-king'
  | 'just-three-kings'
  | 'three-kings-on-diagonal'
  | 'two-kings-to-king'
  | 'king-to-king'
  | 'one-piece-each';

export interface MoveLimit {
  readonly during: Standoff;
  /** For each side. */
  readonly moves: number;
}

/** The rules that need a game's history. docs/teachers/rules.md has their sources. */
export interface GameRules {
  readonly limits: readonly MoveLimit[];
  /** The most quiet moves in a row with one king, for a side that still has men. */
  readonly kingStreak: number;
}

export type RuleSet = MoveRules & GameRules & Layout;

const FMJD_LIMITS: readonly MoveLimit[] = [
  { during: 'kings-alone', moves: 25 },
  { during: 'three-pieces-to-king', moves: 16 },
  { during: 'two-pieces-to-king', moves: 5 },
];
const SECTION_64_LIMITS: readonly MoveLimit[] = [
  { during: 'kings-alone', moves: 15 },
  { during: 'three-kings-to-king', moves: 15 },
  { during: 'two-pieces-to-king', moves: 5 },
];
const FORTY_MOVES: readonly MoveLimit[] = [{ during: 'kings-alone', moves: 40 }];

const INTERNATIONAL: RuleSet = {
  lines: 'diagonal',
  menCaptureBackward: true,
  menTakeKings: true,
  kings: 'flying',
  lifting: 'at-end',
  turnBack: false,
  crowning: 'at-end',
  priority: ['pieces'],
  limits: FMJD_LIMITS,
  kingStreak: Infinity,
  size: 10,
  playing: 'a1',
  playsOnLight: false,
  anyColour: false,
  squareOne: 'top',
  writes: 'numbers',
  captureMark: 'x',
  starts: 'white',
  homeRows: [1, 4],
  crowned: 'king',
  gameType: 20,
};

const SMALL: RuleSet = { ...INTERNATIONAL, limits: [], size: 8, homeRows: [1, 3] };
const FORWARD: RuleSet = { ...SMALL, menCaptureBackward: false };
const IBERIAN: RuleSet = {
  ...FORWARD,
  priority: ['pieces', 'kings'],
  limits: [{ during: 'kings-alone', moves: 20 }],
  playing: 'h1',
  squareOne: 'bottom',
};

const TABLE = {
  papista: {
    ...FORWARD,
    lifting: 'at-once',
    squareOne: 'none',
    writes: 'letters',
    crowned: 'queen',
    anyColour: true,
    gameType: undefined,
  },
  international: INTERNATIONAL,
  brazilian: { ...SMALL, limits: SECTION_64_LIMITS, writes: 'letters', gameType: 26 },
  canadian: { ...INTERNATIONAL, size: 12, homeRows: [1, 5], gameType: 27 },
  russian: {
    ...SMALL,
    crowning: 'in-passing',
    priority: [],
    limits: SECTION_64_LIMITS,
    writes: 'letters',
    captureMark: ':',
    gameType: 25,
  },
  pool: {
    ...SMALL,
    priority: [],
    limits: [{ during: 'just-three-kings', moves: 13 }],
    starts: 'black',
    gameType: 23,
  },
  english: {
    ...FORWARD,
    kings: 'short',
    priority: [],
    limits: FORTY_MOVES,
    starts: 'black',
    gameType: 21,
  },
  italian: {
    ...FORWARD,
    kings: 'short',
    menTakeKings: false,
    priority: ['pieces', 'byKing', 'kings', 'kingsEarliest'],
    limits: FORTY_MOVES,
    playing: 'h1',
    gameType: 22,
  },
  spanish: { ...IBERIAN, playsOnLight: true, gameType: 24 },
  portuguese: {
    ...IBERIAN,
    limits: [...IBERIAN.limits, { during: 'three-kings-on-diagonal', moves: 12 }],
    gameType: 28,
  },
  czech: {
    ...FORWARD,
    priority: ['byKing'],
    limits: [{ during: 'kings-alone', moves: 15 }],
    writes: 'letters',
    gameType: 29,
  },
  thai: {
    ...FORWARD,
    kings: 'halting',
    lifting: 'at-once',
    turnBack: true,
    priority: [],
    squareOne: 'bottom',
    starts: 'black',
    homeRows: [1, 2],
    captureMark: '-',
    gameType: 31,
  },
  turkish: {
    ...FORWARD,
    lines: 'straight',
    lifting: 'at-once',
    limits: [{ during: 'one-piece-each', moves: 0 }],
    playing: 'all',
    squareOne: 'none',
    writes: 'letters',
    homeRows: [2, 3],
    gameType: 30,
  },
  frisian: {
    ...INTERNATIONAL,
    lines: 'both',
    priority: ['value', 'byKing'],
    limits: [
      { during: 'two-kings-to-king', moves: 7 },
      { during: 'king-to-king', moves: 2 },
    ],
    kingStreak: 3,
    gameType: 40,
  },
} satisfies Record<string, RuleSet>;

export type RulesId = keyof typeof TABLE;

export const RULE_SETS: Readonly<Record<RulesId, RuleSet>> = TABLE;
export const DEFAULT_RULES: RulesId = 'papista';

export const isRulesId = (text: string): text is RulesId => Object.hasOwn(TABLE, text);
export const RULES_IDS: readonly RulesId[] = Object.keys(TABLE).filter(isRulesId);
