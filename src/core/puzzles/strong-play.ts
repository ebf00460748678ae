import { materialOf } from '../board/material';
import type { Colour } from '../board/piece';
import type { Position } from '../board/position';
import type { RulesId } from '../board/rule-sets';
import { Exchanges } from '../lookahead/exchanges';
import type { Weights } from '../player/learnt';
import { playerFor, type Player } from '../player/player';
import { outcomesIn } from '../player/sparring';
import { startingPosition } from '../rules/layout';
import type { Move } from '../rules/moves';
import { play } from '../rules/play';
import type { Random } from '../tasks/random';
import { finish } from '../tasks/task';

/** Which part of a game is wanted, and who is to move in it. */
export interface Phase {
  readonly turn: Colour;
  /** The shares of the starting pieces that are left. */
  readonly fewest: number;
  readonly most: number;
  readonly plies: number;
}

const DEPTH = 6;
const KILOBYTES = 512;
/** On the player's scale. Chance picks among moves this close, so that games differ. */
const WHIM = 25;
const OPENING_WHIM = 60;
const OPENING_PLIES = 6;
/** A move that is thought this much worse than the best is not taught as good. */
const DUBIOUS = 35;

/** Games of the strongest opponent against itself. They depend on the random numbers alone. */
export class StrongPlay {
  private readonly start: Position;
  private readonly player: Player;

  constructor(
    rules: RulesId,
    weights: Weights | undefined,
    private readonly random: Random,
  ) {
    this.start = startingPosition(rules);
    this.player = playerFor(this.start, weights, KILOBYTES);
  }

  /**
   * One game, and at each of its moves the positions that a move which loses nothing at once could
   * have left. It ends where a king is made or a side is ahead.
   */
  *branches({ turn, fewest, most, plies }: Phase): Generator<Position[], void> {
    let position = this.start;
    for (let ply = 0; ply < plies; ply++) {
      const left = position.pieces.size / this.start.pieces.size;
      const moves = outcomesIn(position) ?? [];
      if (left < fewest || moves.length === 0) return;
      if (moves[0]!.taken.length === 0 && !isLevel(position)) return;
      const ends = left <= most ? new Exchanges(position).linesOfMoves(() => 0) : [];
      yield ends.map(({ end }) => end).filter((end) => end.turn === turn && isLevel(end));
      const whim = ply < OPENING_PLIES ? OPENING_WHIM : WHIM;
      const likings = new Map(moves.map((move) => [move, Math.floor(whim * this.random())]));
      const choosing = this.player.choose([position], moves, { depth: DEPTH }, (move) =>
        likings.get(move)!,
      );
      position = play(position, moves.length > 1 ? finish(choosing).move : moves[0]!);
    }
  }

  /** An opinion, which only chooses among exercises and never marks one. */
  approves(position: Position, move: Move): boolean {
    const valueOf = (moves: readonly Move[]): number =>
      finish(this.player.choose([position], moves, { depth: DEPTH + 2 })).value;
    return valueOf([move]) >= valueOf(outcomesIn(position)!) - DUBIOUS;
  }
}

function isLevel(position: Position): boolean {
  const [white, black] = [materialOf(position, 'white'), materialOf(position, 'black')];
  return white.men === black.men && white.kings + black.kings === 0;
}
