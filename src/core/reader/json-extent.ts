import { matchAt } from '../notation/text';
import { Refusal } from '../problem';

const BLANK = /\s*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null/y;
// oxlint-disable-next-line no-control-regex -- JSON allows none of these in a string.
const STRING_STOP = /["\\\u0000-\u001f]/g;
const ESCAPE = /["\\/bfnrt]|u[\da-fA-F]{4}/y;
/** Nothing that Dama reads nests this deep. */
const DEEPEST = 24;

/**
 * Where the JSON value at `start` ends. `JSON.parse` cannot say that, and each engine words the
 * place of a fault in its own way.
 */
export function endOfJson(text: string, start: number): number {
  let at = start;

  function fail(other: string): never {
    if (at >= text.length)
      throw new Refusal('ends-early', { other, offset: text.trimEnd().length });
    const found = /^[^\r\n]{0,20}/.exec(text.slice(at, at + 20))![0];
    throw new Refusal('bad-json', { text: found, other, offset: at });
  }

  function accepts(character: string): boolean {
    at += matchAt(BLANK, text, at)![0].length;
    if (text[at] !== character) return false;
    at++;
    return true;
  }

  function restOfString(): void {
    for (;;) {
      at = matchAt(STRING_STOP, text, at)?.index ?? text.length;
      if (text[at] === '"') break;
      if (text[at] !== '\\' || !matchAt(ESCAPE, text, at + 1)) fail('"');
      at = ESCAPE.lastIndex;
    }
    at++;
  }

  function items(close: string, item: () => void): void {
    if (accepts(close)) return;
    do item();
    while (accepts(','));
    if (!accepts(close)) fail(close);
  }

  function value(depth: number): void {
    if (accepts('"')) return restOfString();
    if (depth < DEEPEST && accepts('[')) return items(']', () => value(depth + 1));
    if (depth < DEEPEST && accepts('{'))
      return items('}', () => {
        if (!accepts('"')) fail('"');
        restOfString();
        if (!accepts(':')) fail(':');
        value(depth + 1);
      });
    at += (matchAt(SCALAR, text, at) ?? fail('"…"'))[0].length;
  }

  value(0);
  return at;
}
