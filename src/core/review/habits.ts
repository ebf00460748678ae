import type { Mechanism } from '../game/mechanisms';
import { sortedBy } from '../tasks/random';
import type { Mistake, Remark } from './remark';

/** A mistake in one of a player's games. */
export interface Lapse extends Remark {
  readonly game: number;
  /** The move, with its number. */
  readonly name: string;
  readonly against: string;
  readonly date: string;
}

/** Mistakes of one kind, and for shots of one mechanism. */
export interface Habit {
  readonly mistake: Mistake;
  readonly mechanism: Mechanism | undefined;
  /** How many games have it. */
  readonly games: number;
  readonly lapses: readonly Lapse[];
}

/** What comes back in the most games is first. */
export function habitsOf(lapses: readonly Lapse[]): Habit[] {
  const groups = new Map<string, Lapse[]>();
  const mechanismOf = ({ mistake, mechanisms }: Lapse): Mechanism | undefined =>
    mistake.endsWith('-shot') ? mechanisms[0] : undefined;
  for (const lapse of lapses) {
    const name = `${lapse.mistake} ${mechanismOf(lapse)}`;
    groups.set(name, [...(groups.get(name) ?? []), lapse]);
  }
  const habits = [...groups.values()].map((own) => ({
    mistake: own[0]!.mistake,
    mechanism: mechanismOf(own[0]!),
    games: new Set(own.map(({ game }) => game)).size,
    lapses: own,
  }));
  return sortedBy(habits, (habit) => -habit.games - habit.lapses.length / (lapses.length + 1));
}
