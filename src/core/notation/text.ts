import { Refusal } from '../problem';

const MOST_MEGABYTES = 10;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;

/** So much of a file's start tells whether Dama exported it. */
export const HEAD_BYTES = 64;

export const isBackup = (head: string): boolean =>
  /^\s*\{\s*"format"\s*:\s*"dama"/.test(head.slice(0, HEAD_BYTES));

/** Whatever Dama can store it must import again, so a text whose `head` is a backup's has no limit. */
export function checkLength(bytes: number, head = '', megabytes = MOST_MEGABYTES): void {
  if (bytes > megabytes * 2 ** 20 && !isBackup(head))
    throw new Refusal('too-large', { max: megabytes });
}

/** Russian texts type the columns a, c and e with the Cyrillic letters that look the same. */
const COLUMNS = /(?<![a-wyzабвге-фц-я])(?:[асе](?:[-:x×х]?[a-hасе])?|[a-h][-:x×х]?[асе])(?=\d)/g;
export const latin = (columns: string): string =>
  columns.replace(/[асе]/g, (letter) => 'ace'.charAt('асе'.indexOf(letter)));

/** Undoes a word processor's typography and a terminal's colours, one character for one, so that offsets still hold. */
export const plain = (text: string): string =>
  text
    // oxlint-disable-next-line no-control-regex -- A colour starts with the escape code.
    .replace(/\u001b\[[\d;]{0,40}m/g, (code) => ' '.repeat(code.length))
    .replace(/[“”„‟«»″]/g, '"')
    .replace(COLUMNS, latin)
    .replace(/[‘’‚′]/g, "'")
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    // oxlint-disable-next-line no-control-regex -- DOS programs end a file with code 26.
    .replace(/[\u001a\u00a0\u00ad\u2000-\u200f\u2028\u2029\u202f\u2060\u3000\ufeff]/g, ' ');

export interface Place {
  readonly line: number;
  readonly column: number;
}

/** Turns offsets into lines and columns. */
export function placeFinder(text: string): (offset: number) => Place {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low]! + 1 };
  };
}

/** The next match of a global pattern. It is remembered, so that asking often stays linear. */
export class Ahead {
  private asked = Infinity;
  private found: RegExpExecArray | null = null;
  private readonly pattern: RegExp;

  constructor(
    pattern: RegExp,
    private readonly text: string,
  ) {
    this.pattern = new RegExp(pattern);
  }

  match(from: number): RegExpExecArray | null {
    if (from < this.asked || from > (this.found?.index ?? Infinity)) {
      this.pattern.lastIndex = this.asked = from;
      this.found = this.pattern.exec(this.text);
    }
    return this.found;
  }

  /** Where it starts, or else where the text ends. */
  index(from: number): number {
    return this.match(from)?.index ?? this.text.length;
  }
}

/** Matches a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
