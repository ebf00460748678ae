import type { Position } from '../board/position';
import { gridOf } from '../rules/grid';
import { legalMoves, type Move } from '../rules/moves';
import { weighsCaptures } from '../rules/priority';
import { RULE_SETS, type MoveRules, type RulesId } from '../board/rule-sets';
import { fit } from './fit';

/** What a step's positions must show. A test checks this under every rule set. */
export type Motif =
  | 'quiet'
  | 'takes-one'
  | 'takes-several'
  | 'backward'
  | 'not-backward'
  | 'spares-king'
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
  readonly motif: Motif;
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
  motif: 'lifting-matters',
  diagonal: ['W:WKa7:Bb2,b4,c5,d2', 'W:WKb8:Bd6,e7,g5,g7'],
  straight: ['W:WKa4:Bc2,c4,d6,e5', 'W:WKd1:Bb3,d3,e5,f4'],
} as const;

const STEPS = [
  { id: 'step', motif: 'quiet', rule: 'lines', diagonal: ['W:Wd4', 'W:Wc3:Bg7'] },

  {
    id: 'jump',
    motif: 'takes-one',
    diagonal: ['W:Wc3:Bd4', 'W:Wa3,e3:Bf4'],
    straight: ['W:Wc3:Bc4', 'W:Wa3,e3:Bf3'],
  },
  {
    id: 'guarded',
    motif: 'guarded-pair',
    diagonal: ['W:Wc3:Bb4,d4,e5', 'W:We3:Bc5,d4,f4'],
    straight: ['W:Wc3:Bb3,c4,c5', 'W:We3:Be4,e5,f3'],
  },
  {
    id: 'backward',
    motif: 'backward',
    applies: (rules) => rules.menCaptureBackward,
    diagonal: ['W:We5:Bd4', 'W:Wc5:Ba7,b6,d4'],
  },
  {
    id: 'forward',
    motif: 'not-backward',
    applies: (rules) => !rules.menCaptureBackward,
    diagonal: ['W:Wd4:Bc3,e5', 'W:We5:Bd6,f4'],
    straight: ['W:Wd4:Bd3,e4', 'W:We5:Bd5,e4'],
  },
  {
    id: 'lines',
    motif: 'along-a-line',
    applies: (rules) => rules.lines === 'both',
    diagonal: ['W:Wc3:Bc5', 'W:Wc3:Be3'],
  },

  {
    id: 'crown',
    motif: 'crowns',
    diagonal: ['W:Wc7', 'W:Wf6:Be7'],
    straight: ['W:Wc6:Bc7', 'W:Wf6:Bf7'],
  },
  {
    id: 'passing',
    motif: 'crowned-midway',
    applies: (rules) => rules.crowning === 'in-passing',
    diagonal: ['W:Wb6:Bc7,f6', 'W:Wh6:Bc5,g7'],
  },
  {
    id: 'not-passing',
    motif: 'stays-a-man',
    applies: (rules) => rules.crowning === 'at-end' && rules.menCaptureBackward,
    diagonal: ['W:Wb6:Bc7,e7', 'W:Wh6:Be7,g7'],
  },

  {
    id: 'flight',
    motif: 'from-afar',
    rule: 'kings',
    applies: (rules) => rules.kings !== 'short',
    diagonal: ['W:WKa1:Be5', 'W:WKg1:Bc5'],
    straight: ['W:WKa1:Ba5', 'W:WKg2:Bc2'],
  },
  {
    id: 'short',
    motif: 'backward',
    applies: (rules) => rules.kings === 'short',
    diagonal: ['W:WKe5:Bd4', 'W:WKc5:Bd4,e7'],
  },

  {
    id: 'chain',
    motif: 'takes-several',
    diagonal: ['W:Wa1:Bb2,d4', 'W:Wc1:Bb6,d2,d4'],
    straight: ['W:Wa2:Ba3,b4', 'W:Wc2:Bc3,d4,e5'],
  },
  {
    id: 'king-chain',
    motif: 'takes-several',
    diagonal: ['W:WKc1:Bd2,d4,d6', 'W:WKa3:Bb4,d4,f4'],
    straight: ['W:WKa1:Ba2,b3,c4', 'W:WKa5:Bb5,c4,d3'],
  },
  {
    id: 'no-turn',
    motif: 'cannot-turn-back',
    applies: (rules) => isFlying(rules) && !rules.turnBack,
    ...BOTH_WAYS,
  },
  { id: 'turn', motif: 'turns-back', applies: (rules) => rules.turnBack, ...BOTH_WAYS },

  {
    id: 'landing',
    motif: 'landing-matters',
    applies: isFlying,
    diagonal: ['W:WKa1:Bc3,f4', 'W:WKg1:Be3,e7'],
    straight: ['W:WKa1:Ba3,d6', 'W:WKh2:Bc5,f2'],
  },

  { id: 'most', motif: 'most-is-forced', applies: weighsCaptures, ...LONG_OR_SHORT },
  {
    id: 'free',
    motif: 'shorter-is-allowed',
    applies: (rules) => !weighsCaptures(rules),
    ...LONG_OR_SHORT,
  },
  {
    id: 'spared',
    motif: 'spares-king',
    applies: (rules) => !rules.menTakeKings,
    diagonal: ['W:Wc3:BKb4,d4', 'W:We3:Bd4,Kf4'],
  },
  {
    id: 'king-first',
    motif: 'king-must-capture',
    rule: 'priority',
    applies: (rules) => rules.priority.includes('byKing'),
    diagonal: ['W:WKa5,g1:Bb6,f2', 'W:WKh6,c1:Bg7,b2'],
  },
  {
    id: 'kings-first',
    motif: 'king-must-be-taken',
    applies: ({ priority }) => priority.includes('kings') || priority.includes('value'),
    diagonal: ['W:WKe3:Bd4,Kf4', 'W:WKc5:BKb6,d6'],
  },

  {
    id: 'ring',
    motif: 'ring',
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
] as const satisfies readonly StepData[];

export type StepId = (typeof STEPS)[number]['id'];

/** One rule, shown on one position and tried on another. */
export interface RuleStep {
  readonly id: StepId;
  readonly motif: Motif;
  readonly rule: keyof MoveRules | undefined;
  readonly demonstration: Position;
  readonly exercise: Position;
}

/** The steps that apply under a rule set, on its own board. */
export function ruleStepsFor(rules: RulesId): RuleStep[] {
  const play = RULE_SETS[rules];
  return STEPS.flatMap((step) => {
    const { motif, rule, applies, diagonal, straight }: StepData = step;
    if (applies && !applies(play)) return [];
    const [demonstration, exercise] = (play.lines === 'straight' && straight) || diagonal;
    return {
      id: step.id,
      motif,
      rule,
      demonstration: fit(demonstration, rules),
      exercise: fit(exercise, rules),
    };
  });
}

/** The longest legal move, and of those one that comes home if any does. */
export function demonstratedMove(position: Position): Move {
  const rank = ({ path, taken }: Move): number =>
    2 * taken.length + Number(path[0] === path.at(-1));
  return legalMoves(gridOf(position)).reduce((best, move) =>
    rank(move) > rank(best) ? move : best,
  );
}
