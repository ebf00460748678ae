import type { Diagram } from '../board/diagram';
import { DEFAULT_RULES, RULE_SETS } from '../board/rule-sets';
import { makeFen, makeFullFen, parseFen } from '../notation/fen';
import { makeGoal, parseGoal } from '../notation/goal';
import { paramOf, parseDiagramQuery, type Query } from '../notation/link';
import { makeShapes, parseRules, parseShapes, parseSize } from '../notation/squares';
import { catching } from '../problem';
import { startingPosition } from '../rules/layout';

/** A study as it is stored and sent: plain text, and small enough to hold by the thousand. */
export interface Entry {
  readonly title: string;
  readonly note: string;
  readonly rules: string;
  readonly size: number;
  readonly fen: string;
  readonly draw: string;
  /** PDN movetext, where there is any. */
  readonly moves?: string | undefined;
  /** PDN tags, one after another. */
  readonly tags?: string | undefined;
  readonly goal?: string | undefined;
  /** Only in the course, and never stored: what this exercise has replaced. `former.ts` reads it. */
  readonly former?: string | undefined;
}

export interface PositionSet<Item = Entry> {
  readonly name: string;
  readonly entries: readonly Item[];
}

export const makeEntry = ({ position, title, note, shapes }: Diagram): Entry => ({
  title,
  note,
  rules: position.rules,
  size: position.size,
  fen: makeFullFen(position),
  draw: makeShapes(shapes),
});

/** Its first position alone, which is quick whatever the moves. */
export function parseEntry({ title, note, rules, size, fen, draw }: Entry): Diagram {
  const position = parseFen(fen, { rules: parseRules(rules), size: parseSize(size) });
  return { position, title, note, shapes: parseShapes(draw, size) };
}

export const entryQuery = ({
  rules,
  size,
  fen,
  draw,
  title,
  note,
  moves,
  tags,
  goal,
}: Entry): Query => ({ rules, size, fen, draw, title, note, goal, tags, moves });

/** Without a FEN, a link that has moves, or that `mayStart`, means the starting position. */
export function parseEntryQuery(params: URLSearchParams, mayStart = params.has('moves')): Entry {
  const filled = new URLSearchParams(params);
  if (mayStart && paramOf(params, 'fen') === undefined) {
    const rules = parseRules(paramOf(params, 'rules') ?? DEFAULT_RULES);
    const size = parseSize(paramOf(params, 'size') ?? RULE_SETS[rules].size);
    filled.set('fen', makeFen(startingPosition(rules, size)));
  }
  const [moves, tags] = [paramOf(params, 'moves'), paramOf(params, 'tags')];
  const diagram = parseDiagramQuery(filled);
  const goal = parseGoal(paramOf(params, 'goal'), diagram.position);
  return {
    ...makeEntry(diagram),
    ...(goal && { goal: makeGoal(goal) }),
    ...(moves && { moves }),
    ...(tags && { tags }),
  };
}

/** Movetext without its comments, drawings and move numbers. */
export const bareMoves = (moves = ''): string =>
  moves
    .replace(/\{[^}]*\}|\d+\.+/g, ' ')
    .trim()
    .replace(/\s+/g, ' ');

/** A goal does not outlive the square that it names. */
export const goalFor = (entry: Entry, goal: string | undefined): string | undefined =>
  catching(() => parseGoal(goal, parseEntry(entry).position)).value && goal;
