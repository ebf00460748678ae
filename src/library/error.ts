/** Bad input. The message names the cause, and `code` is the same cause for programs. */
export class DamaError extends Error {
  override readonly name = 'DamaError';

  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
