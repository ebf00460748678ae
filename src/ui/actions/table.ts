import type { Key } from '../../i18n/translate';
import type { IconName } from '../controls/Icon';

interface ActionSpec {
  readonly label: Key;
  /** By `event.key`. `mod+` stands for Ctrl or ⌘. */
  readonly keys: readonly string[];
  readonly icon?: IconName;
  /** For the help, where the keys belong to the board or the browser. */
  readonly how?: Key;
}

/** All that a key can do. Buttons, keys and the help read it. Of two with one key, the earlier gets it. */
export const ACTIONS = {
  vote: { label: 'key.vote', keys: [] },
  previousSlide: { label: 'lecture.previous', keys: ['PageUp'], icon: 'previous' },
  nextSlide: { label: 'lecture.next', keys: ['PageDown'], icon: 'next' },
  previousHop: { label: 'player.previous.hop', keys: ['ArrowLeft', 'PageUp'], icon: 'previous' },
  nextHop: { label: 'player.next.hop', keys: ['ArrowRight', 'PageDown'], icon: 'next' },
  onward: { label: 'player.next.hop', keys: ['ArrowRight', 'PageDown', ' '], icon: 'next' },
  previousStep: { label: 'player.previous.step', keys: ['ArrowLeft', 'PageUp'], icon: 'previous' },
  nextStep: { label: 'player.next.step', keys: ['ArrowRight', 'PageDown'], icon: 'next' },
  leaveIdea: {
    label: 'present.return',
    keys: ['ArrowLeft', 'ArrowRight', 'PageUp', 'PageDown', ' '],
  },
  first: { label: 'player.first', keys: ['Home'], icon: 'first' },
  last: { label: 'player.last', keys: ['End'], icon: 'last' },
  play: { label: 'player.play', keys: [' '], icon: 'play' },
  pause: { label: 'player.pause', keys: [' '], icon: 'pause' },
  previousRoute: { label: 'key.previousRoute', keys: ['ArrowUp'] },
  nextRoute: { label: 'present.nextRoute', keys: ['ArrowDown'] },
  previousVariation: { label: 'key.previousVariation', keys: ['ArrowUp'] },
  nextVariation: { label: 'key.nextVariation', keys: ['ArrowDown'] },
  nextBacktrack: { label: 'watch.nextBacktrack', keys: ['b'] },
  nextSolution: { label: 'watch.nextSolution', keys: ['s'] },
  hint: { label: 'exercise.hint', keys: ['h'], icon: 'bulb' },
  everyoneTry: { label: 'key.everyoneTry', keys: ['t', 'T', '.'] },
  typeSquares: { label: 'typing.label', keys: '123456789'.split(''), how: 'key.figures' },
  flip: { label: 'tool.flip', keys: ['f', 'F'], icon: 'flip' },
  undo: { label: 'action.undo', keys: ['mod+z'], icon: 'undo' },
  redo: { label: 'tool.redo', keys: ['mod+y', 'mod+shift+z'], icon: 'redo' },
  undoDrawing: { label: 'present.undo', keys: ['mod+z'], icon: 'undo' },
  takeBack: { label: 'exercise.takeBack', keys: ['Backspace', 'mod+z'], icon: 'undo' },
  restart: { label: 'exercise.restart', keys: ['Home'], icon: 'first' },
  useBoard: { label: 'key.board.does', keys: [], how: 'key.board' },
  hold: { label: 'key.hold.does', keys: [], how: 'key.hold' },
  erase: { label: 'key.erase.does', keys: [], how: 'key.erase' },
  draw: { label: 'key.draw.does', keys: [], how: 'key.draw' },
  paste: { label: 'key.paste.does', keys: [], how: 'key.paste' },
  closeMenu: { label: 'action.close', keys: ['Escape'] },
  exit: { label: 'present.exit', keys: ['Escape'], icon: 'close' },
  help: { label: 'help.title', keys: ['?'], icon: 'settings' },
} as const satisfies Record<string, ActionSpec>;

export type ActionId = keyof typeof ACTIONS;

export const ACTION_IDS = Object.keys(ACTIONS).filter((id): id is ActionId => id in ACTIONS);
