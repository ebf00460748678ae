% dama/4 for the tests of marking. It is right unless a mistake/1 fact is asserted.

:- dynamic mistake/1.

dama(N, Queen, Black, Solutions) :-
    ( mistake(eight_by_eight) -> Size = 8 ; Size = N ),
    findall(Length-[End, Left, Landings],
            ( route(Size, Queen, Queen, none, Black, [], Left, Landings),
              last(Landings, End),
              length(Landings, Length) ),
            Routes),
    longest(Routes, Longest),
    reported(Longest, Queen, Solutions).

longest([], []) :- !.
longest(Routes, Longest) :-
    max_member(Most-_, Routes),
    findall(Solution, member(Most-Solution, Routes), Longest).

reported([], Queen, [[Queen, [], []]]) :- mistake(no_capture), !.
reported([First|_], _, [First]) :- mistake(first_only), !.
reported(Solutions, _, Solutions).

route(_, _, _, _, Men, _, Men, []).
route(Size, Start, From, Came, Men, Taken, Left, [To|Landings]) :-
    member(Way, [1/1, 1/(-1), (-1)/1, (-1)/(-1)]),
    ( mistake(turning_back) -> true ; \+ opposite(Came, Way) ),
    ( mistake(lifting_late) -> append(Taken, Men, Standing) ; Standing = Men ),
    ( mistake(start_occupied) -> Occupied = [Start|Standing] ; Occupied = Standing ),
    ( Before = From ; slide(Size, Occupied, From, Way, Before) ),
    step(Size, Before, Way, Victim),
    selectchk(Victim, Men, Others),
    slide(Size, Occupied, Victim, Way, To),
    ( mistake(just_behind) -> step(Size, Victim, Way, To) ; true ),
    route(Size, Start, To, Way, Others, [Victim|Taken], Left, Landings).

opposite(A/B, C/D) :- A + C =:= 0, B + D =:= 0.

step(Size, X/Y, DX/DY, X1/Y1) :-
    X1 is X + DX, Y1 is Y + DY,
    between(1, Size, X1), between(1, Size, Y1).

slide(Size, Occupied, From, Way, To) :-
    step(Size, From, Way, Next),
    \+ memberchk(Next, Occupied),
    ( To = Next ; slide(Size, Occupied, Next, Way, To) ).
