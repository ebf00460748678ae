import { colourOf } from '../board/piece';
import type { Position } from '../board/position';
import { DEFAULT_RULES } from '../board/rule-sets';
import type { Study, Tag } from '../game/study';
import { hasUnknownTurn, parseFen, type FenContext, type Token } from '../notation/fen';
import { parseGoal } from '../notation/goal';
import { parseShapes } from '../notation/squares';
import { catching, problem, refuse, type Problem } from '../problem';
import { startingPosition } from '../rules/layout';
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
  const from = first && catching(() => squareReader(position)(first.text)[0]!).value;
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
    const usual = variant?.start
      ? parseFen(variant.start, board)
      : startingPosition(board.rules ?? DEFAULT_RULES, board.size);
    const isOpen = starts !== undefined && starts !== usual.turn;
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

export const tagsOf = ({ tags }: WrittenGame): Tag[] =>
  tags.map(({ name, raw }) => [name, unescaped(raw)]);

export function parseGame(
  game: WrittenGame,
  context: FenContext,
): { study: Study; notes: Problem[]; flaws: Flaw[] } {
  const { position, notes } = firstPosition(game, context);
  const all = tagsOf(game);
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
  const { flaws, ...played } = checkMovetext(position, game.movetext);
  const study = {
    position,
    title: own('event') || playersOf(all, position.rules) || game.title,
    note: own('note'),
    shapes: parseShapes(own('shapes'), position.size),
    tags: isUnsaid ? withTag(kept, 'Result', result) : kept,
    ...played,
    ...(goal && { goal }),
  };
  return { study, notes, flaws };
}
