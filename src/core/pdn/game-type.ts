import type { Colour } from '../board/piece';
import { RULE_SETS, RULES_IDS, type RulesId } from '../board/rule-sets';
import { ascending } from '../board/square';
import { notesOn, variantNamed, variantNumbered, type Variant } from '../notation/lidraughts';
import { parseSize } from '../notation/squares';
import { problem, Refusal, type Problem } from '../problem';
import { findTag, type WrittenTag } from './tags';

/** What a game's tags say of its rules and board. */
export interface Stated {
  readonly variant?: Variant;
  readonly size?: number | undefined;
  /** The side that GameType says starts. */
  readonly starts?: Colour | undefined;
  readonly notes: readonly Problem[];
}

/** GameType's fields after the number, as the standard has them for a rule set. */
function usualFields(rules: RulesId, size: number): string[] {
  const { starts, writes, squareOne, playing } = RULE_SETS[rules];
  // Square 1 is placed as the starting player sees it: 1 is bottom right, and 2 top left.
  const corner = (squareOne === 'top') === (starts === 'white') ? 'N2' : 'N1';
  return [
    starts === 'white' ? 'W' : 'B',
    String(size),
    String(size),
    writes === 'letters' ? 'A0' : corner,
    playing === 'h1' ? '1' : '0',
  ];
}

export function makeGameType(rules: RulesId, size: number): string | undefined {
  const { gameType, size: usualSize } = RULE_SETS[rules];
  return gameType
    ?.toString()
    .concat(size === usualSize ? '' : `,${usualFields(rules, size).join()}`);
}

export function parseGameType(text: string, offset = 0): Stated {
  const [number = '', ...fields] = text.split(',').map((field) => field.trim().toUpperCase());
  const [colour, width, height = width] = fields;
  const variant = variantNumbered(Number(number));
  if (!variant || width !== height) {
    const known = RULES_IDS.flatMap((id) => RULE_SETS[id].gameType ?? []).sort(ascending);
    throw new Refusal('unknown-rules', {
      text: `GameType ${text}`,
      other: known.join(', '),
      offset,
    });
  }
  const size = width ? parseSize(width, offset) : undefined;
  const usual = usualFields(variant.rules, size ?? RULE_SETS[variant.rules].size);
  const isOdd = fields.some((field, i) => field !== usual[i]);
  const other = [number, ...usual].join();
  return {
    variant,
    size,
    starts: colour === 'W' ? 'white' : colour === 'B' ? 'black' : undefined,
    notes: [
      ...notesOn(variant, offset),
      ...(isOdd ? [problem('odd-game-type', { text, other, offset })] : []),
    ],
  };
}

function statedVariant(tag: WrittenTag | undefined): Stated {
  const variant = tag && variantNamed(tag.raw);
  if (variant) return { variant, notes: notesOn(variant, tag.offset) };
  const isSaid = tag && /\p{L}/u.test(tag.raw);
  return {
    notes: isSaid ? [problem('unknown-variant', { text: tag.raw, offset: tag.offset })] : [],
  };
}

export function statedBy(tags: readonly WrittenTag[]): Stated {
  const [gameType, size] = [findTag(tags, 'gametype'), findTag(tags, 'boardsize')];
  const named = statedVariant(findTag(tags, 'variant'));
  // playstrategy, whose players are P1 and P2, numbers some rule sets in its own way.
  const isOwnNumber = named.variant && findTag(tags, 'p1');
  const stated =
    gameType && !isOwnNumber && !/^\s*\??\s*$/.test(gameType.raw)
      ? parseGameType(gameType.raw, gameType.offset)
      : named;
  return size ? { ...stated, size: parseSize(size.raw, size.offset) } : stated;
}
