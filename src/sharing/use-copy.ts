import { useState } from 'react';

interface Copying {
  readonly isCopied: boolean;
  readonly isRefused: boolean;
  readonly copy: () => void;
}

/** `select` marks the text on screen, for the old way to copy, and for the user if that fails too. */
export function useCopy(text: string, select: () => void): Copying {
  const [last, setLast] = useState<{ text: string; isDone: boolean }>();

  /** A plain http page has no clipboard but the old command. */
  function copySelected(): boolean {
    select();
    // oxlint-disable-next-line typescript/no-deprecated -- Nothing has replaced it on plain http.
    return document.execCommand('copy');
  }

  async function copy(): Promise<void> {
    const isDone = isSecureContext
      ? await navigator.clipboard.writeText(text).then(() => true, copySelected)
      : copySelected();
    setLast({ text, isDone });
  }

  return {
    isCopied: last?.text === text && last.isDone,
    isRefused: last?.isDone === false,
    copy: () => void copy(),
  };
}
