import type { Position } from '../board/position';
import { isRulesId, RULE_SETS, RULES_IDS, type RulesId } from '../board/rule-sets';
import { problem, Refusal, type Problem } from '../problem';
import { startingPosition } from '../rules/layout';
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

/** Other names in use, on playstrategy and elsewhere. */
const ALIASES = new Map([
  ['american', 'english'],
  ['angloamerican', 'english'],
  ['americanpool', 'pool'],
  ['polish', 'international'],
  ['shashki', 'russian'],
  ['bkthru', 'breakthrough'],
  ['brkthru', 'breakthrough'],
]);

/** Of several names, as in `American/English`, the first that is known counts. */
export function variantNamed(names: string): Variant | undefined {
  return names
    .toLowerCase()
    .split('/')
    .map((name) => name.replace(/\s(?:draughts|checkers)\b|[^a-z]/g, ''))
    .map((name) => ALIASES.get(name) ?? name)
    .map((id) => (isRulesId(id) ? { rules: id } : VARIANTS.get(id)))
    .find(Boolean);
}

export const startOf = ({ rules, start }: Variant, size?: number): Position =>
  start ? parseFen(start, { rules, size }) : startingPosition(rules, size);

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
  const name = params.get('variant') ?? parts.find((part) => part !== fen);
  if (!fen && !name) throw new Refusal('no-position-link');
  const variant = variantNamed(name ?? 'standard') ?? { rules: parseRules(name!) };
  const position = fen ? parseFen(fen, variant) : startOf(variant);
  return { position, notes: notesOn(variant) };
}
