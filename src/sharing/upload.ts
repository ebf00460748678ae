import { checkLength, HEAD_BYTES } from '../core/notation/text';
import { problem, Refusal, type Result } from '../core/problem';
import type { Decoded, LegacyEncoding } from '../core/reader/encoding';

/** A file that is too large is refused before it is read. */
export async function textOf(file: Blob, chosen?: LegacyEncoding): Promise<Result<Decoded>> {
  const { decodeText } = await import('../core/reader/encoding');
  try {
    checkLength(file.size, await file.slice(0, HEAD_BYTES).text());
    return { value: await decodeText(new Uint8Array(await file.arrayBuffer()), chosen) };
  } catch (error) {
    if (error instanceof Refusal) return { problem: error.problem };
    if (error instanceof DOMException) return { problem: problem('unreadable-file') };
    throw error;
  }
}
