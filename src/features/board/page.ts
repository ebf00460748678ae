import { diagramOf, type Diagram } from '../../core/board/diagram';
import { resized, squaresOf, type Position } from '../../core/board/position';
import type { RulesId } from '../../core/board/rule-sets';
import { isOnBoard, type Square } from '../../core/board/square';
import { ruleOn, UNSOUGHT } from '../../core/game/referee';
import { replaysOf } from '../../core/game/staged';
import { diagramQuery, paramOf, parseDiagramQuery, type Query } from '../../core/notation/link';
import { makeSquares, parseRules, parseSize, parseSquares } from '../../core/notation/squares';
import { catching, Refusal, type Problem } from '../../core/problem';
import { hopTree } from '../../core/rules/hop-tree';
import { withRules } from '../../core/rules/layout';
import { makeEntry } from '../../core/sets/entry';
import { originQuery, parseOrigin, type EntryOrigin } from '../../core/sets/origin';
import { momentIn, type Moment } from '../../core/tasks/walk';
import type { Stumble } from '../../draughts/view/words';
import { PageStore } from '../../state/routing/page';
import {
  makeFlag,
  makeOrdinal,
  parseChoice,
  parseCount,
  parseFlag,
  parseOrdinal,
} from '../../state/routing/params';
import { useSettings } from '../../state/storage/settings';
import { firstExample } from './examples';

export const TABS = ['routes', 'tree', 'compare'] as const;

/** What is shown of a position's answer. It holds for that position alone. */
export interface Focus {
  /** The route on the board: one of the list by its number, or any other by its path. */
  readonly route: bigint | undefined;
  readonly path: readonly Square[] | undefined;
  /** A shot, as the landings of each move, once someone has stepped into it before the search ended. */
  readonly line: readonly (readonly Square[])[] | undefined;
  readonly hop: number;
  /** How many times the look-ahead was asked to go further. */
  readonly effort: number;
  /** Where the walk through the search tree stands. */
  readonly moment: Moment | undefined;
}

export const MOST_EFFORT = 3;

export const FIRST_FOCUS: Focus = {
  route: undefined,
  path: undefined,
  line: undefined,
  hop: 0,
  effort: 0,
  moment: undefined,
};

export interface BoardPage extends Focus {
  readonly diagram: Diagram;
  readonly origin: EntryOrigin | undefined;
  /** The set that positions are being added to, one after another. */
  readonly into: string | undefined;
  readonly isFlipped: boolean;
  readonly isHidden: boolean;
  readonly tab: (typeof TABS)[number];
  /** `dama/4` stands beside the tree. */
  readonly showsProgram: boolean;
  /** The tree or the two boards fill the screen. Routes are presented as slides instead. */
  readonly isPresenting: boolean;
  /** The rule sets that were chosen for comparing. */
  readonly first: RulesId | undefined;
  readonly second: RulesId | undefined;
}

const opening = (): BoardPage => ({
  ...FIRST_FOCUS,
  diagram: diagramOf(firstExample(useSettings.getState().rules)),
  origin: undefined,
  into: undefined,
  isFlipped: false,
  isHidden: false,
  tab: 'routes',
  showsProgram: false,
  isPresenting: false,
  first: undefined,
  second: undefined,
});

/** The tree stands beside the program, or is presented, and takes the room of the tools. */
export const showsSearch = ({ tab, showsProgram, isPresenting, isHidden }: BoardPage): boolean =>
  tab === 'tree' && (showsProgram || isPresenting) && !isHidden;

/** Shapes do not outlive the squares that they are on. */
export function withPosition(diagram: Diagram, position: Position): Diagram {
  const shapes = diagram.shapes.filter(
    ({ from, to }) => isOnBoard(from, position.size) && isOnBoard(to, position.size),
  );
  return { ...diagram, position, shapes };
}

/** An address with no position goes on with the last one, under the rules and size that it names. */
function resumed(params: URLSearchParams, last: BoardPage): BoardPage {
  const [rules, size] = [params.get('rules'), params.get('size')];
  if (rules === null && size === null) return last;
  const ruled =
    rules === null ? last.diagram.position : withRules(last.diagram.position, parseRules(rules));
  return {
    ...last,
    ...FIRST_FOCUS,
    diagram: withPosition(last.diagram, size === null ? ruled : resized(ruled, parseSize(size))),
  };
}

/** Where a path from a link breaks the rules, if it does. */
export function stumbleIn(position: Position, path: readonly Square[] = []): Stumble | undefined {
  const ruling = path.length > 1 ? ruleOn(position, path, UNSOUGHT) : undefined;
  if (ruling?.kind !== 'fault') return undefined;
  const { hop, fault } = ruling;
  return { hop, fault, from: path[hop - 1]!, to: path[hop]! };
}

function parseFocus(params: URLSearchParams, position: Position): Focus {
  const path = parseSquares(params.get('path') ?? '', position.size);
  const [event, node = ''] = params.get('node')?.split(':') ?? [];
  const moment = event
    ? momentIn(hopTree(position), event, parseSquares(node, position.size))
    : undefined;
  const line = params
    .get('line')
    ?.split(' ')
    .map((move) => parseSquares(move, position.size));
  if (
    (line && replaysOf(position, line).length < line.length) ||
    (event && !moment) ||
    path.length === 1 ||
    (path.length > 0 && !squaresOf(position, position.turn).includes(path[0]!))
  )
    throw new Refusal('bad-link');
  return {
    route: parseOrdinal(params, 'route'),
    path: path.length > 0 ? path : undefined,
    line,
    // A link to a wrong route opens where it goes wrong.
    hop: params.has('hop') ? parseCount(params, 'hop') : (stumbleIn(position, path)?.hop ?? 1) - 1,
    effort: Math.min(MOST_EFFORT, parseCount(params, 'further')),
    moment,
  };
}

function parse(
  params: URLSearchParams,
  last = opening(),
  complain: (problem: Problem) => void,
): BoardPage {
  if (paramOf(params, 'fen') === undefined)
    return resumed(params, { ...last, isPresenting: false });
  const diagram = parseDiagramQuery(params);
  const { value: focus = FIRST_FOCUS, problem } = catching(() =>
    parseFocus(params, diagram.position),
  );
  if (problem) complain(problem);
  const rulesIn = (name: string): RulesId | undefined =>
    params.has(name) ? parseRules(params.get(name)!) : undefined;
  return {
    ...focus,
    diagram,
    origin: parseOrigin(params, () => makeEntry(diagram)),
    into: params.get('into') ?? undefined,
    isFlipped: parseFlag(params, 'flip'),
    isHidden: parseFlag(params, 'hide'),
    tab: parseChoice(params, 'tab', TABS),
    showsProgram: parseFlag(params, 'program'),
    isPresenting: parseFlag(params, 'present'),
    first: rulesIn('first'),
    second: rulesIn('second'),
  };
}

const make = (page: BoardPage): Query => ({
  ...diagramQuery(page.diagram),
  flip: makeFlag(page.isFlipped),
  hide: makeFlag(page.isHidden),
  tab: page.tab === 'routes' ? undefined : page.tab,
  route: makeOrdinal(page.route),
  path: page.path && makeSquares(page.path),
  line: page.line?.map(makeSquares).join(' '),
  hop: page.hop || (stumbleIn(page.diagram.position, page.path) && 0),
  further: page.effort || undefined,
  node: page.moment && `${page.moment.event}:${makeSquares(page.moment.path)}`,
  program: makeFlag(page.showsProgram),
  present: makeFlag(page.isPresenting),
  first: page.first,
  second: page.second,
  into: page.into,
  ...originQuery(page.origin),
});

export const boardPage = new PageStore<BoardPage>('captures', { parse, make });
