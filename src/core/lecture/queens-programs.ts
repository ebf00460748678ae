import { columnOf, rowOf, squarePair } from '../board/square';
import { falling, queensTree, rising, type QueensTree, type Strategy } from '../queens/strategies';
import { isSolved } from '../tasks/backtracking';
import type { Moment } from '../tasks/walk';
import { listOf, programOf, type Program, type Trace } from './program';

const PAIRS = String.raw`
queens(N, Queens) :-
  place(N, N, [], Queens).

place(0, _, Queens, Queens).
place(X, N, Placed, Queens) :-
  X > 0,
  between(1, N, Y),
  safe(X/Y, Placed),
  Left is X - 1,
  place(Left, N, [X/Y|Placed], Queens).

safe(_, []).
safe(X/Y, [X1/Y1|Others]) :-
  Y =\= Y1,
  abs(X - X1) =\= abs(Y - Y1),
  safe(X/Y, Others).`;

function tracePairs(tree: QueensTree, moment: Moment): Trace {
  const { path, event } = moment;
  const [queen, ...placed] = tree.queens(path).reverse();
  if (isSolved(tree, moment))
    return {
      goal: 'place(0, _, Queens, Queens)',
      values: { Queens: listOf([queen!, ...placed].map(squarePair)) },
    };
  const values = { X: columnOf(queen!), Y: rowOf(queen!), Placed: listOf(placed.map(squarePair)) };
  if (event === 'try') return { goal: 'between(1, N, Y)', values };
  if (event !== 'conflict')
    return {
      goal: 'place(Left, N, [X/Y|Placed], Queens)',
      hasFailed: event === 'take-back',
      values: { Left: values.X - 1, ...values },
    };
  const rival = tree.conflict(path)![1];
  return {
    goal: rowOf(rival) === values.Y ? 'Y =\\= Y1' : 'abs(X - X1) =\\= abs(Y - Y1)',
    hasFailed: true,
    values: { X: values.X, Y: values.Y, X1: columnOf(rival), Y1: rowOf(rival) },
  };
}

const PERMUTATIONS = String.raw`
queens(N, Rows) :-
  build(N, [], Rows),
  \+ clash(Rows).

build(0, Rows, Rows).
build(Y, List, Rows) :-
  Y > 0,
  select(Y, Longer, List),
  Next is Y - 1,
  build(Next, Longer, Rows).

clash(Rows) :-
  nth1(X1, Rows, Y1),
  nth1(X2, Rows, Y2),
  X1 < X2,
  abs(Y1 - Y2) =:= X2 - X1.`;

function tracePermutations(tree: QueensTree, moment: Moment): Trace {
  const { path, event } = moment;
  const rows = (choices: readonly number[]): string => listOf(tree.queens(choices).map(rowOf));
  if (event === 'conflict' || isSolved(tree, moment))
    return {
      goal: '\\+ clash(Rows)',
      hasFailed: event === 'conflict',
      values: { Rows: rows(path) },
    };
  const Y = tree.depth - path.length + 1;
  return event === 'try'
    ? {
        goal: 'select(Y, Longer, List)',
        values: { Y, List: rows(path.slice(0, -1)), Longer: rows(path) },
      }
    : {
        goal: 'build(Next, Longer, Rows)',
        hasFailed: event === 'take-back',
        values: { Next: Y - 1, Longer: rows(path) },
      };
}

const DOMAINS = `
queens(N, Rows) :-
  Low is 1 - N, High is N - 1, Top is 2 * N,
  numlist(1, N, Line),
  numlist(Low, High, Us),
  numlist(2, Top, Vs),
  place(Line, Line, Us, Vs, Rows).

place([], _, _, _, []).
place([X|Xs], Ys, Us, Vs, [Y|Rows]) :-
  select(Y, Ys, Ys1),
  U is X - Y, select(U, Us, Us1),
  V is X + Y, select(V, Vs, Vs1),
  place(Xs, Ys1, Us1, Vs1, Rows).`;

function traceDomains(tree: QueensTree, moment: Moment): Trace {
  const { path, event } = moment;
  if (isSolved(tree, moment))
    return { goal: 'place([], _, _, _, [])', values: { Rows: listOf(path) } };
  const queen = tree.newest(path)!;
  const [X, Y, U, V] = [columnOf(queen), rowOf(queen), rising(queen), falling(queen)];
  if (event === 'try') return { goal: 'select(Y, Ys, Ys1)', values: { X, Y } };
  if (event !== 'conflict')
    return {
      goal: 'place(Xs, Ys1, Us1, Vs1, Rows)',
      hasFailed: event === 'take-back',
      values: { X, Y, U, V },
    };
  return rising(tree.conflict(path)![1]) === U
    ? { goal: 'select(U, Us, Us1)', hasFailed: true, values: { X, Y, U } }
    : { goal: 'select(V, Vs, Vs1)', hasFailed: true, values: { X, Y, U, V } };
}

const PROGRAMS = {
  pairs: [PAIRS, 'Queens', tracePairs],
  permutations: [PERMUTATIONS, 'Rows', tracePermutations],
  domains: [DOMAINS, 'Rows', traceDomains],
} as const;

export function queensProgram(strategy: Strategy, size: number): Program {
  const [source, answer, trace] = PROGRAMS[strategy];
  const tree = queensTree(strategy, size);
  return programOf(source, `queens(${size}, ${answer})`, (moment) => trace(tree, moment));
}
