import type { ScreenId } from '../core/notation/link';

/** Links to these open on thirty tablets at once, so their files are asked for ahead. */
export const PUPILS_SCREENS: readonly ScreenId[] = ['learn', 'practice', 'join', 'card'];
