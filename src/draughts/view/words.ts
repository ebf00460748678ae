import { isKing } from '../../core/board/piece';
import type { Route } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import type { Fault } from '../../core/rules/faults';
import type { Replay } from '../../core/rules/replay';
import { describeFault } from '../../i18n/moves';
import { sentences } from '../../i18n/sentences';
import type { Mark, Scene } from '../../ui/board/scene';
import type { PositionView } from './use-view';

export const joinerOf = ({ taken }: Route): string => (taken.length > 0 ? ' × ' : ' – ');

export const describeRoute = ({ write }: PositionView, route: Route): string =>
  route.path.map(write).join(joinerOf(route));

const MOST_NAMED = 10;

export function describeEnd({ t, write }: PositionView, { path, taken }: Route): string {
  const end = write(path.at(-1)!);
  if (taken.length === 0 || taken.length > MOST_NAMED) return t('route.endsOn', { end });
  return t('route.takes', { end, taken: taken.map(write).join(' ') });
}

/** Hop number `hop`, from 1, in words. */
export function describeHop(
  { position, t, write }: PositionView,
  replay: Replay,
  hop: number,
): string {
  const { path, taken, movers } = replay;
  const mover = isKing(movers[hop - 1]) ? 'king' : 'man';
  const [from, to, over] = [write(path[hop - 1]!), write(path[hop]!), taken[hop - 1]];
  const isLast = replay.complete && hop === path.length - 1;
  return sentences(
    over === undefined
      ? t(`replay.step.${mover}`, { from, to })
      : t(`replay.jump.${mover}.${isKing(position.pieces.get(over)) ? 'king' : 'man'}`, {
          over: write(over),
          to,
        }),
    movers[hop] !== movers[hop - 1] && t('replay.crowned'),
    isLast && replay.liftsAtEnd && taken.length > 1 && t('replay.lifted'),
  );
}

export const describeFaultIn = ({ t, write, position }: PositionView, fault: Fault): string =>
  describeFault(t, write, position.rules, fault);

export const marksOf = (faults: readonly Fault[]): Mark[] =>
  faults.flatMap(({ squares }) => squares.map((square) => ({ square, kind: 'wrong' })));

/** The first hop of a written path that the rules do not allow. `hop` counts from 1. */
export interface Stumble {
  readonly hop: number;
  readonly from: Square;
  readonly to: Square;
  readonly fault: Fault;
}

/** A refused hop on the board. One that leaves the board has no `to`. */
export const overlayOfStumble = ({
  from,
  to,
  fault,
}: {
  from: Square;
  to: Square | undefined;
  fault: Fault | undefined;
}): Pick<Scene, 'lines' | 'marks'> => ({
  lines: to === undefined || to === from ? [] : [{ kind: 'wrong', from, to }],
  marks: fault ? marksOf([fault]) : [{ kind: 'wrong', square: to ?? from }],
});

export const describeStumble = (view: PositionView, { hop, from, to, fault }: Stumble): string =>
  view.t('stumble.hop', {
    hop,
    from: view.write(from),
    to: view.write(to),
    cause: describeFaultIn(view, fault),
  });
