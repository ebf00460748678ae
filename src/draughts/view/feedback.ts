import type { Route } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import type { Slip } from '../../core/game/attempt';
import { rivalIn, type Ruling } from '../../core/game/referee';
import { describeBreach } from '../../i18n/moves';
import type { Line, Mark } from '../../ui/board/scene';
import type { PositionView } from './use-view';
import { describeFaultIn, marksOf } from './words';

/** What is said about a move, and what the board points at meanwhile. */
export interface Feedback {
  /** For a child: the board points, so it names no square. */
  readonly text: string;
  /** The same with its squares, for a screen reader and for the analyst's screens. */
  readonly exact?: string | undefined;
  readonly tone?: 'right' | 'wrong';
  readonly lines?: readonly Line[];
  readonly marks?: readonly Mark[];
}

export type Refused = Slip | Extract<Ruling, { kind: 'breach' }> | { readonly kind: 'ambiguous' };

export const arrowsAlong = ({ path }: Route): Line[] =>
  path.slice(1).map((to, i) => ({ kind: 'hint', from: path[i]!, to }));

export function refusalFeedback(
  view: PositionView,
  path: readonly Square[],
  refused: Refused,
  showsCapture: boolean,
): Feedback {
  const { t, position } = view;
  const pointing = (capture: Route | undefined): Line[] =>
    showsCapture && capture ? arrowsAlong(capture) : [];
  if (refused.kind === 'not-yours') return { text: t(`exercise.pick.${position.turn}`) };
  if (refused.kind === 'ambiguous') return { text: t('referee.ambiguous') };
  if (refused.kind === 'breach')
    return {
      text: describeBreach(t, refused.breach),
      tone: 'wrong',
      lines: pointing(refused.instead),
    };
  const { fault, square } = refused;
  return {
    text: fault.kind === 'off-line' ? describeFaultIn(view, fault) : t(`slip.${fault.kind}`),
    exact: describeFaultIn(view, fault),
    tone: 'wrong',
    marks: marksOf([fault]),
    lines: [
      { kind: 'wrong', from: path.at(-1)!, to: square },
      ...(fault.kind === 'must-capture' ? pointing(rivalIn(position).best) : []),
    ],
  };
}
