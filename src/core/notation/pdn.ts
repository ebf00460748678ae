import type { Diagram } from '../board/diagram';
import type { Route } from '../board/position';
import { Refusal } from '../problem';
import { isRulesId, RULE_SETS, RULES_IDS, type RulesId } from '../board/rule-sets';
import { makeFen, parseFen, type FenContext } from './fen';
import { makeRoute, makeShapes, parseShapes, parseSize, squareWriter } from './squares';
import { plain } from './text';

export interface Tag {
  /** In lower case. */
  readonly name: string;
  /** As written, escapes included. */
  readonly raw: string;
  /** Where the value starts. */
  readonly offset: number;
  readonly end: number;
}

export type Tags = ReadonlyMap<string, Tag>;

export const TAG_START = /\[\s*([a-z]\w*)\s*["']/iy;

/** Values come from `original`, so that a title keeps its own quotes and dashes. */
export function parseTag(text: string, original: string, at: number, lineEnd: number): Tag {
  TAG_START.lastIndex = at;
  const name = TAG_START.exec(text)![1]!.toLowerCase();
  const offset = TAG_START.lastIndex;
  const close = /\s*\]/y;
  // Curly quotes end a value only if no plain quote does.
  for (const source of original[offset - 1] === '"' ? [original, text] : [text]) {
    for (let i = offset; i < lineEnd; i++) {
      if (source[i] === '\\') i++;
      else if (source[i] === text[offset - 1]) {
        close.lastIndex = i + 1;
        if (close.test(text))
          return { name, raw: original.slice(offset, i), offset, end: close.lastIndex };
      }
    }
  }
  throw new Refusal('bad-tag', { text: original.slice(at, lineEnd), offset: at });
}

const UNESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '\r' };

function valueOf(game: Tags, name: string): string {
  const raw = game.get(name)?.raw ?? '';
  // A lone question mark is PDN's word for "unknown".
  return raw === '?'
    ? ''
    : raw.replace(/\\([\\"nr?])/g, (_, letter: string) => UNESCAPED[letter] ?? letter);
}

function makeTag(name: string, value: string): string {
  const escaped = value
    .replace(/[\\"]|^\?$/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replaceAll('\r', '\\r');
  return `[${name} "${escaped}"]`;
}

export function titleOf(game: Tags): string {
  const players = ['white', 'black'].map((side) => valueOf(game, side)).filter(Boolean);
  return valueOf(game, 'event') || players.join(' – ');
}

function statedBoard(game: Tags): { rules?: RulesId; size?: number } {
  const gameType = game.get('gametype');
  if (gameType) {
    const [number, , width, height] = gameType.raw.split(',').map((field) => field.trim());
    const rules = RULES_IDS.find((id) => RULE_SETS[id].gameType === Number(number));
    if (!rules || width !== height) {
      const other = RULES_IDS.flatMap((id) => RULE_SETS[id].gameType ?? [])
        .sort((a, b) => a - b)
        .join(', ');
      throw new Refusal('unknown-rules', {
        text: `GameType ${gameType.raw}`,
        other,
        offset: gameType.offset,
      });
    }
    return width ? { rules, size: parseSize(width, gameType.offset) } : { rules };
  }
  const variant = valueOf(game, 'variant').toLowerCase();
  return isRulesId(variant) ? { rules: variant } : {};
}

export function parseGame(game: Tags, context: FenContext): Diagram {
  const fen = game.get('fen');
  if (!fen) throw new Refusal('no-fen', { offset: [...game.values()][0]!.offset });
  const stated = statedBoard(game);
  const sizeTag = game.get('boardsize');
  const size = sizeTag ? parseSize(sizeTag.raw, sizeTag.offset) : stated.size;
  const own = stated.rules
    ? { rules: stated.rules, size }
    : { ...context, size: size ?? context.size };
  const position = parseFen(plain(fen.raw), own, fen.offset);
  const shapes = parseShapes(valueOf(game, 'shapes'), position.size);
  return { position, title: titleOf(game), note: valueOf(game, 'note'), shapes };
}

/** One game. Its move, if it has one, names every landing. */
export function makePdn({ position, title, note, shapes }: Diagram, route?: Route): string {
  const { rules, size, turn } = position;
  const { gameType, size: usualSize } = RULE_SETS[rules];
  const write = squareWriter(position);
  const tags = [
    makeTag('Event', title),
    gameType ? makeTag('GameType', String(gameType)) : makeTag('Variant', rules),
    size !== usualSize && makeTag('BoardSize', String(size)),
    makeTag('FEN', makeFen(position, write)),
    note && makeTag('Note', note),
    shapes.length > 0 && makeTag('Shapes', makeShapes(shapes)),
  ];
  const move = route
    ? `${turn === RULE_SETS[rules].starts ? '1.' : '1...'} ${makeRoute(route, write)} `
    : '';
  return `${tags.filter(Boolean).join('\n')}\n\n${move}*\n`;
}
