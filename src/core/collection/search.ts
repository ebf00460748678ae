import { type Piece } from '../board/piece';
import type { Position } from '../board/position';
import { turned } from '../board/position';
import { type Square } from '../board/square';
import type { Details } from '../pdn/details';
import { sortedBy } from '../tasks/random';
import type { Hit } from './explore';
import { bare, changeOf, isLast, placeIn, PLACES, type Volume } from './volume';

export interface GameQuery {
  /** Words that one player's name holds, in any order and with any accents. */
  readonly player: string;
  /** Pieces that stand there at one moment, whatever else does. */
  readonly pattern: Position;
  /** The pattern counts for the other colour too, on the board turned round. */
  readonly isForBoth: boolean;
}

const wordsOf = (name: string): string[] =>
  name
    .normalize()
    .split(/[^\p{L}\p{N}]+/u)
    .filter(Boolean);

/** English has no letters of its own, so to it Ł is an L and Ø an O. */
const ALIKE = new Intl.Collator('en', { sensitivity: 'base' });

/** Each word that is typed must begin a word of the name. */
function nameTest(player: string): (name: string) => boolean {
  const wanted = wordsOf(player);
  const known = new Map<string, boolean>();
  const fits = (words: readonly string[]): boolean =>
    wanted.every((start) =>
      words.some((word) => ALIKE.compare(word.slice(0, start.length), start) === 0),
    );
  return (name) => known.get(name) ?? known.set(name, fits(wordsOf(name))).get(name)!;
}

/** The players that some typed words fit, those with the most games first. */
export function namesIn(games: readonly Details[], player: string): string[] {
  const [fits, counts] = [nameTest(player), new Map<string, number>()];
  for (const { white, black } of games)
    for (const name of [white, black].filter(fits)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return sortedBy([...counts.keys()], (name) => -counts.get(name)!);
}

/** For each game, the first ply at which all the pieces stand, or -1. */
function pliesWith({ firsts, changes }: Volume, pieces: ReadonlyMap<Square, Piece>): Int32Array {
  const plies = new Int32Array(firsts.length - 1).fill(-1);
  const wanted = new Int32Array(PLACES).fill(-1);
  for (const [square, piece] of pieces) wanted[placeIn(changeOf(square))] = changeOf(square, piece);
  // The game in which each place holds its piece now.
  const holding = new Int32Array(PLACES).fill(-1);
  for (let [game, at] = [0, 0]; game < plies.length; game++) {
    let found = 0;
    for (let ply = 0, length = firsts[game + 1]! - firsts[game]!; ply < length; at++) {
      const change = changes[at]!;
      const place = placeIn(change);
      if (wanted[place]! >= 0) {
        const holds = wanted[place] === bare(change);
        found += Number(holds) - Number(holding[place] === game);
        holding[place] = holds ? game : -1;
      }
      if (!isLast(change)) continue;
      if (found === pieces.size && plies[game]! < 0) plies[game] = ply;
      ply++;
    }
  }
  return plies;
}

/** A search that goes through one volume at a time. With no pattern, it lists games on any board. */
export function searcher({ player, pattern, isForBoth }: GameQuery): (volume: Volume) => Hit[] {
  const fits = nameTest(player);
  const hasPattern = pattern.pieces.size > 0;
  const patterns = hasPattern
    ? [pattern.pieces, ...(isForBoth ? [turned(pattern).pieces] : [])]
    : [];
  return (volume) => {
    if (hasPattern && (volume.rules !== pattern.rules || volume.size !== pattern.size)) return [];
    const plies = patterns.map((pieces) => pliesWith(volume, pieces));
    return volume.details.flatMap((details, game) => {
      const met = plies.map((own) => own[game]!).filter((ply) => ply >= 0);
      if ((hasPattern && met.length === 0) || !(fits(details.white) || fits(details.black)))
        return [];
      return {
        ...details,
        rules: volume.rules,
        number: volume.numbers[game]!,
        ply: hasPattern ? Math.min(...met) : 0,
      };
    });
  };
}
