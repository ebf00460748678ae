import { create } from 'zustand';
import type { NamedText } from '../core/marking/sheet';
import type { Problem } from '../core/problem';

export interface MarkingFile extends NamedText {
  /** Why it could not be read. */
  readonly problem?: Problem | undefined;
}

/** The files behind the table of marks. They are too large for the address, and are never stored. */
export const useMarkingFiles = create<{ readonly files: readonly MarkingFile[] }>(() => ({
  files: [],
}));

/** A file replaces an earlier one of its name, as when a student hands in again. */
export function addMarkingFiles(added: readonly MarkingFile[]): void {
  const names = new Set(added.map(({ name }) => name));
  useMarkingFiles.setState(({ files }) => ({
    files: [...files.filter(({ name }) => !names.has(name)), ...added],
  }));
}

export const clearMarkingFiles = (): void => useMarkingFiles.setState({ files: [] });
