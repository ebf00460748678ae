import { RULE_SETS, type RuleSet, type RulesId } from '../board/rule-sets';
import type { Aim } from '../game/match';
import { hasWeights } from '../player/learnt';
import { weighsCaptures } from '../rules/priority';
import { lessonCount } from '../school/source';
import type { Kind } from './kinds';
import { ruleStepsFor, type RuleStep, type StepId } from './rule-steps';

/** At the easiest level, and at the hardest. */
type Range = readonly [easiest: number, hardest: number];

/** Where some of a lesson's positions come from. */
export interface Source {
  readonly kind: Kind;
  /** The pieces of each side, its kings included. */
  readonly white?: Range;
  readonly black?: Range;
  readonly whiteKings?: number;
  readonly blackKings?: number;
  /** In place of those: the moves of both sides since the starting position, at most. */
  readonly plies?: Range;
  /** In strong play: the least and the greatest share of the starting pieces that is left. */
  readonly left?: Range;
  /** The pieces that a capture takes. */
  readonly takes?: Range;
  /** The levels, from 0 to 1, at which it is used. */
  readonly levels?: Range;
  /** It takes too long to find for a pupil who is waiting. */
  readonly isRare?: boolean;
}

export type LessonGame =
  /** Without `pieces`, it has the whole starting position. */
  | {
      readonly from: 'start';
      readonly pieces?: number;
      readonly kings?: number;
      readonly aim?: Aim;
    }
  /** A position of the lesson's own kind, or the standard endings. */
  | { readonly from: 'position' | 'standard' };

interface SubjectData {
  /** Its words are `subject.<id>` and `plan.<id>` in the catalogues. */
  readonly id: string;
  readonly applies?: (rules: RuleSet) => boolean;
  readonly steps?: readonly StepId[];
  readonly sources: readonly Source[] | ((rules: RuleSet) => readonly Source[]);
  /** Where the story shows other things than the exercises ask. */
  readonly story?: (rules: RuleSet) => readonly Source[];
  readonly game: LessonGame;
}

const among = (kind: Kind, white: Range, black = white, more: Partial<Source> = {}): Source => ({
  kind,
  white,
  black,
  ...more,
});
const early = (source: Source, until = 0.5): Source => ({ ...source, levels: [0, until] });
const late = (source: Source, from = 0.5): Source => ({ ...source, levels: [from, 1] });
const RARE = { isRare: true };
const KING = { whiteKings: 1 };
const KINGS = { whiteKings: 1, blackKings: 1 };

const isStraight = ({ lines }: RuleSet): boolean => lines === 'straight';
const isDiagonal = ({ lines }: RuleSet): boolean => lines === 'diagonal';
const takesBackward = (rules: RuleSet): boolean => rules.menCaptureBackward;

/** A man that also steps sideways can hardly be blocked. */
const blocking = (rules: RuleSet, white: Range, black: Range): Source =>
  among(isStraight(rules) ? 'take-all' : 'block', white, black);

const game = (pieces?: number, aim?: Aim, kings?: number): LessonGame => ({
  from: 'start',
  ...(pieces && { pieces }),
  ...(aim && { aim }),
  ...(kings && { kings }),
});
const PLAYED_OUT = { from: 'position' } as const;

/** In their order. Those with `applies` take turns, so that every rule set has thirty. */
const SUBJECTS = [
  {
    id: 'board',
    steps: ['step'],
    sources: [early(among('step', [1, 4], [2, 4])), late(among('walk', [1, 3], [2, 3]), 0.3)],
    story: (rules) => [
      among('last-pieces', [2, 2], [1, 1]),
      ...(isStraight(rules) ? [] : [among('block', [2, 2], [1, 1])]),
    ],
    game: game(3, 'crown'),
  },
  {
    id: 'jump',
    steps: ['jump', 'guarded'],
    sources: [
      among('single-jump', [2, 8]),
      late(among('must-capture', [3, 10], [3, 10], { takes: [1, 1] }), 0.2),
    ],
    game: game(3),
  },
  {
    id: 'chain',
    steps: ['chain'],
    sources: [among('multi-jump', [2, 7], [3, 8], { takes: [2, 3] })],
    game: game(6, 'three'),
  },
  {
    id: 'backward',
    applies: takesBackward,
    steps: ['backward', 'lines'],
    sources: ({ lines }) => [
      among('back-jump', [2, 7], [2, 8], { takes: [1, 3] }),
      ...(lines === 'both' ? [among('side-jump', [2, 7], [2, 8], { takes: [1, 3] })] : []),
    ],
    game: game(5, 'three'),
  },
  {
    id: 'forward',
    applies: (rules) => !takesBackward(rules),
    steps: ['forward'],
    sources: (rules) => [
      among('forward-jump', [3, 8], [3, 8], { takes: [1, 2] }),
      ...(isStraight(rules) ? [among('side-jump', [2, 7], [2, 8], { takes: [1, 3] })] : []),
    ],
    game: game(5, 'three'),
  },
  {
    id: 'most',
    steps: ['most', 'free'],
    sources: [among('longest', [3, 9], [4, 9], { takes: [2, 3] })],
    game: game(7, 'three'),
  },
  {
    id: 'crown',
    steps: ['crown', 'not-passing'],
    sources: [among('crown', [2, 6], [2, 5])],
    game: game(5, 'crown'),
  },
  {
    id: 'king',
    steps: ['flight', 'short'],
    sources: [
      early(among('king-step', [1, 4], [2, 4], KING), 0.7),
      among('king-captures', [1, 6], [2, 7], { ...KING, takes: [1, 1] }),
    ],
    game: game(3, undefined, 1),
  },
  {
    id: 'king-chain',
    steps: ['king-chain', 'no-turn', 'turn', 'landing', 'passing'],
    sources: [among('king-captures', [1, 4], [3, 8], { ...KING, takes: [2, 4] })],
    game: game(6, 'three', 2),
  },
  {
    id: 'tricky',
    steps: ['ring', 'at-once', 'at-end', 'spared', 'king-first', 'kings-first'],
    sources: [
      among('mixed-captures', [3, 7], [4, 8], { whiteKings: 2, blackKings: 1, takes: [2, 3] }),
    ],
    game: game(6, undefined, 2),
  },
  {
    id: 'win',
    sources: (rules) => [
      early(among('last-pieces', [2, 4], [1, 4], KING), 0.7),
      late(blocking(rules, [2, 3], [1, 1]), 0.2),
      late(among('take-all', [2, 3], [1, 1]), 0.6),
    ],
    game: game(),
  },

  { id: 'safe', sources: [among('safe-step', [2, 7])], game: game(6, 'three') },
  { id: 'rescue', sources: [among('rescue', [2, 7])], game: game(8, 'three') },
  { id: 'right-way', sources: [among('right-way', [3, 8])], game: game(undefined, 'three') },
  {
    id: 'threat',
    sources: [
      early(among('threat', [2, 6], [3, 6]), 0.65),
      early(among('threat', [2, 5], [3, 5], KING), 0.65),
      late(among('chase', [3, 5], [3, 5], KING), 0.6),
    ],
    game: game(5, undefined, 1),
  },
  {
    id: 'fork',
    sources: [
      early(among('man-fork', [3, 7], [3, 7], RARE), 0.75),
      early(among('fork', [2, 5], [3, 6], KING), 0.75),
      late(among('set-up-fork', [3, 5], [3, 6], { ...KING, ...RARE }), 0.75),
    ],
    game: game(5, 'three', 2),
  },
  {
    id: 'two-for-one',
    sources: [
      early(among('give-1-take-2', [3, 8]), 0.65),
      late(among('set-up-two', [4, 7], [4, 7], RARE), 0.65),
    ],
    game: game(7),
  },
  {
    id: 'three-for-one',
    sources: [
      early(among('give-1-take-3', [4, 8], [5, 9]), 0.7),
      late(among('set-up-three', [5, 8], [6, 9], RARE), 0.7),
    ],
    game: game(undefined, 'three'),
  },
  { id: 'three-for-two', sources: [among('give-2-take-3', [5, 8])], game: game(8) },
  { id: 'avoid-shot', sources: [among('avoid-shot', [4, 6])], game: game() },
  { id: 'breakthrough', sources: [among('breakthrough', [3, 6])], game: game(7, 'crown') },

  {
    id: 'notation',
    sources: [
      early(among('read-move', [2, 10])),
      { ...among('read-two', [3, 10]), levels: [0.3, 0.8] },
      { ...among('read-jump', [3, 8]), levels: [0.2, 0.9] },
      late({ kind: 'read-three', plies: [2, 12] }, 0.7),
    ],
    game: game(6),
  },
  {
    id: 'opening',
    sources: [{ kind: 'safe-opening', plies: [4, 12] }],
    game: game(undefined, 'three'),
  },
  {
    id: 'traps',
    sources: [
      early({ kind: 'give-1-take-2', plies: [8, 16] }, 0.65),
      late({ kind: 'give-2-take-3', plies: [16, 24] }, 0.65),
    ],
    game: game(),
  },
  {
    id: 'catch-king',
    sources: ({ menTakeKings }) => [
      among('catch-king', [3, 7], [2, 6], menTakeKings ? { blackKings: 1 } : KINGS),
    ],
    game: game(6, undefined, 1),
  },
  { id: 'race', sources: [among('race', [1, 4], [1, 4])], game: game(4, 'crown') },
  { id: 'opposition', applies: isDiagonal, sources: [{ kind: 'opposition' }], game: PLAYED_OUT },
  {
    id: 'only-move',
    applies: (rules) => !isDiagonal(rules),
    sources: [{ kind: 'only-move' }],
    game: PLAYED_OUT,
  },
  {
    id: 'block',
    applies: (rules) => !isStraight(rules),
    sources: [among('block', [2, 4], [1, 3])],
    game: PLAYED_OUT,
  },
  {
    id: 'hunt',
    applies: isStraight,
    sources: [among('take-all', [2, 4], [1, 2], KING)],
    game: PLAYED_OUT,
  },
  {
    id: 'finish',
    sources: [early(among('take-all', [2, 3], [1, 2]), 0.6), late({ kind: 'win-ending' }, 0.3)],
    game: PLAYED_OUT,
  },
  { id: 'hold', sources: [{ kind: 'hold-draw' }], game: PLAYED_OUT },
  {
    id: 'standard',
    sources: ({ kings, size }) => [
      { kind: 'hold-draw' },
      { kind: 'only-move' },
      { kind: 'win-ending' },
      kings === 'flying'
        ? among(
            'take-all',
            [3, 3],
            [1, 1],
            size > 8 ? { whiteKings: 2 } : { whiteKings: 3, blackKings: 1 },
          )
        : among('take-all', [2, 3], [1, 1], { whiteKings: 2, blackKings: 1 }),
    ],
    game: { from: 'standard' },
  },
] as const satisfies readonly SubjectData[];

const LATE_MIDDLEGAME = { left: [0.45, 0.65] } as const;

/** The fourth term. Its positions come from strong play, so the rules need learnt weights. */
const CLUB_SUBJECTS = [
  {
    id: 'centre',
    sources: [early({ kind: 'centre-step' }, 0.6), late({ kind: 'centre-swap' }, 0.3)],
    game: game(),
  },
  { id: 'formations', sources: [{ kind: 'formation' }], game: game() },
  {
    id: 'exchanges',
    sources: [early({ kind: 'swap-one' }, 0.4), late({ kind: 'swap-more' }, 0.3)],
    game: game(),
  },
  {
    id: 'tempo',
    sources: [early({ kind: 'tempo' }), late({ kind: 'tempo-choice' }, 0.4)],
    game: game(),
  },
  {
    id: 'locks',
    sources: [
      early({ kind: 'lock-tight', ...LATE_MIDDLEGAME }, 0.6),
      late({ kind: 'lock-loose' }, 0.4),
    ],
    game: game(),
  },
  {
    id: 'mechanisms',
    sources: (rules) => [
      { kind: 'lure' },
      { kind: 'clearance' },
      ...(weighsCaptures(rules) ? [{ kind: 'majority' } as const] : []),
    ],
    game: game(),
  },
  { id: 'free-move', sources: [{ kind: 'free-move' }], game: game() },
  {
    id: 'long-shots',
    sources: [
      early({ kind: 'shot-3' }, 0.35),
      { kind: 'shot-4', levels: [0.3, 0.8], ...RARE },
      late({ kind: 'shot-5', ...RARE }, 0.8),
    ],
    game: game(),
  },
  {
    id: 'sacrifice',
    // Along rows and columns, a shot that reaches the far row nearly always wins pieces too.
    sources: (rules) => [{ kind: isStraight(rules) ? 'winning-crown' : 'shot-to-king' }],
    game: game(undefined, 'crown'),
  },
  { id: 'opening-traps', sources: [{ kind: 'opening-trap', plies: [10, 20] }], game: game() },
] as const satisfies readonly SubjectData[];

export type SubjectId = (typeof SUBJECTS | typeof CLUB_SUBJECTS)[number]['id'];

/** Before this lesson, a pupil cannot be asked to write a move. */
export const NOTATION_LESSON: number = SUBJECTS.findIndex(({ id }) => id === 'notation') + 1;

/** From this lesson on, the pupil has Black in every other exercise. */
export const FIRST_WITH_BLACK = 11;

/** How many exercises each lesson has, besides those that teach a rule. */
export const SIZES = { exercises: 20, homework: 6 };

const TERM_NUMBERS = [1, 2, 3, 4] as const;
export type Term = (typeof TERM_NUMBERS)[number];
export const LESSONS_PER_TERM = 10;

/** Lessons and terms are counted from 1. */
export const termOf = (lesson: number): Term =>
  TERM_NUMBERS[Math.ceil(lesson / LESSONS_PER_TERM) - 1]!;

export const termsFor = (rules: RulesId): Term[] =>
  TERM_NUMBERS.slice(0, lessonCount(rules) / LESSONS_PER_TERM);

/** What one lesson is about, under one rule set. */
export interface Subject {
  readonly id: SubjectId;
  readonly steps: readonly RuleStep[];
  readonly sources: readonly Source[];
  readonly story: readonly Source[];
  readonly game: LessonGame;
}

export function subjectsFor(rules: RulesId): Subject[] {
  const ruleSet = RULE_SETS[rules];
  const ruleSteps = ruleStepsFor(rules);
  return [...SUBJECTS, ...(hasWeights(rules) ? CLUB_SUBJECTS : [])].flatMap((subject) => {
    const { applies, steps = [], sources: given, story, game: own }: SubjectData = subject;
    if (applies && !applies(ruleSet)) return [];
    const sources = typeof given === 'function' ? given(ruleSet) : given;
    const ends = [sources[0]!, sources.at(-1)!];
    return {
      id: subject.id,
      steps: steps.flatMap((id) => ruleSteps.filter((step) => step.id === id)),
      sources,
      story:
        story?.(ruleSet) ?? (steps.length > 0 ? ends : [...ends, sources[sources.length >> 1]!]),
      game: own,
    };
  });
}

export const endsTerm = (lesson: number): boolean => lesson % LESSONS_PER_TERM === 0;
