import type { tallied } from '../../core/live/question';
import type { Line, Mark } from '../../ui/board/scene';

/** How the room's answers are drawn. */

export type Poll = ReturnType<typeof tallied>;

/** `made` hops of each answer were given with the question. */
export const arrowsOf = (tally: Poll, made: number): Line[] =>
  tally.flatMap(({ path }) =>
    path.slice(made + 1).map((to, i): Line => ({ kind: 'hint', from: path[made + i]!, to })),
  );

/** Each count is where its answer ends. Those of one square stand together, or they would cover each other. */
export const countsOf = (tally: Poll): Mark[] =>
  [...new Set(tally.map(({ path }) => path.at(-1)!))].map((square) => ({
    kind: 'label',
    square,
    label: tally.flatMap(({ path, count }) => (path.at(-1) === square ? count : [])).join('+'),
  }));
