import { createReadStream, statSync, type Stats } from 'node:fs';
import type { Position } from '../core/board/position';
import { readDiagrams } from '../core/reader/read';
import { parseRules, parseSize } from '../core/notation/squares';
import { checkLength, decodeText } from '../core/notation/text';
import { describeSkipped } from '../i18n/problems';
import { ENGLISH } from '../i18n/translate';
import { TEXT, UsageError } from './options';
import { BAD_INPUT, complain } from './output';

export const INPUT_OPTIONS = { rules: TEXT, size: TEXT };

async function readStream(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    checkLength((length += chunk.length));
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

async function textOf(input: string): Promise<string> {
  if (input === '-') return readStream(process.stdin);
  const stats = statOf(input);
  if (!stats) {
    if (/^[^:(#\n]*(?:[/\\][^:(#\n]*|\.\w+)$/.test(input))
      throw new UsageError(`There is no file "${input}".`);
    return input;
  }
  if (stats.isDirectory()) throw new UsageError(`"${input}" is a folder, not a file.`);
  checkLength(stats.size);
  return readStream(createReadStream(input)).catch((error: unknown) => {
    throw error instanceof Error && 'syscall' in error
      ? new UsageError(`Cannot read "${input}": ${error.message}`)
      : error;
  });
}

/** The positions of an input in order. What cannot be read is reported, and the rest goes on. */
export async function* positionsOf(
  input: string,
  flags: { rules?: string; size?: string },
): AsyncGenerator<Position, void> {
  const rules = flags.rules === undefined ? undefined : parseRules(flags.rules);
  const size = flags.size === undefined ? undefined : parseSize(flags.size);
  let [found, overruled] = [false, false];
  for (const reading of readDiagrams(await textOf(input), { rules, size, queryRules: rules })) {
    if (reading.kind === 'skipped') {
      const hint = reading.problem.kind === 'needs-rules' ? ' Use --rules.' : '';
      await complain(
        describeSkipped(ENGLISH, reading) + hint,
        reading.problem.kind === 'no-fen' ? undefined : BAD_INPUT,
      );
      continue;
    }
    const { position } = reading.diagram;
    if (
      !overruled &&
      (position.rules !== (rules ?? position.rules) || position.size !== (size ?? position.size))
    ) {
      overruled = true;
      await complain(
        `The input names its own board (${position.rules}, size ${position.size}), which is kept.`,
      );
    }
    found = true;
    yield position;
  }
  if (!found) process.exitCode = BAD_INPUT;
}
