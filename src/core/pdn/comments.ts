import type { Shape } from '../board/diagram';
import type { Position } from '../board/position';
import { parseNamedSquare, makeShapes, parseShapes } from '../notation/squares';
import { catching } from '../problem';

const COMMAND = /\[%[^[\]]*\]/g;
const DRAWING = /\s?\[%(draw|cal|csl)\s([^[\]]*)\]/g;

/** Marks the place where the players agreed to a draw. */
export const AGREED = '[%agreed]';

/** A comment without its `[%…]` commands, which are for programs. */
export const visibleText = (comment: string): string =>
  comment.replace(COMMAND, '').replace(/ {2,}/g, ' ').trim();

/** Other words, with the same commands. */
export const withText = (comment: string, text: string): string =>
  joined(text.trim(), comment.match(COMMAND)?.join('') ?? '');

export const joined = (first: string, second: string): string =>
  first && second ? `${first} ${second}` : first || second;

/** PDN has no way to put a brace in a comment, so its full-width twin stands in. */
export function makeComment(comment: string, shapes: readonly Shape[] = []): string {
  const text = joined(comment, shapes.length > 0 ? `[%draw ${makeShapes(shapes)}]` : '');
  return text && `{${text.replaceAll('{', '｛').replaceAll('}', '｝')}}`;
}

/** `inside` is what stands between the braces. */
export const parseComment = (inside: string): string =>
  inside.replace(/\r\n?/g, '\n').replaceAll('｛', '{').replaceAll('｝', '}').trim();

/** lidraughts gives a colour and then one square or two, with no dash: `G28`, `R3228`, `Bc3d4`. */
function parseColoured(list: string, board: Position): Shape[] {
  return list.split(',').map((item) => {
    const [, from = '', to = from] =
      /^\s*[A-Z]([a-z]\d\d?|\d\d?)([a-z]\d\d?|\d\d)?\s*$/.exec(item) ?? [];
    return { from: parseNamedSquare(from, board), to: parseNamedSquare(to, board) };
  });
}

/** Takes the commands for arrows and rings out of a comment. One that cannot be read stays in it. */
export function splitDrawing(text: string, board: Position): { comment: string; shapes: Shape[] } {
  const shapes: Shape[] = [];
  const rest = text.replace(DRAWING, (command, name: string, list: string) => {
    const { value } = catching(() =>
      name === 'draw' ? parseShapes(list, board.size) : parseColoured(list, board),
    );
    shapes.push(...(value ?? []));
    return value ? '' : command;
  });
  return { comment: rest.trim(), shapes };
}

const GLYPHS: Readonly<Record<string, string | undefined>> = {
  $1: '!',
  $2: '?',
  $3: '!!',
  $4: '??',
  $5: '!?',
  $6: '?!',
  $7: '□',
  $10: '=',
  $13: '∞',
  $14: '+=',
  $15: '=+',
  $16: '±',
  $17: '∓',
  $18: '+−',
  $19: '−+',
  $22: '⨀',
  $32: '↑↑',
  $36: '↑',
  $40: '→',
  $132: '⇆',
  $138: '⊕',
  $140: '∆',
  $146: 'N',
};

/** The signs that the standard has only as numbered glyphs. */
export const SYMBOL = '↑↑|[□⨀⊙⩲⩱↑→⇆⊕∆Δ]';
const SPELLINGS: Readonly<Record<string, string | undefined>> = {
  '*': '□',
  '⊙': '⨀',
  '⩲': '+=',
  '⩱': '=+',
  Δ: '∆',
};

/** A mark as PDN writes it. */
export function markOf(written: string): string {
  const glyph = SPELLINGS[written] ?? written;
  return /[!?]/.test(glyph)
    ? glyph
    : (Object.keys(GLYPHS).find((mark) => GLYPHS[mark] === glyph) ?? glyph);
}

export const isStrength = (mark: string): boolean => /[!?]/.test(GLYPHS[mark] ?? mark);

/** A move's marks as players write them. */
export const glyphsOf = (marks: readonly string[]): string =>
  marks.map((mark) => GLYPHS[mark] ?? (mark.startsWith('$') ? ` ${mark}` : mark)).join('');
