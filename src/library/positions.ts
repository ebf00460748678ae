import { RULES_IDS, type RulesId } from '../core/board/rule-sets.js';
import { positionJson } from '../core/notation/json';
import { onlyPosition, studiesIn } from './convert';

export type Rules = RulesId;
export const RULES: readonly Rules[] = RULES_IDS;

export interface Position {
  readonly rules: Rules;
  readonly size: number;
  readonly fen: string;
}

export interface Route {
  readonly path: string[];
  readonly taken: string[];
}

/** For what the text does not say itself. */
export interface ReadOptions {
  readonly rules?: Rules;
  readonly size?: number;
}

/** Every position in a text, and the first of each game. It throws at the first that cannot be read. */
export function readPositions(text: string, options: ReadOptions = {}): Position[] {
  return Array.from(studiesIn(text, options, 'positions'), ({ position }) =>
    positionJson(position),
  );
}

export function readPosition(text: string, options?: ReadOptions): Position {
  return positionJson(onlyPosition(text, options));
}
