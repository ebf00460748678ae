import { fitsBoard, squareAt, type Square } from '../board/square';
import { problem } from '../problem';

/** A square as a program printed it, such as `7/1`. It may lie off the board. */
export type Spot = string;

/** One element of the predicate's answer. */
export interface Given {
  readonly end: Spot;
  readonly left: readonly Spot[];
  readonly landings: readonly Spot[];
}

export const UNREAD_CAUSES = [
  'shortened',
  'error',
  'no-list',
  'unclosed',
  'shape',
  'too-long',
  'file',
] as const;

export interface Unread {
  readonly cause: (typeof UNREAD_CAUSES)[number];
  /** The start of what was printed. */
  readonly text: string;
}

/** What a program answered to one query. `false` is the empty list. */
export type Reply = readonly Given[] | Unread;

export const isUnread = (reply: Reply): reply is Unread => 'cause' in reply;

export const unread = (cause: Unread['cause'], text = ''): Unread => ({
  cause,
  text: problem('nothing', { text }).text,
});

export function squareOf(spot: Spot, size: number): Square | undefined {
  const [column = 0, row = 0] = spot.split('/').map(Number);
  return fitsBoard(column, row, size) ? squareAt(column, row) : undefined;
}

const isSpot = (value: unknown): value is Spot => typeof value === 'string';
const isSpots = (value: unknown): value is Spot[] => Array.isArray(value) && value.every(isSpot);
const isTriple = (value: unknown): value is [Spot, Spot[], Spot[]] =>
  Array.isArray(value) &&
  value.length === 3 &&
  isSpot(value[0]) &&
  isSpots(value[1]) &&
  isSpots(value[2]);

/** With its squares in quotes, a Prolog list of lists is JSON. */
function termOf(list: string): unknown {
  if (/[^\s\d/,[\]()-]|\d[ \t]+\d/.test(list)) return undefined;
  try {
    return JSON.parse(
      list
        // A terminal wraps its lines anywhere, even inside a number.
        .replace(/\s+/g, '')
        .replace(/\((-?\d{1,9}(?:\/-?\d{1,9})?)\)/g, '$1')
        .replace(
          /(-?\d{1,9})\/(-?\d{1,9})/g,
          (_, x: string, y: string) => `"${Number(x)}/${Number(y)}"`,
        ),
    );
  } catch {
    return undefined;
  }
}

export function parseReply(list: string): Reply {
  if (/\.\s*\.\s*\.|…/.test(list)) return unread('shortened', list);
  if (list.split('[').length > list.split(']').length) return unread('unclosed', list);
  const term = termOf(list);
  return Array.isArray(term) && term.every(isTriple)
    ? term.map(([end, left, landings]) => ({ end, left, landings }))
    : unread('shape', list);
}
