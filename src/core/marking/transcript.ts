import type { Position } from '../board/position';
import { parseQuery } from '../notation/prolog';
import { matchAt, plain } from '../notation/text';
import { catching, type Result } from '../problem';
import { parseReply, unread, type Reply } from './reply';

export interface Printed {
  /** A `bare` list has no variable before it, so it may be a program's own chatter. */
  readonly form: 'named' | 'bare' | 'false' | 'true' | 'error';
  readonly reply: Reply;
}

/** A query of `dama/4` with all that was printed for it. What precedes the first has no query. */
export interface Exchange {
  readonly query: Result<Position> | undefined;
  readonly printed: Printed[];
}

const PROMPT = String.raw`(?:(?:\[\w+\]|\d+|\|)[ \t]{0,9})?\?-`;
const START = String.raw`^[ \t]*(?:(?:${PROMPT}|\|:?)[ \t]*){0,9}`;
const LIST = String.raw`\[(?=\s*(?:[[\]\d(.…]|_))`;
const VARIABLE = String.raw`(?<![\p{L}\d_])[\p{L}_][\p{L}\d_]{0,60}\s{0,9}=\s{0,99}`;
/** The later lines of one error: its stack, its advice, and a query quoted around a syntax error. */
const ERROR_GOES_ON = String.raw`.*\r?\nERROR: \*\* here \*\*.*\r?\nERROR:.*|  .*|[ \t]*$| (?:In:|Note:|Re-run|Probable|Use the|\?-).*`;

/** Where two match at one place, the earlier wins. */
const SIGNS = {
  // A fault in the program's source names its file and line, and answers no query.
  noise: String.raw`${START}(?:Warning:.*|ERROR: .{0,300}\.\w+:\d+:.*(?:\r?\nERROR:  .*)*|[\^* \t]{0,9}(?:Call|Exit|Redo|Fail|Exception): .*)`,
  error: String.raw`${START}(?:ERROR:.*(?:\r?\nERROR:(?:${ERROR_GOES_ON}))*|% Execution Aborted)`,
  comment: String.raw`%.*|\/\*[^]*?(?:\*\/|(?![^]))`,
  query: String.raw`\b[dD]ama[ \t]*\((?![ \t]*\p{L}{2}[\p{L} ]{0,40}\))`,
  named: String.raw`${VARIABLE}(?=\[)`,
  value: String.raw`${START}(?=[\p{Lu}_])${VARIABLE}[^\s[].*`,
  bare: String.raw`(?:${START}(?:[\p{L} #]{0,20}\d{0,5}[:.)][ \t]*)?|(?<=[\].;)])[ \t]*)(?=${LIST})`,
  word: String.raw`(?:${START}|(?<=[.;])[ \t]+)(?:[fF]alse|[tT]rue|[nN]o|[yY]es)(?=[ \t]*(?:[.;]|$))`,
  aside: String.raw`^[ \t]*${PROMPT}(?![^\r\n]{0,300}\bdama[ \t]*\()[ \t]*[a-z['].*`,
};

type Sign = keyof typeof SIGNS;
const NAMES = Object.keys(SIGNS).filter((name): name is Sign => name in SIGNS);
const SIGN = NAMES.map((name) => `(?<${name}>${SIGNS[name]})`).join('|');

/** A line that cannot go on with the list above it. */
const FRESH_LINE = /(?<=[\].][ \t\r]{0,9})\n\s*\[|\n\s*[\p{L}?%]/uy;

/** Where a list closes, or where it was broken off. */
function endOfList(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    if (text[at] === '[') depth++;
    else if (text[at] === ']' && --depth === 0) return at + 1;
    else if (text[at] === '\n') {
      if (matchAt(FRESH_LINE, text, at)) return at;
      at += matchAt(/\s*/y, text, at)![0].length - 1;
    }
  }
  return text.length;
}

/** The key that was pressed at an answer: `;` asks for another, and `w` for the same one whole. */
const KEY = /[ \t]*(?:\?[ \t]*)?(?:(;)|\[(write|print)\])|\s*(;)/y;
/** Such as `, print(L), nl.` */
const OTHER_GOALS = /(?<!\.)[ \t]*[,;].*?(?:\.(?=\s)|$)/my;

// oxlint-disable-next-line no-control-regex -- A recorded session has the codes that move the cursor.
const TERMINAL = /\r?\u001b\[[\d;?]{0,40}[a-ln-zA-Z]|^\|(?= {2})/gm;

/** Blanks those codes and the prompt of a query's later lines, one for one, so that offsets still hold. */
const withoutTerminal = (text: string): string =>
  plain(text)
    .replace(TERMINAL, (code) => ' '.repeat(code.length))
    .replace(/\r(?!\n)/g, '\n');

/** Finds the queries and answers in what a Prolog system showed, and passes over all else. */
export function readTranscript(source: string): Exchange[] {
  const text = withoutTerminal(source);
  const exchanges: Exchange[] = [{ query: undefined, printed: [] }];
  const signs = new RegExp(SIGN, 'gmu');
  let next: 'answer' | 'alternative' | 'reprint' | 'aside' = 'answer';

  for (let match = signs.exec(text); match; match = signs.exec(text)) {
    const { groups, index, 0: found } = match;
    const sign = NAMES.find((name) => groups![name] !== undefined)!;
    if (sign === 'noise' || sign === 'comment') continue;
    if (sign === 'aside') {
      next = 'aside';
      continue;
    }
    if (sign === 'query') {
      const { value, problem } = catching(() => parseQuery(text, index));
      exchanges.push({ query: problem ? { problem } : { value: value.position }, printed: [] });
      signs.lastIndex = value
        ? value.end + (matchAt(OTHER_GOALS, text, value.end)?.[0].length ?? 0)
        : index + matchAt(/.*/y, text, index)![0].length;
      next = 'answer';
      continue;
    }

    const start = signs.lastIndex;
    if (sign === 'named' || sign === 'bare') signs.lastIndex = endOfList(text, start);
    const item = printedAs(sign, found, text.slice(start, signs.lastIndex));
    const { printed } = exchanges.at(-1)!;
    const isSkipped: boolean =
      next === 'alternative' || (next === 'aside' && sign !== 'named' && sign !== 'bare');
    if (next === 'reprint') printed.pop();
    if (!isSkipped) printed.push(item);
    const key = matchAt(KEY, text, signs.lastIndex);
    next = !key ? 'answer' : key[2] && !isSkipped ? 'reprint' : 'alternative';
  }
  return exchanges;
}

function printedAs(sign: Sign, found: string, list: string): Printed {
  if (sign === 'named' || sign === 'bare') return { form: sign, reply: parseReply(list) };
  if (sign === 'value') return { form: 'named', reply: unread('shape', found.trim()) };
  if (sign === 'error')
    return { form: 'error', reply: unread('error', /(?:ERROR:|%)\s*(.*)/.exec(found)![1]) };
  return /(?:false|no)$/i.test(found)
    ? { form: 'false', reply: [] }
    : { form: 'true', reply: unread('no-list') };
}
