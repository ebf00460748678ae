import { makeAnswer, makeQuery } from '../notation/prolog';
import { searchFully } from '../solver/search';
import type { PackTest } from './pack';

const OPENING = `% Tests for dama/4. Run them with: swipl -g run_tests -t halt PROGRAM.pl THIS_FILE.pl

:- use_module(library(plunit)).
:- use_module(library(time)).

:- begin_tests(dama).

% The first answer, in an order of its own. Failing and staying put both mean no capture.
answers(Goal, Expected, Got, Wanted) :-
    Goal =.. [_, _, Queen, Black, Answer],
    (   call_with_time_limit(10, Goal) -> true ; Answer = [] ),
    ordered(Expected, Wanted),
    ordered([[Queen, Black, []]], Still),
    (   ground(Answer), ordered(Answer, Ordered)
    ->  ( Ordered == Still -> Got = [] ; Got = Ordered )
    ;   Got = Answer
    ).

ordered(Solutions, Ordered) :-
    maplist(men_ordered, Solutions, Each),
    msort(Each, Ordered).

men_ordered([End, Left, Landings], [End, Men, Landings]) :-
    msort(Left, Men).
`;

function makeTest({ name, position }: PackTest, index: number): string {
  const goal = makeQuery(position)!.replace(/^\?- (.*) \w+\)\.$/, '$1 _)');
  const expected = [...makeAnswer(position, searchFully(position).routes())].slice(1).join('');
  return `test(t${index + 1}_${name}, Got == Wanted) :-
    answers(${goal},
        [${expected},
        Got, Wanted).
`;
}

/** A unit for SWI-Prolog that needs nothing but the program under test. */
export const makePlunit = (pack: readonly PackTest[]): string =>
  [OPENING, ...pack.map(makeTest), ':- end_tests(dama).\n'].join('\n');
