import type { TermKind, WeekId, WeekOf } from '../src/core/lessons/term';
import type { Armies } from '../src/core/puzzles/playout';

/** One position of the course. */
export interface Slot {
  readonly kind: TermKind;
  readonly armies: Armies;
  /** White's steps and hops in the solution, where that sets how hard it is. */
  readonly length: number | undefined;
}

const slot = (kind: TermKind, white: number, black: number, length?: number): Slot => ({
  kind,
  armies: { white, black },
  length,
});

const withKings = (plain: Slot, whiteKings = 1, blackKings = 0): Slot => ({
  ...plain,
  armies: { ...plain.armies, whiteKings, blackKings },
});

/** A slot for each of these numbers of men a side. */
const among = (kind: TermKind, counts: number[], length?: number): Slot[] =>
  counts.map((men) => slot(kind, men, men, length));

export const SYLLABUS: Readonly<Record<WeekId, WeekOf<Slot>>> = {
  moving: {
    demonstration: [slot('step', 1, 2), slot('single-jump', 2, 2), slot('multi-jump', 2, 3, 2)],
    exercises: [
      slot('step', 1, 2),
      slot('step', 2, 2),
      slot('walk', 1, 2, 2),
      slot('walk', 1, 2, 3),
      ...among('single-jump', [2, 3]),
      ...among('safe-step', [2, 3]),
      ...among('multi-jump', [3, 3], 2),
    ],
    playOut: slot('even-game', 4, 4),
    homework: [
      slot('step', 2, 2),
      slot('walk', 1, 2, 2),
      ...among('single-jump', [2, 3]),
      slot('safe-step', 2, 2),
      slot('multi-jump', 3, 3, 2),
    ],
  },
  longest: {
    demonstration: [slot('must-capture', 3, 3, 1), slot('longest', 3, 4, 2)],
    exercises: [
      ...among('must-capture', [3, 4], 1),
      slot('must-capture', 5, 5, 2),
      ...among('longest', [4, 4, 5], 2),
      slot('multi-jump', 4, 5, 3),
      slot('longest', 6, 6, 2),
      ...among('longest', [6, 7], 3),
    ],
    playOut: slot('even-game', 6, 6),
    homework: [
      slot('must-capture', 4, 4, 1),
      slot('must-capture', 5, 5, 2),
      ...among('longest', [4, 5], 2),
      slot('multi-jump', 5, 5, 3),
      slot('longest', 6, 6, 3),
    ],
  },
  king: {
    demonstration: [
      slot('crown', 2, 2, 1),
      withKings(slot('king-step', 1, 2)),
      withKings(slot('king-captures', 1, 3, 2)),
    ],
    exercises: [
      slot('crown', 2, 2, 1),
      slot('crown', 3, 3, 2),
      withKings(slot('king-step', 1, 2)),
      withKings(slot('king-step', 2, 3)),
      withKings(slot('king-captures', 1, 2, 1)),
      withKings(slot('king-captures', 2, 3, 2)),
      withKings(slot('king-captures', 3, 4, 2)),
      withKings(slot('king-captures', 3, 5, 3)),
      ...among('breakthrough', [4, 5]),
    ],
    playOut: withKings(slot('even-game', 4, 4), 1, 1),
    homework: [
      slot('crown', 2, 2, 2),
      withKings(slot('king-step', 2, 2)),
      withKings(slot('king-captures', 2, 3, 1)),
      withKings(slot('king-captures', 2, 4, 2)),
      withKings(slot('king-captures', 3, 5, 3)),
      slot('breakthrough', 4, 4),
    ],
  },
  'two-for-one': {
    demonstration: among('give-1-take-2', [3, 4], 3),
    exercises: [
      ...among('give-1-take-2', [3, 3, 4, 4, 5, 5], 3),
      ...among('give-1-take-2', [6, 6, 7, 8]),
    ],
    playOut: slot('even-game', 7, 7),
    homework: [...among('give-1-take-2', [3, 4, 4, 5], 3), ...among('give-1-take-2', [6, 7])],
  },
  shots: {
    demonstration: [...among('give-2-take-3', [5, 6]), slot('avoid-shot', 4, 4)],
    exercises: [
      slot('give-1-take-2', 6, 6),
      ...among('avoid-shot', [4, 4]),
      ...among('give-2-take-3', [5, 6, 6]),
      ...among('avoid-shot', [5, 6]),
      ...among('give-2-take-3', [7, 8]),
    ],
    playOut: slot('even-game', 8, 8),
    homework: [...among('avoid-shot', [4, 5]), ...among('give-2-take-3', [5, 6, 7, 8])],
  },
  endings: {
    demonstration: [
      slot('take-all', 2, 1, 2),
      slot('block', 2, 1),
      withKings(slot('take-all', 2, 1, 3), 2),
    ],
    exercises: [
      slot('block', 2, 1, 1),
      slot('take-all', 2, 1, 2),
      withKings(slot('take-all', 2, 1, 2)),
      slot('block', 3, 2),
      slot('take-all', 3, 2, 3),
      withKings(slot('take-all', 2, 1, 3), 2),
      withKings(slot('take-all', 2, 2, 3)),
      slot('block', 3, 3),
      withKings(slot('take-all', 3, 2, 4)),
      withKings(slot('take-all', 3, 1), 3, 1),
    ],
    playOut: withKings(slot('won-game', 3, 2), 2),
    homework: [
      slot('block', 2, 1, 1),
      slot('take-all', 2, 1, 2),
      withKings(slot('take-all', 2, 1, 3), 2),
      slot('block', 3, 2),
      slot('take-all', 3, 2, 3),
      withKings(slot('take-all', 3, 2, 4)),
    ],
  },
};
