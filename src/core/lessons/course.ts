import { weighsCaptures } from '../rules/priority';
import type { MoveRules } from '../board/rule-sets';

/** What a step's text says of its positions. A test holds every one to it, under every rule set. */
export type Claim =
  | 'quiet'
  | 'takes-one'
  | 'takes-several'
  | 'backward'
  | 'along-a-line'
  | 'guarded-pair'
  | 'crowns'
  | 'crowned-midway'
  | 'stays-a-man'
  | 'from-afar'
  | 'landing-matters'
  | 'cannot-turn-back'
  | 'turns-back'
  | 'most-is-forced'
  | 'shorter-is-allowed'
  | 'king-must-capture'
  | 'king-must-be-taken'
  | 'ring'
  | 'lifting-matters';

/** The demonstration, then the exercise: as FEN on 8×8 with a1 dark, and fitted to each board. */
type Pair = readonly [demonstration: string, exercise: string];

interface StepData {
  /** Its words are `step.<id>` and `step.<id>.task` in the catalogues. */
  readonly id: string;
  readonly claim: Claim;
  /** A sentence of the rule card that goes with the text. */
  readonly rule?: keyof MoveRules;
  readonly applies?: (rules: MoveRules) => boolean;
  readonly diagonal: Pair;
  /** For rules that move along rows and columns. */
  readonly straight?: Pair;
}

const isFlying = ({ kings }: MoveRules): boolean => kings === 'flying';

const BOTH_WAYS = {
  diagonal: ['W:WKd4:Bb2,f6', 'W:WKe5:Bc7,g3'],
  straight: ['W:WKd4:Bd2,d6', 'W:WKe5:Bc5,g5'],
} as const;
const LONG_OR_SHORT = {
  diagonal: ['W:Wa3,g3:Bb4,f4,f6', 'W:Wc3:Bb4,d4,f6'],
  straight: ['W:Wa3,g3:Ba4,g4,g6', 'W:Wc3:Bb3,c4,d5'],
} as const;
const CROSSING = {
  claim: 'lifting-matters',
  diagonal: ['W:WKa7:Bb2,b4,c5,d2', 'W:WKb8:Bd6,e7,g5,g7'],
  straight: ['W:WKa4:Bc2,c4,d6,e5', 'W:WKd1:Bb3,d3,e5,f4'],
} as const;

export const COURSE = [
  {
    id: 'moving',
    steps: [{ id: 'step', claim: 'quiet', rule: 'lines', diagonal: ['W:Wd4', 'W:Wc3:Bg7'] }],
  },
  {
    id: 'capturing',
    steps: [
      {
        id: 'jump',
        claim: 'takes-one',
        diagonal: ['W:Wc3:Bd4', 'W:Wa3,e3:Bf4'],
        straight: ['W:Wc3:Bc4', 'W:Wa3,e3:Bf3'],
      },
      {
        id: 'guarded',
        claim: 'guarded-pair',
        diagonal: ['W:Wc3:Bb4,d4,e5', 'W:We3:Bc5,d4,f4'],
        straight: ['W:Wc3:Bb3,c4,c5', 'W:We3:Be4,e5,f3'],
      },
      {
        id: 'backward',
        claim: 'backward',
        applies: (rules) => rules.menCaptureBackward,
        diagonal: ['W:We5:Bd4', 'W:Wc5:Ba7,b6,d4'],
      },
      {
        id: 'lines',
        claim: 'along-a-line',
        applies: (rules) => rules.lines === 'both',
        diagonal: ['W:Wc3:Bc5', 'W:Wc3:Be3'],
      },
    ],
  },
  {
    id: 'crowning',
    steps: [
      {
        id: 'crown',
        claim: 'crowns',
        diagonal: ['W:Wc7', 'W:Wf6:Be7'],
        straight: ['W:Wc6:Bc7', 'W:Wf6:Bf7'],
      },
      {
        id: 'passing',
        claim: 'crowned-midway',
        applies: (rules) => rules.crowning === 'in-passing',
        diagonal: ['W:Wb6:Bc7,f6', 'W:Wh6:Bc5,g7'],
      },
      {
        id: 'not-passing',
        claim: 'stays-a-man',
        applies: (rules) => rules.crowning === 'at-end' && rules.menCaptureBackward,
        diagonal: ['W:Wb6:Bc7,e7', 'W:Wh6:Be7,g7'],
      },
    ],
  },
  {
    id: 'king',
    steps: [
      {
        id: 'flight',
        claim: 'from-afar',
        rule: 'kings',
        applies: (rules) => rules.kings !== 'short',
        diagonal: ['W:WKa1:Be5', 'W:WKg1:Bc5'],
        straight: ['W:WKa1:Ba5', 'W:WKg2:Bc2'],
      },
      {
        id: 'short',
        claim: 'backward',
        applies: (rules) => rules.kings === 'short',
        diagonal: ['W:WKe5:Bd4', 'W:WKc5:Bd4,e7'],
      },
    ],
  },
  {
    id: 'chains',
    steps: [
      {
        id: 'chain',
        claim: 'takes-several',
        diagonal: ['W:Wa1:Bb2,d4', 'W:Wc1:Bb6,d2,d4'],
        straight: ['W:Wa2:Ba3,b4', 'W:Wc2:Bc3,d4,e5'],
      },
      {
        id: 'king-chain',
        claim: 'takes-several',
        diagonal: ['W:WKc1:Bd2,d4,d6', 'W:WKa3:Bb4,d4,f4'],
        straight: ['W:WKa1:Ba2,b3,c4', 'W:WKa5:Bb5,c4,d3'],
      },
      {
        id: 'no-turn',
        claim: 'cannot-turn-back',
        applies: (rules) => isFlying(rules) && !rules.turnBack,
        ...BOTH_WAYS,
      },
      { id: 'turn', claim: 'turns-back', applies: (rules) => rules.turnBack, ...BOTH_WAYS },
    ],
  },
  {
    id: 'landing',
    steps: [
      {
        id: 'landing',
        claim: 'landing-matters',
        applies: isFlying,
        diagonal: ['W:WKa1:Bc3,f4', 'W:WKg1:Be3,e7'],
        straight: ['W:WKa1:Ba3,d6', 'W:WKh2:Bc5,f2'],
      },
    ],
  },
  {
    id: 'choice',
    steps: [
      { id: 'most', claim: 'most-is-forced', applies: weighsCaptures, ...LONG_OR_SHORT },
      {
        id: 'free',
        claim: 'shorter-is-allowed',
        applies: (rules) => !weighsCaptures(rules),
        ...LONG_OR_SHORT,
      },
      {
        id: 'king-first',
        claim: 'king-must-capture',
        rule: 'priority',
        applies: (rules) => rules.priority.includes('byKing'),
        diagonal: ['W:WKa5,g1:Bb6,f2', 'W:WKh6,c1:Bg7,b2'],
      },
      {
        id: 'kings-first',
        claim: 'king-must-be-taken',
        applies: ({ priority }) => priority.includes('kings') || priority.includes('value'),
        diagonal: ['W:WKe3:Bd4,Kf4', 'W:WKc5:BKb6,d6'],
      },
    ],
  },
  {
    id: 'rings',
    steps: [
      {
        id: 'ring',
        claim: 'ring',
        rule: 'lifting',
        diagonal: ['W:WKc1:Bb2,b4,d2,d4', 'W:WKe3:Bd4,d6,f4,f6'],
        straight: ['W:WKb2:Bb3,c2,c4,d3', 'W:WKe4:Be5,f4,f6,g5'],
      },
      {
        id: 'at-once',
        applies: (rules) => isFlying(rules) && rules.lifting === 'at-once',
        ...CROSSING,
      },
      {
        id: 'at-end',
        applies: (rules) => isFlying(rules) && rules.lifting === 'at-end',
        ...CROSSING,
      },
    ],
  },
] as const satisfies readonly { readonly id: string; readonly steps: readonly StepData[] }[];

export type LessonId = (typeof COURSE)[number]['id'];
export type StepId = (typeof COURSE)[number]['steps'][number]['id'];
export type CourseStep = StepData & { readonly id: StepId };
