import type { Position } from '../board/position';
import { comparePaths } from '../board/square';
import { type RulesId } from '../board/rule-sets';
import type { Details } from '../pdn/details';
import { outcomesIn } from '../player/sparring';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import { keyOf, keysOf, type Volume } from './volume';

/** What a collection's games play from a position, in whatever order they reached it. */

/** A game with no result counts only in `games`. */
export interface Scoreline {
  games: number;
  white: number;
  draw: number;
  black: number;
}

/** A game of a collection, and the moves that lead to the place that was looked for. */
export interface Hit extends Details {
  readonly rules: RulesId;
  readonly number: number;
  readonly ply: number;
}

export interface Explored extends Scoreline {
  /** The commonest first. */
  readonly moves: readonly (Scoreline & { readonly move: Move })[];
  readonly hits: readonly Hit[];
}

const keysByVolume = new WeakMap<Volume, Float64Array>();

/** Works out a volume's keys ahead of the first question. */
export function keysIn(volume: Volume): Float64Array {
  if (!keysByVolume.has(volume)) keysByVolume.set(volume, keysOf(volume));
  return keysByVolume.get(volume)!;
}

const noGames = (): Scoreline => ({ games: 0, white: 0, draw: 0, black: 0 });

function count(score: Scoreline, { result }: Details): void {
  score.games++;
  if (result) score[result]++;
}

/** Adds up volume after volume. A game counts once, by its main line, at its first visit. */
export class Explorer {
  private readonly key: number;
  private readonly total = noGames();
  private readonly byNextKey = new Map<number, Scoreline>();
  private readonly hits: Hit[] = [];

  /** It lists `most` of the games, after the first `skipped`. */
  constructor(
    private readonly position: Position,
    private readonly skipped = 0,
    private readonly most = 0,
  ) {
    this.key = keyOf(position);
  }

  add(volume: Volume): void {
    const { position, key, total, byNextKey, hits } = this;
    if (volume.rules !== position.rules || volume.size !== position.size) return;
    const [keys, { firsts, details, numbers }] = [keysIn(volume), volume];
    let game = 0;
    for (let at = keys.indexOf(key); at >= 0; at = keys.indexOf(key, firsts[game + 1])) {
      while (firsts[game + 1]! <= at) game++;
      if (total.games >= this.skipped && hits.length < this.most)
        hits.push({
          ...details[game]!,
          rules: volume.rules,
          number: numbers[game]!,
          ply: at - firsts[game]!,
        });
      count(total, details[game]!);
      if (at + 1 === firsts[game + 1]) continue;
      const next = keys[at + 1]!;
      if (!byNextKey.has(next)) byNextKey.set(next, noGames());
      count(byNextKey.get(next)!, details[game]!);
    }
  }

  result(): Explored {
    // A king that must rest here may not have had to in another game.
    const position = { ...this.position, streaks: {} };
    const legal = this.byNextKey.size > 0 ? (outcomesIn(position) ?? []) : [];
    const moves = legal.flatMap((move) => {
      const score = this.byNextKey.get(keyOf(play(position, move)));
      return score ? { ...score, move } : [];
    });
    moves.sort((a, b) => b.games - a.games || comparePaths(a.move.path, b.move.path));
    return { ...this.total, moves, hits: this.hits };
  }
}
