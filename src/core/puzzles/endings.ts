import { diagramOf } from '../board/diagram';
import type { Position } from '../board/position';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import { DRAWN, isWin } from '../endings/code';
import { Oracle } from '../endings/oracle';
import { tablebaseFor, type TableStore } from '../endings/store';
import type { Tablebase } from '../endings/tablebase';
import { lineOf, studyOf, type Study } from '../game/study';
import { FastBoard } from '../lookahead/fast-board';
import { pick, seededRandom, type Random } from '../tasks/random';
import { reportingAs, type Task } from '../tasks/task';
import { answerOf } from './compose';
import { SmallEndings } from './ending-positions';
import { endingLine, isOfGrade, type EndingOrder } from './ending-recipes';
import type { EndingTheme, Grade } from './ending-themes';

export interface EndingRequest {
  readonly rules: RulesId;
  readonly size: number;
  readonly count: number;
  readonly seed: string;
  readonly theme: EndingTheme;
  readonly grade: Grade;
}

/** Positions are counted, not pauses, since there are fewer of those where tables are cached. */
const TRIES_PER_PUZZLE = 60_000;
/** For this many, a puzzle must have other pieces than the two before it. */
const TRIES_FOR_VARIETY = 2000;
const TRIES_PER_PAUSE = 50;

const piecesIn = ({ pieces }: Position): string => [...pieces.values()].sort().join();

const firstMoveOf = ({ moves }: Study): string => moves[0]!.move.path.join();

const isNewAfter = (found: readonly Study[], study: Study): boolean =>
  !found.slice(-2).map(firstMoveOf).includes(firstMoveOf(study)) &&
  !found.map(answerOf).includes(answerOf(study));

/** Scatters pieces until the tables show a puzzle. */
class EndingFinder {
  private readonly oracle: Oracle;
  private readonly board: FastBoard;

  constructor(
    private readonly endings: SmallEndings,
    tablebase: Tablebase,
    private readonly random: Random,
  ) {
    this.oracle = new Oracle(tablebase);
    this.board = new FastBoard(endings.plan.position);
  }

  *next(found: readonly Study[], order: EndingOrder): Task<Study | undefined> {
    const { endings, random } = this;
    const recent = found.slice(-2).map(({ position }) => piecesIn(position));
    const mayLead = order.goal === 'win' && order.theme !== 'opposition';
    const sides = endings.sides.filter(({ white, black }) => mayLead || white <= black);
    // A king that flies has no need of the opposition.
    const hasKings =
      order.theme !== 'opposition' || RULE_SETS[endings.plan.position.rules].kings === 'short';
    for (let tries = 1; tries <= TRIES_PER_PUZZLE; tries++) {
      if (tries % TRIES_PER_PAUSE === 0) yield;
      const position = endings.scatter(random, pick(random, sides), hasKings);
      if (!this.hasValue(position, order)) continue;
      if (tries <= TRIES_FOR_VARIETY && recent.includes(piecesIn(position))) continue;
      const line = yield* endingLine(this.oracle, position, order);
      if (!line) continue;
      const goal = { kind: order.goal };
      const study = { ...studyOf(diagramOf(position)), goal, moves: lineOf(line) };
      if (isNewAfter(found, study)) return study;
    }
    return undefined;
  }

  private hasValue(position: Position, order: EndingOrder): boolean {
    this.board.setUp(position);
    const code = this.oracle.tablebase.probe(this.board)!;
    return order.goal === 'draw' ? code === DRAWN : isWin(code) && isOfGrade(order, code - 1);
  }
}

/** A theme's goals take turns, for as long as each is found. */
const GOALS: Readonly<Record<EndingTheme, readonly EndingOrder['goal'][]>> = {
  'win-ending': ['win'],
  'hold-draw': ['draw'],
  'only-move': ['win', 'draw'],
  opposition: ['win'],
};

/** Each pause gives the puzzles so far. The store saves time, and changes none of them. */
export function* endingPuzzles(
  { rules, size, count, seed, theme, grade }: EndingRequest,
  store?: TableStore,
): Task<Study[], readonly Study[]> {
  let found: Study[] = [];
  const endings = SmallEndings.on(rules, size);
  if (!endings) return found;
  const tablebase = yield* reportingAs(found, tablebaseFor(endings.plan, store));
  const finder = new EndingFinder(endings, tablebase, seededRandom(`${theme} ${grade} ${seed}`));
  for (let goals = GOALS[theme]; found.length < count && goals.length > 0;) {
    const goal = goals[found.length % goals.length]!;
    const study = yield* reportingAs(found, finder.next(found, { theme, grade, goal }));
    if (study) found = [...found, study];
    else goals = goals.filter((other) => other !== goal);
    yield found;
  }
  return found;
}
