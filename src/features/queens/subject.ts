import { queensScene } from '../../backtracking/scenes';
import type { Subject } from '../../backtracking/subject';
import type { Lettering } from '../../backtracking/use-lettering';
import { allSquares, rowOf } from '../../core/board/square';
import { queensProgram } from '../../core/lecture/queens-programs';
import {
  falling,
  queensTree,
  rising,
  type QueensTree,
  type Strategy,
} from '../../core/queens/strategies';
import { isSolved, standingPath } from '../../core/tasks/backtracking';
import type { Moment } from '../../core/tasks/walk';
import type { Line, Mark, Scene } from '../../ui/board/scene';

function sceneAt(tree: QueensTree, moment: Moment): Scene {
  const { path, event } = moment;
  const scene = queensScene(tree.depth, tree.queens(standingPath(moment)));
  const conflict = event === 'conflict' ? tree.conflict(path) : undefined;
  if (conflict) {
    const [from, to] = conflict;
    return {
      ...scene,
      lines: [{ kind: 'wrong', from, to }],
      marks: conflict.map((square): Mark => ({ kind: 'wrong', square })),
    };
  }
  const square = tree.newest(path);
  if (square === undefined || event === 'place') return scene;
  return { ...scene, marks: [{ square, kind: event === 'try' ? 'selected' : 'stray' }] };
}

/** Adds both diagonals of every queen. Those of the newest carry their numbers. */
export function withDiagonals(scene: Scene): Scene {
  const { size } = scene;
  const board = allSquares(size);
  const queens = [...scene.figures.keys()];
  const diagonals = queens.flatMap((queen, i) =>
    Object.entries({ u: rising, v: falling }).map(([name, valueOf]): Line => {
      const squares = board.filter((square) => valueOf(square) === valueOf(queen));
      const ends = [squares[0]!, squares.at(-1)!];
      const [from, to] = ends[1] === queen ? ends.reverse() : ends;
      return {
        kind: 'guide',
        from: from!,
        to: to!,
        label: i === queens.length - 1 ? `${name}=${valueOf(queen)}` : undefined,
        labelAbove: rowOf(to!) === 1 || (rowOf(to!) < size && name === 'u'),
      };
    }),
  );
  return { ...scene, lines: [...diagonals, ...(scene.lines ?? [])] };
}

function describe(
  { t, write }: Lettering,
  strategy: Strategy,
  tree: QueensTree,
  moment: Moment,
): string {
  const { path, event } = moment;
  if (event === 'start' || event === 'end') return t('queens.event.start');
  if (isSolved(tree, moment)) return t('queens.event.solved');
  // A permutation grows by insertion, so its queens shift.
  if (strategy === 'permutations' && (event === 'try' || event === 'take-back')) {
    const newest = tree.newest(path)!;
    return t(`queens.list.${event}`, { row: rowOf(newest), square: write(newest) });
  }
  const [square, other] = (event === 'conflict' && tree.conflict(path)) || [tree.newest(path)!, 0];
  return t(`queens.event.${event}`, { square: write(square), other: other ? write(other) : '' });
}

export function queensSubject(lettering: Lettering, strategy: Strategy, size: number): Subject {
  const tree = queensTree(strategy, size);
  // A permutation's queens shift as it grows, so its node is the list, while that is short.
  const isList = strategy === 'permutations' && size < 10;
  return {
    name: lettering.t(`queens.strategy.${strategy}`),
    spec: { kind: 'queens', strategy, size },
    search: tree,
    program: queensProgram(strategy, size),
    sceneAt: (moment) => sceneAt(tree, moment),
    describe: (moment) => describe(lettering, strategy, tree, moment),
    nameOf: (path) =>
      isList ? tree.queens(path).map(rowOf).join('') : lettering.write(tree.newest(path)!),
  };
}
