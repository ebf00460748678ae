import { squaresOf, type Position } from '../board/position';
import { squarePair, type Square } from '../board/square';
import { replayOf } from '../rules/replay';
import { makeQuery } from '../notation/prolog';
import { listOf, programOf, type Program, type Trace } from './program';

const DAMA = String.raw`
dama(N, Queen, Men, Best) :-
  findall(R, go(N, Queen, 0/0, Men, R), All),
  include(longest(All), All, Best).

go(N, From, Came, Men, Route) :-
  setof(H, hop(N, From, Came, Men, H), Hops),
  !,
  member(To-Man-Way, Hops),
  selectchk(Man, Men, Rest),
  go(N, To, Way, Rest, [End, Left, Path]),
  Route = [End, Left, [To|Path]].
go(_, End, _, Left, [End, Left, []]).

hop(N, From, CX/CY, Men, To-Man-DX/DY) :-
  member(DX, [-1, 1]), member(DY, [-1, 1]),
  \+ (DX =:= -CX, DY =:= -CY),
  slide(N, From, DX/DY, Men, Man),
  memberchk(Man, Men),
  slide(N, Man, DX/DY, Men, To),
  \+ memberchk(To, Men).

slide(N, X/Y, DX/DY, Men, To) :-
  X1 is X + DX, between(1, N, X1),
  Y1 is Y + DY, between(1, N, Y1),
  ( To = X1/Y1
  ; \+ memberchk(X1/Y1, Men),
    slide(N, X1/Y1, DX/DY, Men, To) ).

longest(All, [_, _, Path]) :-
  length(Path, K), K > 0,
  forall(member([_, _, Other], All),
    (length(Other, J), J =< K)).`;

/** `dama/4` for a position, if it is the problem that the predicate solves. Its moments are those of `hopTree`. */
export function damaProgram(position: Position): Program | undefined {
  if (!makeQuery(position)) return undefined;
  const { size } = position;
  const [queen, men] = [squaresOf(position, 'white')[0]!, squaresOf(position, 'black')];
  const list = (squares: readonly Square[]): string => listOf(squares.map(squarePair));

  const program = programOf(
    DAMA,
    `dama(${size}, ${squarePair(queen)}, ${list(men)}, Best)`,
    ({ path, event }): Trace => {
      if (path.length === 1)
        return {
          goal: 'go(N, Queen, 0/0, Men, R)',
          values: { Queen: squarePair(queen), Men: list(men) },
        };
      const { taken, complete } = replayOf(position, path);
      const [From, To] = path.slice(-2).map(squarePair);
      const Rest = list(men.filter((man) => !taken.includes(man)));
      if (complete && event === 'place')
        return { goal: 'go(_, End, _, Left, [End, Left, []])', values: { End: To!, Left: Rest } };
      return {
        goal: 'go(N, To, Way, Rest, [End, Left, Path])',
        hasFailed: event === 'take-back',
        values: { From: From!, Man: squarePair(taken.at(-1)!), To: To!, Rest },
      };
    },
  );
  return {
    ...program,
    trace: (moment) =>
      moment.event === 'end'
        ? { goal: 'include(longest(All), All, Best)', values: {} }
        : program.trace(moment),
  };
}
