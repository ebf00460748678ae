import type { Colour } from '../board/piece';
import type { Position } from '../board/position';
import type { Goal } from '../game/goal';
import { ledgerOf, type Ledger } from '../game/ledger';
import type { Mechanism } from '../game/mechanisms';
import { sameOutcome, type Move } from '../rules/moves';
import type { Claim } from './claim';
import type { Counted } from './counts';
import type { RulesId } from '../board/rule-sets';

/** What a study asks of a pupil. It is plain data, and no clock has a say in it. */
export interface Plan {
  /** Without one, the study is no exercise. */
  readonly goal: Goal | undefined;
  readonly rules: RulesId;
  readonly side: Colour;
  /** The other side's move, where that comes before the pupil's first. */
  readonly opening: readonly Move[];
  /** One whole solution, from the pupil's first move to the last. */
  readonly line: readonly Move[];
  /** What is shown after it: the last reply, and the end of any exchange. */
  readonly tail: readonly Move[];
  /** What `line` and `tail` come to. */
  readonly ledger: Ledger;
  readonly mechanisms: readonly Mechanism[];
  /** It is a win by its value alone, which a move limit would stop in a game. */
  readonly breaksLimit: boolean;
  /** Any move that is proved to keep this is right. A win or a draw is also judged by its value. */
  readonly claim: Claim | undefined;
  /** Where a count decides: every right move, the solution's first. */
  readonly answers?: readonly Counted[] | undefined;
}

export const noExercise = (position: Position): Plan => ({
  goal: undefined,
  rules: position.rules,
  side: position.turn,
  opening: [],
  line: [],
  tail: [],
  ledger: ledgerOf(position, []),
  mechanisms: [],
  breaksLimit: false,
  claim: undefined,
});

/** Both sides' moves of the solution, from the study's first position. */
export const wholeLine = ({ opening, line, tail }: Plan): Move[] => [...opening, ...line, ...tail];

export const answerFor = ({ answers }: Plan, move: Move): Counted | undefined =>
  answers?.find(({ line }) => sameOutcome(line[0]!, move));
