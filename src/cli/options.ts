import { parseArgs, type ParseArgsConfig } from 'node:util';
import { parseWhole } from '../core/problem';
import { DEFAULT_MEGABYTES } from '../core/solver/search';

export class UsageError extends Error {}

export const TEXT = { type: 'string' } as const;
export const LIST = { type: 'string', multiple: true } as const;
export const FLAG = { type: 'boolean' } as const;

type Options = NonNullable<ParseArgsConfig['options']>;
type Values<Known extends Options> = ReturnType<
  typeof parseArgs<{ options: Known; allowPositionals: true }>
>['values'];

export function parseOperands<const Known extends Options>(
  args: string[],
  options: Known,
): { values: Values<Known>; positionals: string[] } {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const [cause] = (error instanceof Error ? error.message : '').split(/\.\s/);
    throw new UsageError(`${cause}. Try dama --help.`);
  }
}

/** `operand` names the one argument that the command needs, if it needs one. */
export function parseCommand<const Known extends Options>(
  args: string[],
  options: Known,
  operand?: string,
): { values: Values<Known>; operand: string } {
  const { values, positionals } = parseOperands(args, options);
  const extra = positionals[operand ? 1 : 0];
  if (extra !== undefined)
    throw new UsageError(`Unexpected argument "${extra}". Text with spaces needs quotes.`);
  return { values, operand: operand ? required(positionals[0], operand) : '' };
}

export function required(value: string | undefined, name: string): string {
  if (value === undefined) throw new UsageError(`${name} is missing. Try dama --help.`);
  return value;
}

export function parseFormat<const Format extends string>(
  text: string | undefined,
  formats: readonly Format[],
): Format {
  const format = formats.find((name) => name === (text ?? 'text'));
  if (!format)
    throw new UsageError(`--format must be one of ${formats.join(', ')}, not "${text}".`);
  return format;
}

function parseNatural(text: string, name: string, alternative = ''): bigint {
  if (!/^\d+$/.test(text))
    throw new UsageError(`${name} must be a whole number${alternative}, not "${text}".`);
  return BigInt(text);
}

export const parseLimit = (text: string | undefined, fallback: number): number =>
  text === undefined
    ? fallback
    : text === 'all'
      ? Infinity
      : Number(parseNatural(text, '--limit', ' or "all"'));

export const parseOffset = (text = '0'): bigint => parseNatural(text, '--offset');

/** In milliseconds. */
export function parseTimeout(text = '60'): number {
  const seconds = text.trim() === '' ? NaN : Number(text);
  if (!(seconds >= 0))
    throw new UsageError(`--timeout must be a number of seconds, not "${text}".`);
  return seconds * 1000;
}

export const parsePort = (text: string): number => parseWhole(text, 0, 65_535, '--port');

export const parseMemory = (text: string | undefined): number =>
  parseWhole(text ?? DEFAULT_MEGABYTES, 1, 1_000_000, '--memory');
