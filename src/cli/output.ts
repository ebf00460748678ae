export const BAD_INPUT = 2;
export const UNFINISHED = 3;

const CHUNK_LENGTH = 65_536;
let pending = '';

// A reader such as `head` may stop listening, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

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
  process.stderr.write(`dama: ${message}\n`);
  if (status && process.exitCode !== BAD_INPUT) process.exitCode = status;
}
