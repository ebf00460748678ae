import { squarePair } from '../board/square';
import type { KnightQuestion } from '../knight/paths';
import type { TourOrder, TourQuestion } from '../knight/tour';
import { listOf, programOf, type Program, type Trace } from './program';

const JUMP = `
jump(N, X/Y, X1/Y1) :-
  member(DX, [-2, -1, 1, 2]),
  member(DY, [-2, -1, 1, 2]),
  abs(DX * DY) =:= 2,
  X1 is X + DX, between(1, N, X1),
  Y1 is Y + DY, between(1, N, Y1).`;

const PATHS = `
path(N, Start, Last, Stops, Path) :-
  fits(0, Start, Stops),
  go(N, 0-Start, Last, Stops, Path).

go(_, Last-End, Last, _, [End]).
go(N, J-From, Last, Stops, [From|Path]) :-
  J < Last, K is J + 1,
  jump(N, From, To),
  fits(K, To, Stops),
  go(N, K-To, Last, Stops, Path).

fits(K, Square, Stops) :-
  forall(member(K-S, Stops), S = Square).
${JUMP}`;

export function pathsProgram({ size, from, jumps, via, to, toRow }: KnightQuestion): Program {
  const Stops = listOf([
    ...via.map(({ jump, square }) => `${jump}-${squarePair(square)}`),
    ...(to === undefined ? [] : [`${jumps}-${squarePair(to)}`]),
    ...(toRow === undefined ? [] : [`${jumps}-_/${toRow}`]),
  ]);
  return programOf(
    PATHS,
    `path(${size}, ${squarePair(from)}, ${jumps}, ${Stops}, Path)`,
    ({ path, event }): Trace => {
      const [K, To] = [path.length - 1, squarePair(path.at(-1)!)];
      const hasFailed = event === 'conflict' || event === 'take-back';
      if (event === 'place' && K === jumps)
        return { goal: 'go(_, Last-End, Last, _, [End])', values: { Last: K, End: To } };
      if (K === 0) {
        const isChecking = event === 'try' || event === 'conflict';
        return {
          goal: isChecking ? 'fits(0, Start, Stops)' : 'go(N, 0-Start, Last, Stops, Path)',
          hasFailed,
          values: { Start: To, Stops },
        };
      }
      if (event === 'try')
        return { goal: 'jump(N, From, To)', values: { K, From: squarePair(path.at(-2)!), To } };
      return {
        goal: event === 'conflict' ? 'fits(K, To, Stops)' : 'go(N, K-To, Last, Stops, Path)',
        hasFailed,
        values: { K, To, Stops },
      };
    },
  );
}

const tour = (choice: string): string => String.raw`
tour(N, Start, Tour) :-
  go(N, [Start], Tour).

go(N, Seen, Tour) :-
  length(Seen, K), K =:= N * N,
  reverse(Seen, Tour).
go(N, Seen, Tour) :-
  ${choice},
  go(N, [To|Seen], Tour).

free(N, [From|Before], Next) :-
  jump(N, From, Next),
  \+ memberchk(Next, Before).
`;

const BEST = `
best(N, Seen, Next) :-
  findall(W-S, ways(N, Seen, S, W), All),
  keysort(All, Sorted),
  member(_-Next, Sorted).

ways(N, Seen, S, W) :-
  free(N, Seen, S),
  findall(T, free(N, [S|Seen], T), Ts),
  length(Ts, W).
`;

export function tourProgram({ size, from }: TourQuestion, order: TourOrder): Program {
  const choice = order === 'plain' ? 'free(N, Seen, To)' : 'best(N, Seen, To)';
  const source = tour(choice) + (order === 'plain' ? '' : BEST) + JUMP;
  return programOf(source, `tour(${size}, ${squarePair(from)}, Tour)`, ({ path, event }): Trace => {
    const [To, ...before] = path.map(squarePair).reverse();
    const hasFailed = event === 'take-back';
    if (event === 'place' && path.length === size * size)
      return {
        goal: 'reverse(Seen, Tour)',
        values: { K: path.length, Tour: listOf(path.map(squarePair)) },
      };
    if (path.length === 1)
      return { goal: 'go(N, [Start], Tour)', hasFailed, values: { Start: To! } };
    return {
      goal: event === 'try' ? choice : 'go(N, [To|Seen], Tour)',
      hasFailed,
      values: { To: To!, Seen: listOf(before) },
    };
  });
}
