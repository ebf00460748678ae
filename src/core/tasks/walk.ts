/** A tree that is made on demand. A node is named by the choices that lead to it. */
export interface Tree {
  /** In the order that the search tries them. */
  choices(path: readonly number[]): readonly number[];
  /** Whether the search keeps the last choice and goes deeper. */
  accepts(path: readonly number[]): boolean;
}

/**
 * One moment of a backtracking search. Both its neighbours follow from it alone, so a search of
 * any length can be stepped either way without a history.
 */
export interface Moment {
  readonly path: readonly number[];
  readonly event: 'start' | 'try' | 'conflict' | 'place' | 'take-back' | 'end';
}

export const START: Moment = { path: [], event: 'start' };
export const END: Moment = { path: [], event: 'end' };

function sibling(tree: Tree, path: readonly number[], offset: 1 | -1): number[] | undefined {
  const parent = path.slice(0, -1);
  const choices = tree.choices(parent);
  const choice = choices[choices.indexOf(path.at(-1)!) + offset];
  return choice === undefined ? undefined : [...parent, choice];
}

const entering = (path: readonly number[]): Moment =>
  path.length > 0 ? { path, event: 'place' } : START;

const leaving = (path: readonly number[]): Moment =>
  path.length > 0 ? { path, event: 'take-back' } : END;

const lastOf = (tree: Tree, path: readonly number[]): Moment => ({
  path,
  event: tree.accepts(path) ? 'take-back' : 'conflict',
});

export function nextMoment(tree: Tree, { path, event }: Moment): Moment | undefined {
  if (event === 'end') return undefined;
  if (event === 'try') return { path, event: tree.accepts(path) ? 'place' : 'conflict' };
  if (event === 'start' || event === 'place') {
    const [first] = tree.choices(path);
    return first === undefined ? leaving(path) : { path: [...path, first], event: 'try' };
  }
  const next = sibling(tree, path, 1);
  return next ? { path: next, event: 'try' } : leaving(path.slice(0, -1));
}

export function previousMoment(tree: Tree, { path, event }: Moment): Moment | undefined {
  if (event === 'start') return undefined;
  if (event === 'place' || event === 'conflict') return { path, event: 'try' };
  if (event === 'try') {
    const before = sibling(tree, path, -1);
    return before ? lastOf(tree, before) : entering(path.slice(0, -1));
  }
  const last = tree.choices(path).at(-1);
  return last === undefined ? entering(path) : lastOf(tree, [...path, last]);
}

const EVENTS: readonly Moment['event'][] = [
  'start',
  'try',
  'conflict',
  'place',
  'take-back',
  'end',
];

/** The moment that an event and a path name, if the search ever has it. */
export function momentIn(tree: Tree, name: string, path: readonly number[]): Moment | undefined {
  const event = EVENTS.find((own) => own === name);
  if (event === 'start' || event === 'end') return event === 'start' ? START : END;
  const isReached = path.every((choice, depth) => {
    const above = path.slice(0, depth);
    return (depth === 0 || tree.accepts(above)) && tree.choices(above).includes(choice);
  });
  const fits =
    event &&
    path.length > 0 &&
    isReached &&
    (event === 'try' || tree.accepts(path) === (event !== 'conflict'));
  return fits ? { path, event } : undefined;
}
