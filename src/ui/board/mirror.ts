import { useLayoutEffect } from 'react';
import { create } from 'zustand';
import type { Shape } from '../../core/board/diagram';
import type { Question } from '../../core/live/question';
import type { Scene } from './scene';

/** The board on screen, for a live lesson: what it shows, what can be asked of it, and what a teacher draws on it. */
interface Mirror {
  readonly scene: Scene | undefined;
  /** In a presentation, the words beside it. */
  readonly caption: string | undefined;
  readonly question: (() => Question) | undefined;
  readonly hint: readonly Shape[];
}

export const useMirror = create<Mirror>(() => ({
  scene: undefined,
  caption: undefined,
  question: undefined,
  hint: [],
}));

/** Of two boards, the one that changed last is mirrored. */
export function useMirrored<Key extends 'scene' | 'question'>(key: Key, value: Mirror[Key]): void {
  useLayoutEffect(() => {
    if (!value) return undefined;
    useMirror.setState({ [key]: value });
    return () => {
      if (useMirror.getState()[key] === value) useMirror.setState({ [key]: undefined });
    };
  }, [key, value]);
}
