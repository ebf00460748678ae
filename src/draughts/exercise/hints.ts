import type { Square } from '../../core/board/square';
import { chainAlong } from '../../core/rules/chain';
import { gridOf } from '../../core/rules/grid';
import { quietMoves } from '../../core/rules/moves';
import type { Summary } from '../../core/solver/search';
import type { Feedback } from '../hand';
import type { PositionView } from '../use-view';

/** How many, which way, the next hop. */
export const HINT_STEPS = 3;

/** The path that a hint continues: the attempt, or before a piece is picked, a best start. */
export const hintedPath = (
  path: readonly Square[],
  summary: Summary | undefined,
): readonly Square[] => (path.length > 0 ? path : (summary?.best?.path.slice(0, 1) ?? []));

/** `onward` holds the squares that continue the hinted path along a best route. */
export function hintFor(
  { position, t, write }: PositionView,
  step: number,
  path: readonly Square[],
  summary: Summary,
  onward: readonly Square[],
): Feedback {
  const { best, captures, proved } = summary;
  if (step === 1)
    return {
      text: best
        ? t(proved ? 'hint.count' : 'hint.countAtLeast', { count: captures })
        : t('hint.none'),
    };

  if (!best) {
    const [from, to] = quietMoves(gridOf(position))[0]?.path ?? [];
    return from && to
      ? {
          text: t('hint.hop', { from: write(from), to: write(to) }),
          lines: [{ kind: 'hint', from, to }],
        }
      : { text: t('exercise.stuck') };
  }
  const [to] = onward;
  if (to === undefined) {
    if (path.length > 1) return { text: t('hint.goBack') };
    return {
      text: t('hint.piece', { square: write(best.path[0]!) }),
      marks: [{ kind: 'wanted', square: best.path[0]! }],
    };
  }
  const chain = chainAlong(position, hintedPath(path, summary));
  const from = chain.square;
  if (step > 2)
    return {
      text: t('hint.hop', { from: write(from), to: write(to) }),
      lines: [{ kind: 'hint', from, to }],
    };
  const { over } = chain.options().find((hop) => hop.to === to)!;
  return {
    text: t('hint.way', { from: write(from), over: write(over) }),
    lines: [{ kind: 'hint', from, to: over }],
  };
}
