import type { Position } from '../board/position';
import { isRulesId, RULE_SETS, RULES_IDS, type RulesId } from '../board/rule-sets';
import { problem, Refusal, type Problem } from '../problem';
import { parseFen } from './fen';
import { decoded } from './link';
import { parseRules } from './squares';

export interface Variant {
  readonly rules: RulesId;
  readonly gameType?: number;
  /** Its name, where the aim of the game is one that Dama does not know. The moves are the same. */
  readonly unplayable?: string;
  readonly start?: string;
}

/** What lidraughts offers beyond the rule sets that it calls as Dama does. */
const VARIANTS = new Map<string, Variant>([
  ['standard', { rules: 'international' }],
  ['fromposition', { rules: 'international', gameType: 99 }],
  ['antidraughts', { rules: 'international', gameType: 98, unplayable: 'Antidraughts' }],
  ['frysk', { rules: 'frisian', gameType: 97, start: 'W:W46-50:B1-5' }],
  ['breakthrough', { rules: 'international', gameType: 96, unplayable: 'Breakthrough' }],
]);

export function variantNamed(name: string): Variant | undefined {
  const id = name.toLowerCase().replace(/[^a-z]/g, '');
  return isRulesId(id) ? { rules: id } : VARIANTS.get(id);
}

export function variantNumbered(gameType: number): Variant | undefined {
  const rules = RULES_IDS.find((id) => RULE_SETS[id].gameType === gameType);
  return rules ? { rules } : [...VARIANTS.values()].find((own) => own.gameType === gameType);
}

export const notesOn = ({ unplayable }: Variant, offset = 0): Problem[] =>
  unplayable ? [problem('other-variant', { text: unplayable, offset })] : [];

export function parseLidraughtsLink(link: string): { position: Position; notes: Problem[] } {
  const [path = '', query] = link
    .replace(/^.*?lidraughts\.org\/(?:editor|analysis)/i, '')
    .split(/[?#]/);
  const params = new URLSearchParams(query);
  const parts = decoded(path).split('/').filter(Boolean);
  const fen = params.get('fen') ?? parts.find((part) => part.includes(':'));
  if (!fen) throw new Refusal('no-position-link');
  const name = params.get('variant') ?? parts.find((part) => part !== fen) ?? 'standard';
  const variant = variantNamed(name) ?? { rules: parseRules(name) };
  const position = parseFen(fen, variant);
  return { position, notes: notesOn(variant) };
}
