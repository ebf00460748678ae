import { mainLine } from '../core/game/study';
import { positionJson, gameJson } from '../core/notation/json';
import { checkMovetext } from '../core/pdn/legality';
import { parseMovetext } from '../core/pdn/syntax';
import { makePdn, tagsFor } from '../core/pdn/write';
import { play as positionAfterMove } from '../core/rules/play';
import { describeFlaw } from '../i18n/problems';
import { ENGLISH } from '../i18n/english';
import { checkedObject, checkedSquares } from './arguments';
import { corePosition, studiesIn } from './convert';
import { DamaError } from './error';
import type { Position, ReadOptions, Route } from './positions.js';

export interface Game extends Position {
  /** The main line. */
  readonly moves: Route[];
  /** The FEN of the position after it. */
  readonly end: string;
  /** What the board shows there, whatever a tag claims. */
  readonly result: 'white' | 'black' | 'draw' | null;
  readonly tags: Record<string, string>;
  /** The whole game, with its variations and comments. */
  readonly pdn: string;
}

/** Every game in a text. It throws at the first fault, an illegal move included. */
export function readGames(text: string, options: ReadOptions = {}): Game[] {
  return Array.from(studiesIn(text, options, 'moves'), (study) => ({
    ...gameJson(study),
    tags: Object.fromEntries(tagsFor(study)),
    pdn: makePdn(study),
  }));
}

/** The position after a move, given as a route or as PDN writes it. */
export function play(position: Position | string, move: Pick<Route, 'path'> | string): Position {
  const before = corePosition(position);
  const text =
    typeof move === 'string'
      ? move
      : checkedSquares(checkedObject(move, 'move').path, 'move.path').replaceAll(',', 'x');
  const {
    moves,
    flaws: [flaw],
  } = checkMovetext(before, parseMovetext(text));
  if (flaw) throw new DamaError(flaw.problem.kind, describeFlaw(ENGLISH, flaw));
  const [node, ...others] = mainLine(moves);
  if (!node || others.length > 0)
    throw new DamaError('not-one-move', 'move must be exactly one move.');
  return positionJson(positionAfterMove(before, node.move));
}
