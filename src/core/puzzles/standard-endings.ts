import { mirrored, type Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { parseFen } from '../notation/fen';

export type StandardEndingId =
  | 'opposition'
  | 'slip-past'
  | 'trap-king'
  | 'king-to-king'
  | 'double-corner'
  | 'three-to-two'
  | 'two-men-to-one'
  | 'stop-two-men'
  | 'two-to-one'
  | 'three-to-one'
  | 'three-on-lines'
  | 'hold-two'
  | 'hold-diagonal';

/** An ending that every player should know. White, the pupil, is to move. */
export interface StandardEnding {
  readonly id: StandardEndingId;
  readonly position: Position;
  readonly value: 'win' | 'draw';
  /** Of a win, with best play by both. */
  readonly plies: number | undefined;
}

/** The pieces are written for a board that plays on a1. The tests prove each result from the tables. */
type Listing = readonly [
  StandardEndingId,
  readonly RulesId[],
  pieces: string,
  result: number | 'draw',
];

const SHORT: readonly RulesId[] = ['english', 'italian'];
const FLYING_WITH_FORWARD_MEN: readonly RulesId[] = ['papista', 'spanish', 'portuguese', 'czech'];
const FLYING: readonly RulesId[] = [...FLYING_WITH_FORWARD_MEN, 'brazilian', 'russian', 'pool'];
const LARGE: readonly RulesId[] = ['international', 'canadian'];

const LISTINGS: readonly Listing[] = [
  ['opposition', [...SHORT, ...FLYING, 'thai'], 'Wg1:Bf8', 7],
  ['opposition', LARGE, 'Wi1:Bh8', 7],
  ['slip-past', [...SHORT, ...FLYING_WITH_FORWARD_MEN, 'thai'], 'We1:Be7', 'draw'],
  ['slip-past', ['frisian'], 'Wg1:Bh8', 'draw'],
  ['trap-king', SHORT, 'WKd4:BKe7', 5],
  ['king-to-king', SHORT, 'WKc3:BKc7', 'draw'],
  ['double-corner', SHORT, 'WKc3,Ke3:BKb8', 25],
  ['three-to-two', SHORT, 'WKc3,Ke3,Kg3:BKa7,Kb8', 39],
  ['two-men-to-one', ['turkish'], 'Wd4,e4:Bd7', 17],
  ['stop-two-men', [...FLYING, ...LARGE, 'thai'], 'WKc1:Bb6,d6', 17],
  ['stop-two-men', ['frisian'], 'WKc1:Bb6,d6', 9],
  ['two-to-one', ['thai'], 'WKa1,Kc3:BKg3', 13],
  ['two-to-one', ['frisian'], 'WKe5,Kf6:BKj8', 7],
  ['three-to-one', FLYING, 'WKa1,Kc1,Ke1:BKb8', 21],
  ['three-on-lines', ['turkish'], 'WKd4,Ke3,Kf7:BKh8', 13],
  ['hold-two', FLYING, 'WKc1:BKb8,Kd8', 'draw'],
  ['hold-two', LARGE, 'WKc1:BKb10,Kd10', 'draw'],
  ['hold-two', ['turkish'], 'WKa1:BKc8,Kh7', 'draw'],
  ['hold-diagonal', FLYING, 'WKa1:BKb8,Kd8,Kh6', 'draw'],
  ['hold-diagonal', ['international'], 'WKa1:BKb10,Kd10,Kf10', 'draw'],
  ['hold-diagonal', ['canadian'], 'WKa1:BKb12,Kd12,Kf12', 'draw'],
];

/** Those that a rule set's tables bear out within its move limits, the simplest first. */
export function standardEndingsFor(rules: RulesId): StandardEnding[] {
  const { size, playing } = RULE_SETS[rules];
  return LISTINGS.filter(([, holders]) => holders.includes(rules)).map(([id, , pieces, result]) => {
    const written = parseFen(`W:${pieces}`, { rules, size });
    const position = playing === 'h1' ? mirrored(written) : written;
    return result === 'draw'
      ? { id, position, value: 'draw', plies: undefined }
      : { id, position, value: 'win', plies: result };
  });
}
