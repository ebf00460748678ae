import { isRulesId, RULES_IDS } from '../board/rule-sets';
import type { FenContext } from '../notation/fen';
import { variantNamed } from '../notation/lidraughts';
import { parseRules, parseSize } from '../notation/squares';

const NAME = `(${RULES_IDS.join('|')})`;
const SIZE =
  /\b(\d{1,2}) ?[x×] ?\1\b|\bsize\W{0,3}(\d{1,2})\b|(?<=[a-z]"?[,;\t] ?"?)(\d{1,2})(?="?(?:[,;\t]|$))/i;
const FILLER = /\b(?:rules?|variant|draughts|checkers|board|fen)\b/gi;

/** In a sentence, the name of a rule set may be just an adjective, so it needs more beside it. */
const IN_SENTENCE = new RegExp(
  String.raw`\b${NAME}\s+(?:rules|draughts|checkers|\d{1,2} ?[x×] ?\d)|\b(?:rules|variant)"?\s*[:= ]\s*"?${NAME}\b|\(${NAME}\)`,
  'i',
);
const UNKNOWN = /^\W*(?:rules|variant)\s*[:=]\s*(\p{L}+)\W*$/iu;
const LONGEST = 300;

export interface Label extends FenContext {
  /** It says nothing else, so it is no title. */
  readonly isBare: boolean;
}

/** The rules and size that some words beside a position state, such as `brazilian 8x8`. */
export function parseLabel(words: string, offset: number): Label | undefined {
  const text = words.slice(0, LONGEST).trim();
  if (text === '') return undefined;
  const sized = SIZE.exec(text);
  const rest = text
    .replace(SIZE, ' ')
    .replace(FILLER, ' ')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
  const unknown = UNKNOWN.exec(text)?.[1];
  const named = IN_SENTENCE.exec(text)?.slice(1).find(Boolean);
  const isBare = isRulesId(rest.toLowerCase()) || unknown !== undefined || (rest === '' && !!sized);
  if (!isBare && !named) return undefined;
  const name = named ?? unknown ?? rest;
  const size = sized && (isBare || !sized[3]) ? sized.slice(1).find(Boolean) : undefined;
  return {
    isBare,
    ...(name && { rules: variantNamed(name)?.rules ?? parseRules(name, offset) }),
    ...(size && { size: parseSize(size, offset) }),
  };
}
