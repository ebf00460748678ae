import type { Square } from '../../../core/board/square';
import type { ValuedMove } from '../../../core/endings/oracle';
import { preferenceFor } from '../../../core/endings/worth';
import { sortedBy } from '../../../core/tasks/random';
import { abbreviateWorth, describeMoveWorth } from '../../../i18n/endings';
import type { Translate } from '../../../i18n/translate';
import type { Mark } from '../../../ui/board/scene';

/** The squares of the pieces that have a move with a proved value. */
export const valuedPieces = (moves: readonly ValuedMove[]): Square[] => [
  ...new Set(moves.filter(({ value }) => value).map(({ move }) => move.path[0]!)),
];

/** A piece, and the value of each square where its move may end. Nothing, if none is proved. */
export function valueMarks(
  t: Translate,
  moves: readonly ValuedMove[],
  from: Square | undefined,
): Mark[] | undefined {
  const own = moves.filter(({ move, value }) => value && move.path[0] === from);
  if (from === undefined || own.length === 0) return undefined;
  // Of several routes to one square, the best comes last and stays.
  const ends = new Map(sortedBy(own, preferenceFor).map((best) => [best.move.path.at(-1)!, best]));
  const labels = [...ends].map(([square, best]): Mark => ({
    square,
    kind: 'label',
    label: abbreviateWorth(t, best),
    spoken: describeMoveWorth(t, best),
  }));
  return [{ square: from, kind: 'selected' }, ...labels];
}
