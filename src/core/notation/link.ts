import { diagramOf, type Diagram } from '../board/diagram';
import { Refusal } from '../problem';
import { DEFAULT_RULES, type RulesId } from '../board/rule-sets';
import { makeFen, parseFen } from './fen';
import { makeShapes, parseRules, parseShapes, parseSize } from './squares';

export type Query = Readonly<Record<string, string | number | bigint | undefined>>;

/** `#/screen?…` without the empty values. Colons and commas stay readable. */
export function makeHash(screen: string, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );
  const search = new URLSearchParams(pairs)
    .toString()
    .replaceAll('%3A', ':')
    .replaceAll('%2C', ',');
  return `#/${screen}${search && `?${search}`}`;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function parseHash(link: string): { screen: string; params: URLSearchParams } {
  const hash = link.slice(link.indexOf('#') + 1).replace(/^\//, '');
  // Some mail programs encode the question mark and the ampersands too.
  const [screen = '', ...query] = (hash.includes('=') ? hash : decoded(hash)).split('?');
  return {
    screen: screen.replace(/\/$/, '').toLowerCase(),
    params: new URLSearchParams(query.join('?')),
  };
}

export const diagramQuery = ({ position, title, note, shapes }: Diagram): Query => ({
  rules: position.rules,
  size: position.size,
  fen: makeFen(position),
  draw: makeShapes(shapes),
  title,
  note,
});

export function parseDiagramQuery(params: URLSearchParams): Diagram {
  const value = (name: string): string | undefined =>
    [...params].find(([key]) => key.toLowerCase() === name)?.[1];
  const [size, fen] = [value('size'), value('fen')];
  const context = {
    rules: parseRules(value('rules') ?? DEFAULT_RULES),
    size: size === undefined ? undefined : parseSize(size),
  };
  if (fen === undefined) throw new Refusal('bad-link');
  const position = parseFen(fen, context);
  const shapes = parseShapes(value('draw') ?? '', position.size);
  return { position, shapes, title: value('title') ?? '', note: value('note') ?? '' };
}

/** The last three differ from their rule set only in how a game starts or is won. */
const LIDRAUGHTS_VARIANTS = new Map<string, RulesId>([
  ['standard', 'international'],
  ['frysk', 'frisian'],
  ['antidraughts', 'international'],
  ['breakthrough', 'international'],
]);

export function parseLidraughtsLink(link: string): Diagram {
  const [path = '', query] = link
    .replace(/^.*?lidraughts\.org\/(?:editor|analysis)/i, '')
    .split(/[?#]/);
  const params = new URLSearchParams(query);
  const parts = decoded(path).split('/').filter(Boolean);
  const fen = params.get('fen') ?? parts.find((part) => part.includes(':'));
  if (!fen) throw new Refusal('bad-link');
  const variant = params.get('variant') ?? parts.find((part) => part !== fen) ?? 'standard';
  const rules = LIDRAUGHTS_VARIANTS.get(variant.toLowerCase()) ?? parseRules(variant);
  return diagramOf(parseFen(fen, { rules }));
}
