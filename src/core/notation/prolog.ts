import { colourOf, type Piece } from '../board/piece';
import { squaresOf, type Position, type Route } from '../board/position';
import { squarePair, type Square } from '../board/square';
import { Refusal } from '../problem';
import { DEFAULT_RULES } from '../board/rule-sets';
import { checkedSquare, parseSize } from './squares';

/** A square as `X/Y`, with where it stands in the text. */
interface Pair {
  readonly column: number;
  readonly row: number;
  readonly offset?: number;
}

/** The position of the predicate `dama(N, Queen, Black, _)`. */
export function predicatePosition(size: number, queen: Pair, black: readonly Pair[]): Position {
  const pieces = new Map<Square, Piece>();
  for (const { column, row, offset = 0 } of [queen, ...black]) {
    const square = checkedSquare(column, row, size, undefined, offset);
    if (pieces.has(square)) throw new Refusal('square-twice', { text: squarePair(square), offset });
    pieces.set(square, pieces.size === 0 ? 'white-king' : 'black-man');
  }
  return { rules: DEFAULT_RULES, size, turn: 'white', pieces };
}

class Tokens {
  token = '';
  start = 0;
  /** The end of the last token that was accepted. */
  end: number;
  private readonly pattern = /\s+|%[^\r\n]*|\/\*[^]*?(?:\*\/|$)|(-?\d+|[\p{L}_][\p{L}\d_]*|[^])/uy;

  constructor(
    private readonly text: string,
    offset: number,
  ) {
    this.end = this.pattern.lastIndex = offset;
    this.advance();
  }

  accept(wanted: string | RegExp): string | undefined {
    const { token } = this;
    if (typeof wanted === 'string' ? token.toLowerCase() !== wanted : !wanted.test(token))
      return undefined;
    this.end = this.start + token.length;
    this.advance();
    return token;
  }

  expect(wanted: string | RegExp, example = String(wanted)): string {
    const token = this.accept(wanted);
    if (token !== undefined) return token;
    throw this.token === ''
      ? new Refusal('ends-early', { other: example, offset: this.end })
      : new Refusal('expected', { text: this.token, other: example, offset: this.start });
  }

  private advance(): void {
    let match: RegExpExecArray | null;
    do match = this.pattern.exec(this.text);
    while (match && match[1] === undefined);
    this.token = match?.[1] ?? '';
    this.start = match?.index ?? this.text.length;
  }
}

const INTEGER = /^-?\d+$/;

function parsePair(tokens: Tokens): Pair {
  const offset = tokens.start;
  const column = Number(tokens.expect(INTEGER, 'X/Y'));
  tokens.expect('/');
  return { column, row: Number(tokens.expect(INTEGER, 'X/Y')), offset };
}

/** Reads the query whose word `dama` stands at `offset`. */
export function parseQuery(text: string, offset: number): { position: Position; end: number } {
  const tokens = new Tokens(text, offset);
  tokens.expect('dama');
  tokens.expect('(');
  const sizeAt = tokens.start;
  const size = parseSize(tokens.expect(/^[-\p{L}\d_]/u, 'N'), sizeAt);
  tokens.expect(',');
  const queen = parsePair(tokens);
  tokens.expect(',');
  tokens.expect('[');
  const black: Pair[] = [];
  if (!tokens.accept(']')) {
    do black.push(parsePair(tokens));
    while (tokens.accept(','));
    tokens.expect(']');
  }
  if (tokens.accept(',')) tokens.expect(/^[\p{L}_]/u, ANSWER_VARIABLE);
  tokens.expect(')');
  tokens.accept('.');
  return { position: predicatePosition(size, queen, black), end: tokens.end };
}

const ANSWER_VARIABLE = 'LSolucoes';

const makeList = (squares: readonly Square[]): string => `[${squares.map(squarePair).join(', ')}]`;

const opponents = ({ pieces, turn }: Position): Square[] =>
  [...pieces].filter(([, piece]) => colourOf(piece) !== turn).map(([square]) => square);

/** Nothing unless the position is one white queen to move against black men, under Papista rules. */
export function makeQuery(position: Position): string | undefined {
  const { rules, size, turn, pieces } = position;
  const [queen, ...others] = squaresOf(position, 'white');
  const black = opponents(position);
  const fits =
    rules === DEFAULT_RULES &&
    turn === 'white' &&
    queen &&
    others.length === 0 &&
    pieces.get(queen) === 'white-king' &&
    black.every((square) => pieces.get(square) === 'black-man');
  return fits
    ? `?- dama(${size}, ${squarePair(queen)}, ${makeList(black)}, ${ANSWER_VARIABLE}).`
    : undefined;
}

/** The end square, the men left in their input order, and the landings. */
export function solutionOf(
  position: Position,
  { path, taken }: Route,
): [Square, Square[], Square[]] {
  return [
    path.at(-1)!,
    opponents(position).filter((square) => !taken.includes(square)),
    path.slice(1),
  ];
}

/** The answer in pieces, since it can be larger than memory. */
export function* makeAnswer(position: Position, routes: Iterable<Route>): Generator<string, void> {
  yield `${ANSWER_VARIABLE} = [`;
  let separator = '';
  for (const route of routes) {
    const [end, left, landings] = solutionOf(position, route);
    yield `${separator}[${squarePair(end)}, ${makeList(left)}, ${makeList(landings)}]`;
    separator = ', ';
  }
  yield ']';
}
