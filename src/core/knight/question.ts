import { MAX_SIZE } from '../board/square';
import { parseSquare } from '../notation/squares';
import { parseWhole } from '../problem';
import { MAX_JUMPS, obstacleIn, parseStops, soonestAfter, type KnightQuestion } from './paths';
import type { TourQuestion } from './tour';

export const DEFAULT_KNIGHT_SIZE = 8;

/** A question as text, from a link, a form or the command line. */
export interface KnightText {
  readonly size?: string | number | undefined;
  readonly from: string;
  readonly jumps: string | number;
  readonly via?: string | undefined;
  readonly to?: string | undefined;
  readonly toRow?: string | number | undefined;
}

export function parseKnightQuestion({
  from,
  via = '',
  to = '',
  toRow = '',
  ...text
}: KnightText): KnightQuestion {
  const size = parseWhole(text.size ?? DEFAULT_KNIGHT_SIZE, 1, MAX_SIZE);
  const jumps = parseWhole(text.jumps, 0, MAX_JUMPS, 'jumps');
  return {
    size,
    jumps,
    from: parseSquare(from, size),
    via: parseStops(via, size, jumps, parseSquare(from, size)),
    to: to === '' ? undefined : parseSquare(to, size),
    toRow: toRow === '' ? undefined : parseWhole(toRow, 1, size, 'to-row'),
  };
}

/** The fewest jumps to a question's last square by way of its stops, if there is a way. */
export function fewestThrough(text: KnightText): number | undefined {
  // Too few jumps would bring a bare stop forward.
  const { to, ...question } = parseKnightQuestion({ ...text, jumps: MAX_JUMPS });
  if (to === undefined || obstacleIn({ ...question, to: undefined })) return undefined;
  const { from, via, size } = question;
  const last = via.reduce((a, b) => (b.jump > a.jump ? b : a), { jump: 0, square: from });
  const soonest = soonestAfter(last, to, size);
  return soonest === Infinity ? undefined : soonest;
}

export function parseTourQuestion(side: KnightText['size'], from: string): TourQuestion {
  const size = parseWhole(side ?? DEFAULT_KNIGHT_SIZE, 1, MAX_SIZE);
  return { size, from: parseSquare(from, size) };
}
