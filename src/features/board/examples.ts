import type { Position } from '../../core/board/position';
import { fit } from '../../core/lessons/fit';
import { parseFen } from '../../core/notation/fen';
import { lattice } from '../../core/puzzles/lattice';
import { RULE_SETS, type RulesId } from '../../core/board/rule-sets';

const example = (fen: string, rules: RulesId = 'papista'): Position => parseFen(fen, { rules });

export const EXAMPLES = {
  first: example('W:WKc3:Ba7,c7,e7,e5,g5,f2,h2'),
  second: example('W:WKd6:Ba7,c7,e7,e5,g5,f2,h2,b4'),
  landings: example('W:WKa1:Bd4'),
  pair: example('W:WKa1:Bc3,d4'),
  noTurn: example('W:WKd4:Bb2,f6'),
  ring: example('W:WKc1:Bb2,b4,d2,d4'),
  outcomes: example('W:WKa1:Bb4,c3,c5,d6,e3,g3,g5,g7'),
  lifting: example('W:WKa7:Bb2,b4,c5,d2'),
  crowning: example('W:Wh6:Bc5,d2,g7', 'russian'),
  record: example('W:WK49:B7-10,17-21,28-32,34,39-43', 'international'),
  lattice: lattice(12),
};

export type ExampleId = keyof typeof EXAMPLES;

const isExampleId = (id: string): id is ExampleId => id in EXAMPLES;

export const EXAMPLE_IDS = Object.keys(EXAMPLES).filter(isExampleId);

/** Every hop is over a neighbour, so there is a long capture however far a king may fly. */
const ZIGZAG = { diagonal: 'W:WKc1:Bb6,d2,d6,f4,f6', straight: 'W:WKb2:Bb3,c4,d5,e6,f5' };

/** What the board opens with. */
export const firstExample = (rules: RulesId): Position =>
  rules === EXAMPLES.first.rules
    ? EXAMPLES.first
    : fit(ZIGZAG[RULE_SETS[rules].lines === 'straight' ? 'straight' : 'diagonal'], rules);
