import { allSquares, columnOf, rowOf, squareName, type Square } from '../../../core/board/square';
import { isSolved, type QueensTree } from '../../../core/queens/strategies';
import { nextMoment, previousMoment, START, type Moment } from '../../../core/tasks/walk';
import type { Translate } from '../../../i18n/translate';
import type { Line, Mark, Scene } from '../../../ui/board/scene';
import type { Timeline } from '../../../ui/player/use-player';
import { queensScene } from '../placing';

/** A moment of a search, with the work done so far. */
export interface WatchFrame {
  readonly moment: Moment;
  readonly tries: number;
}

export const FIRST_FRAME: WatchFrame = { moment: START, tries: 0 };

export function stepsOf(tree: QueensTree): Timeline<WatchFrame> {
  return {
    first: FIRST_FRAME,
    pace: 600,
    next({ moment: from, tries }) {
      const moment = nextMoment(tree, from);
      return moment && { moment, tries: tries + Number(moment.event === 'try') };
    },
    previous({ moment: from, tries }) {
      const moment = previousMoment(tree, from);
      return moment && { moment, tries: tries - Number(from.event === 'try') };
    },
  };
}

/** The choices that the search is committed to at this moment. */
export const keptPath = ({ path, event }: Moment): readonly number[] =>
  event === 'place' ? path : path.slice(0, -1);

export function momentScene(tree: QueensTree, { path, event }: Moment): Scene {
  const scene = queensScene(
    tree.size,
    tree.queens(event === 'take-back' ? path.slice(0, -1) : path),
  );
  const square = tree.newest(path);
  const conflict = event === 'conflict' ? tree.conflict(path) : undefined;
  if (conflict) {
    const [from, to] = conflict;
    return {
      ...scene,
      lines: [{ kind: 'wrong', from, to }],
      marks: conflict.map((queen): Mark => ({ kind: 'wrong', square: queen })),
    };
  }
  if (square === undefined || event === 'place') return scene;
  return { ...scene, marks: [{ square, kind: event === 'try' ? 'selected' : 'stray' }] };
}

export const rising = (square: Square): number => columnOf(square) - rowOf(square);
export const falling = (square: Square): number => columnOf(square) + rowOf(square);

/** Both diagonals of every queen. Those of the newest carry their numbers. */
export function diagonalLines(size: number, queens: readonly Square[]): Line[] {
  const board = allSquares(size);
  return queens.flatMap((queen, i) =>
    (
      [
        ['u', rising],
        ['v', falling],
      ] as const
    ).map(([name, valueOf]): Line => {
      const squares = board.filter((square) => valueOf(square) === valueOf(queen));
      const ends = [squares[0]!, squares.at(-1)!];
      const [from, to] = ends[1] === queen ? ends.reverse() : ends;
      const label = i === queens.length - 1 ? `${name}=${valueOf(queen)}` : undefined;
      return {
        kind: 'guide',
        from: from!,
        to: to!,
        label,
        labelAbove: rowOf(to!) === 1 || (rowOf(to!) < size && name === 'u'),
      };
    }),
  );
}

export function describeMoment(t: Translate, tree: QueensTree, moment: Moment): string {
  const { path, event } = moment;
  if (event === 'start' || event === 'end') return t(`queens.event.${event}`);
  if (isSolved(tree, moment)) return t('queens.event.solved');
  const [square, other] = (event === 'conflict' && tree.conflict(path)) || [tree.newest(path)!, 0];
  return t(`queens.event.${event}`, {
    square: squareName(square),
    other: other ? squareName(other) : '',
  });
}
