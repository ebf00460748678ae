import { checkLength } from '../core/notation/text';
import { catching, problem, type Result } from '../core/problem';

/** A file that is too large is refused before it is read. */
export async function bytesOf(file: File): Promise<Result<Uint8Array>> {
  const tooLarge = catching(() => checkLength(file.size)).problem;
  if (tooLarge) return { problem: tooLarge };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? { value: new Uint8Array(bytes) } : { problem: problem('unreadable-file') };
}
