/** Does the work of one connection. If it throws, `cut` ends that connection, and the server goes on. */
export function contain(cut: () => void, work: () => void): void {
  try {
    work();
  } catch (error) {
    console.error('A connection was ended by an error.', error);
    cut();
  }
}
