import { isKing } from '../board/piece';
import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { play } from '../rules/play';
import { replayOf, type Replay } from '../rules/replay';
import { isPossible } from './referee';

/** A move of a line, with the position that it is made in. */
export interface Staged {
  readonly position: Position;
  readonly replay: Replay;
}

export const positionAfterReplay = ({ position, replay }: Staged): Position =>
  play(position, { ...replay, king: isKing(replay.movers.at(-1)) });

/** As many moves as are possible one after another. The last may be unfinished. */
export function replaysOf(start: Position, paths: readonly (readonly Square[])[]): Staged[] {
  const staged: Staged[] = [];
  let position = start;
  for (const path of paths) {
    if (path.length < 2 || !isPossible(position, path)) break;
    const replay = replayOf(position, path);
    staged.push({ position, replay });
    if (!replay.complete) break;
    position = positionAfterReplay({ position, replay });
  }
  return staged;
}

export const hopsIn = (line: readonly Staged[]): number =>
  line.reduce((hops, { replay }) => hops + replay.path.length - 1, 0);

/** The move that a number of hops along a line ends in, and how many of them are that move's. */
export function placeInLine(line: readonly Staged[], hops: number): { ply: number; hop: number } {
  let [ply, hop] = [0, hops];
  for (; line[ply + 1] && hop >= line[ply]!.replay.path.length; ply++)
    hop -= line[ply]!.replay.path.length - 1;
  return { ply, hop };
}
