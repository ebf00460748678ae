import { colourOf } from '../board/piece';
import type { Position } from '../board/position';
import { DEFAULT_RULES } from '../board/rule-sets';
import type { Study, Tag } from '../game/study';
import { hasUnknownTurn, parseFen, type FenContext, type Token } from '../notation/fen';
import { parseGoal } from '../notation/goal';
import { startOf } from '../notation/lidraughts';
import { parseShapes } from '../notation/squares';
import { catching, problem, refuse, type Problem } from '../problem';
import { splitDrawing } from './comments';
import { statedBy } from './game-type';
import { checkMovetext, type Flaw } from './legality';
import { squareReader } from './resolve';
import type { Movetext } from './syntax';
import {
  findTag,
  playersOf,
  resultOf,
  tagValue,
  unescaped,
  withTag,
  type WrittenTag,
} from './tags';

/** A game as it stands in a text. */
export interface WrittenGame {
  readonly kind: 'game';
  readonly offset: number;
  readonly tags: readonly WrittenTag[];
  /** From its FEN tag, or from a bare FEN just above its moves. */
  readonly fen: Token | undefined;
  readonly movetext: Movetext;
  /** A tag that is broken, and may be the very one that names the rules. */
  readonly brokenTag: Problem | undefined;
  /** What the text around it says. */
  readonly title: string;
  readonly label: FenContext;
}

/** Whether the game, or the text around it, names its rules or cannot be read under any. */
export const needsNoRules = ({ tags, label, brokenTag }: WrittenGame): boolean => {
  const stated = catching(() => statedBy(tags));
  return !!(brokenTag ?? stated.problem ?? stated.value.variant ?? label.rules);
};

/** The side to move, where the text leaves that open and the first move shows it. */
function withFirstMover(position: Position, { line: [first] }: Movetext): Position {
  const named = first && catching(() => squareReader(position)(first.text)).value;
  const from = named?.length === 1 ? named[0]![0] : undefined;
  const piece = from ? position.pieces.get(from) : undefined;
  return piece ? { ...position, turn: colourOf(piece) } : position;
}

/** `context` fills in what the game leaves open. */
export function firstPosition(
  game: WrittenGame,
  context: FenContext,
): { position: Position; notes: Problem[] } {
  const { tags, movetext, label, brokenTag } = game;
  if (brokenTag) refuse(brokenTag);
  const { variant, size = variant ? undefined : label.size, starts, notes } = statedBy(tags);
  const stated = variant?.rules ?? label.rules;
  const board = stated ? { rules: stated, size } : { ...context, size: size ?? context.size };
  const fen = movetext.setup ?? game.fen;
  if (!fen) {
    const usual = startOf(variant ?? { rules: board.rules ?? DEFAULT_RULES }, board.size);
    // Programs that letter an English board let White start, as in their other games.
    const isLettered = usual.turn === 'black' && /^[a-z]/i.test(movetext.line[0]?.text ?? '');
    const isOpen =
      (starts !== undefined && starts !== usual.turn) ||
      (!!variant && (isLettered || !!findTag(tags, 'p1')));
    return { position: isOpen ? withFirstMover(usual, movetext) : usual, notes: [...notes] };
  }
  const written = parseFen(fen.text, board, fen.offset);
  const position = hasUnknownTurn(fen.text) ? withFirstMover(written, movetext) : written;
  const isGuessed = hasUnknownTurn(fen.text) && position.turn === 'white';
  return {
    position,
    notes: [...notes, ...(isGuessed ? [problem('unknown-turn', { offset: fen.offset })] : [])],
  };
}

/** These tags are the study's own fields, and are written anew from them. */
const ABSORBED = ['boardsize', 'note', 'shapes'];

const PLAYERS = new Map([
  ['P1', 'Black'],
  ['P2', 'White'],
]);

export const tagsOf = ({ tags }: WrittenGame): Tag[] =>
  tags.map(({ name, raw }) => [name, unescaped(raw)]);

export function parseGame(
  game: WrittenGame,
  context: FenContext,
): { study: Study; notes: Problem[]; flaws: Flaw[] } {
  const { position, notes } = firstPosition(game, context);
  // In numbers, a game from the start is as its rules have it, and P1 may then be Black.
  const isBlackFirst = !game.fen && position.turn === 'black';
  const all = tagsOf(game).map(([name, value]): Tag => [
    (isBlackFirst && PLAYERS.get(name)) || name,
    value,
  ]);
  // Dama escapes a question mark that is meant as one.
  const own = (name: string): string =>
    findTag(game.tags, name)?.raw === '\\?' ? '?' : tagValue(all, name);
  // Another program's Goal tag may say anything, and is then kept like any other.
  const goal = catching(() => parseGoal(own('goal'), position)).value;
  const absorbed = goal ? [...ABSORBED, 'goal'] : ABSORBED;
  const kept = all
    .filter(([name]) => !absorbed.includes(name.toLowerCase()))
    // The FEN keeps its place among the tags, and its value is the study's position.
    .map(([name, value]): Tag => [name, name.toLowerCase() === 'fen' ? '' : value]);
  const { result } = game.movetext;
  const isUnsaid = result !== undefined && resultOf(kept) === '';
  const { flaws, moves, comment: opening } = checkMovetext(position, game.movetext);
  const { comment, shapes } = splitDrawing(opening, position);
  const study = {
    position,
    title: own('event') || playersOf(all, position.rules) || game.title,
    note: own('note'),
    shapes: [...parseShapes(own('shapes'), position.size), ...shapes],
    tags: isUnsaid ? withTag(kept, 'Result', result) : kept,
    comment,
    moves,
    ...(goal && { goal }),
  };
  return { study, notes, flaws };
}
