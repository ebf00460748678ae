import { printable } from '../core/problem';

export const BAD_INPUT = 2;
export const UNFINISHED = 3;

const CHUNK_LENGTH = 65_536;
let pending = '';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop listening, which is no fault.
  if (error.code === 'EPIPE') process.exit();
  const cause = error.code === 'ENOSPC' ? 'the disk is full' : error.message;
  process.stderr.write(`dama: The output could not be written: ${cause}.\n`);
  process.exit(UNFINISHED);
});
// With nobody left to tell, the answers and the exit status still stand.
process.stderr.on('error', () => undefined);

export async function flush(): Promise<void> {
  const chunk = pending;
  pending = '';
  if (chunk) await new Promise((written) => process.stdout.write(chunk, written));
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function print(text: string): Promise<void> {
  pending += text;
  if (pending.length >= CHUNK_LENGTH) await flush();
}

/** Writes to standard error. Bad input outranks unfinished work in the exit status. */
export async function complain(message: string, status?: number): Promise<void> {
  await flush();
  process.stderr.write(`dama: ${printable(message)}\n`);
  if (status && process.exitCode !== BAD_INPUT) process.exitCode = status;
}

/** Text that came from the input, with nothing in it that could steer a terminal. Lines stay lines. */
export const harmless = (text: string): string => text.split('\n').map(printable).join('\n');
