import { SCREEN_IDS } from '../notation/link';
import { SYMBOL } from '../pdn/comments';
import { BARE_PAIR, FULL_MOVE, MOVE, MOVE_NUMBER } from '../pdn/syntax';
import { LIST_START } from './lists';

/** The patterns by which a position, or an attempt at one, is told from other text. */

const GAP = String.raw`[ \t]*`;
const SQUARE = String.raw`(?:k ?)?(?:[a-z]{1,2} ?)?\d`;

const MARKERS = {
  // "Dama (draughts)" is a title.
  query: String.raw`\bdama${GAP}\((?!${GAP}\p{L}{2}[\p{L} ]{0,40}\))`,
  link: String.raw`#\/(?:\w+(?:\?|%3F)|(?:${SCREEN_IDS.join('|')})\b)|lidraughts\.org\/(?:editor|analysis)`,
  tag: String.raw`\[${GAP}(?:fen|event|gametype)${GAP}["']`,
  json: String.raw`\{\s{0,200}"\w+"\s{0,20}:`,
  fen: String.raw`(?<![^\s"'\x60;,(=|>*])[wb?]${GAP}:${GAP}[wb]${GAP}(?:${SQUARE}|[:,."]|$)`,
  lists: LIST_START,
  comment: String.raw`(?<!\S)%`,
};

export type MarkerKind = keyof typeof MARKERS;

export const MARKER = new RegExp(
  Object.entries(MARKERS)
    .map(([name, pattern]) => `(?<${name}>${pattern})`)
    .join('|'),
  'gimu',
);

const KINDS = Object.keys(MARKERS).filter((name): name is MarkerKind => name in MARKERS);

export const kindOf = ({ groups }: RegExpExecArray): MarkerKind =>
  KINDS.find((kind) => groups![kind] !== undefined)!;

/** In a game, a brace starts a comment unless it starts JSON as Dama writes it. */
export const OWN_JSON =
  /\{\s*"(?:format|version|name|title|rules|size|fen)"\s*:|\{[^{}]{0,300}"fen"\s*:/y;

/** Not a FEN, but so like one that the FEN's parser can say what is wrong. */
export const BROKEN_FEN = new RegExp(
  String.raw`:\s*[wb]\s*${SQUARE}+\s*(?:[,:.-]|$)|^[wb]\s*:\S*:`,
  'i',
);

export const SQUARES_ONLY = /^(?=.*\d)(?:[\s,:.-]|[a-z]{1,4}\d|\d|[wb](?=:|$))+$/i;

/** What may be meant as a move, in a notation that Dama does not read: `Nf3`, `32/28`, `8877`. */
const MOVE_LIKE = String.raw`(?:\p{L}{1,3}[-:x]?\p{L}?\d|\d\d?[-:x/ ]\p{L}?\d|\d{4}\b)`;

export const UNREAD_MOVE = new RegExp(String.raw`(?<=\d ?[.…)][ .…]{0,9})${MOVE_LIKE}`, 'uy');

/** Words that must not be passed over in silence. */
export const HOLDS_MOVES = new RegExp(
  String.raw`\b${MOVE}[!?]*[\s,;]+${MOVE_NUMBER}?${MOVE}|(?:[a-l]\d\W?[a-l]\d\S*\s+){2}|[\da-l]\S{0,20} \*$|\b1[.)] ?\S{2,9} \S{2,9} 2[.)]`,
  'i',
);

const ATTEMPTS = [
  new RegExp(String.raw`^${MOVE_NUMBER}${MOVE_LIKE}\S*\s+${MOVE_NUMBER}?${MOVE_LIKE}`, 'u'),
  /(?:fen|set)=\S|(?:captures|practice|play)\W?rules=/,
  /\b[WB]K?[a-z]?\d{1,2}\s*,\s*K?[a-z]?\d/,
  /\bW\W{0,2}K[a-z]?\d{1,2}\W+B\W{0,2}K?[a-z]?\d/,
  /\b[WB]\s?[:;]\s?[WB]K?[a-z]?\d/,
  /\d\/\d+\s*,?\s*\[|\[\s*\d+\/\d/,
  /^\W*(?:FEN|GameType)\b\W*[\w?]+[:"]/i,
  /^(?:white|black)\s*:?\s*K?[a-z]?\d+\s*,\s*K?[a-z]?\d/i,
];

/** Whether words that hold no position are too like one to pass as a title. */
export const isAttempt = (line: string): boolean =>
  (line.includes(',') && SQUARES_ONLY.test(line)) || ATTEMPTS.some((pattern) => pattern.test(line));

export const HAS_WORDS = /[\p{L}\d]/u;

/** What Prolog answers to a query: a list, which may run over several lines, or a word. */
export const PROLOG_REPLY =
  /(?:\w+\s*=\s*)?\[[\s\d/,[\]|.]*[\].;][ \t.;,]*$|\w+[ \t]*=[ \t]*\[.*|(?:yes|no|true|false)[^\w\r\n]*$/imy;

/** The value of another variable of the query. */
export const BINDING = /[A-Z_]\w*[ \t]*=[ \t]*\S.*/y;

/** What follows `dama/4` in its query, such as `, print(L), nl.` A line that ends in a comma goes on. */
export const OTHER_GOALS =
  /(?<!\.)[ \t)]*(?:\.|\s{0,99}[,;]\s*(?:\|\s+)?(?=[a-z]\w*[ \t]*(?:[(,;.]|$)|[A-Z_]\w*[ \t]*(?:[=<>\\]|is\b)|[!(\\])(?:[,;(][ \t]*\r?\n|\.(?=\S)|[^.\r\n]){0,2000}\.?)/my;

/** What the command prints below a position: its answer, its routes and its messages. */
export const OWN_OUTPUT = new RegExp(
  String.raw`(?:no capture|(?:at least )?[\d,]+ captures?, .* routes?|${FULL_MOVE}|(?:dama|best|line|shot): .*|depth \d+, score .*)[ \t]*$`,
  'imy',
);

const MARKS = `(?:[!?]|${SYMBOL})*`;

/** Moves below a position belong to it if they are numbered, or run along a line. The command lists routes one to a line. */
export const SOLUTION = new RegExp(
  String.raw`\(?\d+ ?[.)…]|${FULL_MOVE}${MARKS}[ \t,;]+\(?${MOVE}|${BARE_PAIR}`,
  'iy',
);

export const NUMBERED_MOVE = new RegExp(`${MOVE_NUMBER}${MOVE}`, 'iy');

/** The start of a game with no tags. One move with words after it, or a line below it, is a title. */
export const BARE_GAME = new RegExp(
  String.raw`(?:\{[^{}]{0,2000}\}\s*)?(?:${[
    String.raw`${MOVE_NUMBER}\s*${MOVE}${MARKS}[ \t]*(?:[,;]?[ \t]*$|[{(*$/]|[012]-[012]|1\/2|½)`,
    String.raw`${MOVE_NUMBER}\s*${MOVE}[a-z]*(?: ?(?:[!?]|${SYMBOL}))*[ \t,;]+${MOVE_NUMBER}?${MOVE}`,
    String.raw`${MOVE_NUMBER}\(${FULL_MOVE}${MARKS}\)`,
    String.raw`${FULL_MOVE}[a-z]?${MARKS}[ \t,;]+${MOVE_NUMBER}?${MOVE}`,
    String.raw`${FULL_MOVE}${MARKS}[ \t,;]*\r?\n[ \t]*${FULL_MOVE}${MARKS}[ \t,;.]*$`,
    String.raw`${FULL_MOVE}${MARKS}\s*(?:[{(*]|(?![^]))`,
    String.raw`(?:\d{1,3}\. ?${BARE_PAIR}|${BARE_PAIR}[!?]*[\s,;]+${BARE_PAIR})[!?]*[\s,;]+(?:\d{1,3}\. ?)?${BARE_PAIR}`,
  ].join('|')})`,
  'imy',
);
