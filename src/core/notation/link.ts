import type { Diagram } from '../board/diagram';
import { DEFAULT_RULES } from '../board/rule-sets';
import { Refusal } from '../problem';
import { makeFullFen, parseFen } from './fen';
import { makeShapes, parseRules, parseShapes, parseSize } from './squares';

export const SCREEN_IDS = [
  'captures',
  'game',
  'play',
  'games',
  'learn',
  'today',
  'course',
  'puzzles',
  'sets',
  'class',
  'tournament',
  'live',
  'join',
  'queens',
  'knight',
  'practice',
  'present',
  'worksheet',
  'check',
  'card',
  'cards',
  'welcome',
  'sign-in',
] as const;
export type ScreenId = (typeof SCREEN_IDS)[number];

export type Query = Readonly<Record<string, string | number | bigint | undefined>>;

/** `#/screen?…` without the empty values. Colons and commas stay readable. */
export function makeHash(screen: ScreenId, query: Query = {}): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    value === undefined || value === '' ? [] : [[name, String(value)]],
  );
  const search = new URLSearchParams(pairs)
    .toString()
    .replaceAll('%3A', ':')
    .replaceAll('%2C', ',');
  return `#/${screen}${search && `?${search}`}`;
}

export function decoded(text: string): string {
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
  fen: makeFullFen(position),
  draw: makeShapes(shapes),
  title,
  note,
});

/** Mail programs and people change the case of a parameter's name. */
export const paramOf = (params: URLSearchParams, name: string): string | undefined =>
  [...params].find(([key]) => key.toLowerCase() === name)?.[1];

export function parseDiagramQuery(params: URLSearchParams): Diagram {
  const value = (name: string): string | undefined => paramOf(params, name);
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
