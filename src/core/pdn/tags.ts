import { type Colour, opponentOf } from '../board/piece';
import { RULE_SETS, type RulesId } from '../board/rule-sets';
import type { Tag } from '../game/study';
import { matchAt } from '../notation/text';
import { Refusal } from '../problem';

export interface WrittenTag {
  readonly name: string;
  /** As written, escapes included. */
  readonly raw: string;
  /** Where the value starts. */
  readonly offset: number;
  readonly end: number;
}

export const TAG_START = /\[\s*([a-z]\w*)\s*["']/iy;

const TAG_END = /\s{0,20}\]/y;

/** `text` is `original` made plain. Values come from `original`, so that a title keeps its quotes and dashes. */
export function parseTag(text: string, original: string, at: number, limit: number): WrittenTag {
  const name = matchAt(TAG_START, text, at)![1]!;
  const offset = TAG_START.lastIndex;
  // Curly quotes end a value only if no plain quote does.
  for (const source of original[offset - 1] === '"' ? [original, text] : [text]) {
    for (let i = offset; i < limit; i++) {
      if (source[i] === '\\') i++;
      else if (source[i] === text[offset - 1] && matchAt(TAG_END, text, i + 1))
        return { name, raw: original.slice(offset, i), offset, end: TAG_END.lastIndex };
    }
  }
  throw new Refusal('bad-tag', { text: matchAt(/.*/y, original, at)![0], offset: at });
}

const LINE_BREAK = /[ \t]{0,99}[\r\n]\s*/g;
const UNESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '\r' };

export const unescaped = (raw: string): string =>
  raw
    .replace(LINE_BREAK, ' ')
    .replace(/\\([\\"nr?])/g, (_, letter: string) => UNESCAPED[letter] ?? letter);

/** `name` is in lower case. */
export const findTag = (tags: readonly WrittenTag[], name: string): WrittenTag | undefined =>
  tags.find((tag) => tag.name.toLowerCase() === name);

/** A lone question mark is PDN's word for "unknown", so it gives nothing. `name` is in lower case. */
export function tagValue(tags: readonly Tag[], name: string): string {
  const value = tags.find(([own]) => own.toLowerCase() === name)?.[1] ?? '';
  return value === '?' ? '' : value;
}

/** playstrategy's players are P1, who has the white pieces under any rules, and P2. */
export const NUMBERED = { white: 'p1', black: 'p2' } as const;

export const playerOf = (tags: readonly Tag[], side: Colour): string =>
  tagValue(tags, side) || tagValue(tags, NUMBERED[side]);

/** Whose name and score come first. */
export const firstNamed = (tags: readonly Tag[], rules: RulesId): Colour =>
  tags.some(([name]) => name === 'P1') ? 'white' : RULE_SETS[rules].starts;

export function playersOf(tags: readonly Tag[], rules: RulesId): string {
  const first = firstNamed(tags, rules);
  return [playerOf(tags, first), playerOf(tags, opponentOf(first))].filter(Boolean).join(' – ');
}

/** A star says that the game is unfinished. */
export const resultOf = (tags: readonly Tag[]): string =>
  tagValue(tags, 'result').replace(/^\*$/, '');

export const titleOf = (tags: readonly Tag[], rules: RulesId): string =>
  tagValue(tags, 'event') || playersOf(tags, rules);

/** A tag keeps its place if it has one. */
export function withTag(tags: readonly Tag[], name: string, value: string): Tag[] {
  const at = tags.findIndex(([own]) => own.toLowerCase() === name.toLowerCase());
  return at < 0 ? [...tags, [name, value]] : tags.with(at, [tags[at]![0], value]);
}

export function makeTag([name, value]: Tag): string {
  const escaped = value.replace(/[\\"]/g, '\\$&').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
  return `[${name} "${escaped}"]`;
}

/** Tags on one line, as links and sets hold them. */
export const makeTags = (tags: readonly Tag[]): string => tags.map(makeTag).join('');

export const parseTags = (text: string): Tag[] =>
  Array.from(text.matchAll(/\[(\w+) "((?:[^"\\]|\\.)*)"\]/g), ([, name, raw]) => [
    name!,
    unescaped(raw!),
  ]);
