import { createReadStream, statSync, type Stats } from 'node:fs';
import type { Position } from '../core/board/position';
import { parseRules, parseSize } from '../core/notation/squares';
import { checkLength, HEAD_BYTES } from '../core/notation/text';
import { decodeText, LEGACY_ENCODINGS } from '../core/reader/encoding';
import { readStudies, type ReadOptions } from '../core/reader/read';
import { concernsMoves, type StudyRead } from '../core/reader/reading';
import { describeComplaint, describeRulesTold } from '../i18n/problems';
import { ENGLISH } from '../i18n/english';
import { TEXT, UsageError } from './options';
import { BAD_INPUT, complain } from './output';

export const INPUT_OPTIONS = { rules: TEXT, size: TEXT, encoding: TEXT };

type InputFlags = { readonly [flag in keyof typeof INPUT_OPTIONS]?: string };

async function readStream(stream: AsyncIterable<Buffer>, megabytes?: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    checkLength((length += chunk.length), chunks[0]!.toString('utf8', 0, HEAD_BYTES), megabytes);
  }
  return Buffer.concat(chunks);
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export const isFile = (input: string): boolean => input === '-' || statOf(input) !== undefined;

async function contentOf(input: string, megabytes?: number): Promise<Buffer | string> {
  if (input === '-') return readStream(process.stdin, megabytes);
  const stats = statOf(input);
  if (!stats) {
    if (/^(?!1\. ?[a-l]?\d)[^:(#\n]*(?:[/\\][^:(#\n]*|\.\w+)$/.test(input))
      throw new UsageError(`There is no file "${input}".`);
    return input;
  }
  if (stats.isDirectory()) throw new UsageError(`"${input}" is a folder, not a file.`);
  return readStream(createReadStream(input), megabytes).catch((error: unknown) => {
    throw error instanceof Error && 'syscall' in error
      ? new UsageError(`Cannot read "${input}": ${error.message}`)
      : error;
  });
}

export async function textOf(
  input: string,
  encoding: string | undefined,
  megabytes?: number,
): Promise<string> {
  const chosen = LEGACY_ENCODINGS.find((name) => name === encoding?.toLowerCase());
  if (encoding !== undefined && !chosen)
    throw new UsageError(
      `--encoding must be one of ${LEGACY_ENCODINGS.join(', ')}, not "${encoding}".`,
    );
  const content = await contentOf(input, megabytes);
  return typeof content === 'string' ? content : (await decodeText(content, chosen)).text;
}

/** The games of an input in order. What cannot be read is reported, and the rest goes on. */
export async function* studiesOf(
  input: string,
  flags: InputFlags,
  wanted: 'moves' | 'positions',
): AsyncGenerator<StudyRead, void> {
  const rules = flags.rules === undefined ? undefined : parseRules(flags.rules);
  const size = flags.size === undefined ? undefined : parseSize(flags.size);
  const options: ReadOptions = {
    rules,
    size,
    queryRules: rules,
    ...(wanted === 'moves' && { asks: 'on-a-tie' }),
  };
  let [found, overruled] = [false, false];
  for (const reading of readStudies(await textOf(input, flags.encoding), options)) {
    if (reading.kind === 'rules') {
      const told = describeRulesTold(ENGLISH, reading);
      await (reading.chosen
        ? complain(`${told} --rules chooses others.`)
        : complain(`${told} Use --rules.`, BAD_INPUT));
    } else if (reading.kind !== 'study') {
      if (wanted === 'positions' && concernsMoves(reading)) continue;
      const hint = reading.problem.kind === 'needs-rules' ? ' Use --rules.' : '';
      await complain(
        describeComplaint(ENGLISH, reading) + hint,
        reading.kind === 'note' ? undefined : BAD_INPUT,
      );
    } else {
      const { position } = reading.study;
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
      yield reading;
    }
  }
  if (!found) process.exitCode = BAD_INPUT;
}

/** The first position of each game. */
export async function* positionsOf(
  input: string,
  flags: InputFlags,
): AsyncGenerator<Position, void> {
  let isNoted = false;
  for await (const { study, isFromStart } of studiesOf(input, flags, 'positions')) {
    if (isFromStart && !isNoted)
      await complain(
        'A game with no FEN is answered from the starting position. dama replay reads its moves.',
      );
    isNoted ||= !!isFromStart;
    yield study.position;
  }
}
