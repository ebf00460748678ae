import { ENDING_THEMES } from '../core/puzzles/ending-themes';
import { THEMES } from '../core/puzzles/themes';

export const HELP = `Dama is a draughts board for schools: captures, games, endings and a year of lessons.

  dama [serve] [--port P] [--host [ADDRESS]] [--data DIR] [--public-url URL]
  dama invite [--for NAME] [--data DIR] [--public-url URL]
  dama backup FILE [--data DIR]
  dama restore FILE [--data DIR]
  dama solve INPUT [--rules R] [--size N] [--format text|json|prolog]
             [--limit K|all] [--offset I] [--timeout SECONDS] [--memory MB]
  dama moves INPUT [--rules R] [--size N] [--format text|json]
  dama perft INPUT --depth D [--rules R] [--size N] [--merged] [--runs-once]
                   [--timeout SECONDS]
  dama replay INPUT [--rules R] [--size N] [--format text|json|pdn]
  dama explore INPUT [--fen FEN] [--rules R] [--size N] [--format text|json]
  dama analyse INPUT [--rules R] [--size N] [--format text|json]
                     [--depth D] [--timeout SECONDS] [--memory MB]
  dama verify INPUT [--rules R] [--size N] [--format text|json] [--timeout SECONDS]
  dama review INPUT [--rules R] [--size N] [--format text|json] [--timeout SECONDS]
  dama ending INPUT [--rules R] [--size N] [--format text|json]
                    [--timeout SECONDS] [--memory MB]
  dama diagram IMAGE... [--rules R] [--format text|json|pdn]
  dama puzzles --rules R --theme T [--size N] [--count K] [--seed S]
               [--grade easy|medium|hard] [--format pdn|json]
  dama course --rules R [--lesson N] [--format pdn|json]
  dama tests [--count K] [--seed S] [--format prolog|plunit]
  dama check TESTS ANSWERS... [--format text|json|csv] [--timeout SECONDS]
  dama queens N [--count] [--limit K|all] [--strategy pairs|permutations|domains]
             [--fixed SQUARES] [--one-of SQUARES] [--timeout SECONDS]
  dama knight --from SQUARE --jumps J [--via JUMP:SQUARE] [--to SQUARE] [--to-row Y]
             [--size N] [--count] [--limit K|all] [--offset I]
  dama knight --from SQUARE --tour [--size N]

dama serve serves the app, relays the live lesson, and keeps a school's classes in DIR.
--host opens it to the room. dama invite prints a link for a new teacher, or for one
who has lost their password.

INPUT is a position as text, a file's path, or - for standard input:

  dama solve 'W:WKc3:Ba7,c7,e5,e7,f2,g5,h2'

Themes: ${THEMES.slice(0, 4).join(', ')},
${THEMES.slice(4).join(', ')}.
Endings, which take --grade: ${ENDING_THEMES.join(', ')}.
Several themes, with commas between them, take turns.

dama explore counts the moves that a PDN file's games play from a position.

dama diagram reads the boards in PNG, JPEG or GIF files.

dama tests makes queries for the Prolog predicate dama/4. dama check marks files of
what programs printed for them, and exits with 1 when an answer is not right.

--encoding windows-1250|windows-1251|windows-1252 is for a file that is not Unicode.

Exit status: 0 for an answer, 2 for bad input, 3 when time, memory or disk ran out.
`;
