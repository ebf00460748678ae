import type { Ledger } from '../game/ledger';
import type { Mechanism } from '../game/mechanisms';
import type { Outcome } from '../pdn/result';
import type { Move } from '../rules/moves';

/** Each mistake that a review can name, with the kind that programs are told. */
export const KINDS = {
  'left-piece': 'loses-material',
  'lost-material': 'loses-material',
  'gave-king': 'loses-material',
  'allowed-shot': 'allowed',
  'allowed-win': 'allowed',
  'missed-piece': 'missed',
  'missed-gain': 'missed',
  'missed-shot': 'missed',
  'missed-win': 'missed',
  'win-to-draw': 'changes-result',
  'win-to-loss': 'changes-result',
  'draw-to-loss': 'changes-result',
} as const;

export type Mistake = keyof typeof KINDS;

/** What is wrong with one move. */
export interface Blame {
  readonly mistake: Mistake;
  /** A better move, and what comes of it where that is the point. */
  readonly better: readonly Move[];
  /** How the other side makes use of the move. It is empty where something was only missed. */
  readonly punishment: readonly Move[];
  /** Of the line that shows the mistake, for the side that it favours. */
  readonly ledger: Ledger;
}

export interface Remark extends Blame {
  /** The index of the move. */
  readonly ply: number;
  /** Of the shot that was allowed or missed. */
  readonly mechanisms: readonly Mechanism[];
}

/** White's lead in men as far as Dama looked, or the result where that is proved. */
export type Standing = number | Outcome;

/** All that is found of one move. `standing` is that after it. */
export interface Weighing {
  readonly standing: Standing;
  readonly blame?: Blame | undefined;
}
