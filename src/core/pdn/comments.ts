import type { Shape } from '../board/diagram';
import { makeShapes, parseShapes } from '../notation/squares';
import { catching } from '../problem';

const COMMAND = /\[%[^[\]]*\]/g;
const DRAWING = /\s?\[%draw ([^[\]]*)\]/;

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

/** Takes Dama's own command for arrows and rings out of a comment. */
export function splitDrawing(comment: string, size: number): { comment: string; shapes: Shape[] } {
  const drawn = DRAWING.exec(comment)?.[1];
  const shapes = drawn === undefined ? undefined : catching(() => parseShapes(drawn, size)).value;
  return shapes
    ? { comment: comment.replace(DRAWING, '').trim(), shapes }
    : { comment, shapes: [] };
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
};

export const isStrength = (mark: string): boolean => /[!?]/.test(GLYPHS[mark] ?? mark);

/** A move's marks as players write them. */
export const glyphsOf = (marks: readonly string[]): string =>
  marks.map((mark) => GLYPHS[mark] ?? (mark.startsWith('$') ? ` ${mark}` : mark)).join('');
