import type { Position } from '../src/core/board/position';
import { endingOf } from '../src/core/game/ending';
import { SURE_WIN } from '../src/core/lookahead/alpha-beta';
import { MoveGenerator } from '../src/core/lookahead/generator';
import { MoveList } from '../src/core/lookahead/move-list';
import { LearntEvaluation, type Weights } from '../src/core/player/learnt';
import { Player } from '../src/core/player/player';
import type { Move } from '../src/core/rules/moves';
import { play } from '../src/core/rules/play';
import { pick, type Random } from '../src/core/tasks/random';
import { finish } from '../src/core/tasks/task';

/** A quiet position as its features, and how well White did from there. */
export interface Sample {
  readonly white: Int32Array;
  readonly black: Int32Array;
  readonly stage: number;
  readonly material: number;
  /** From 0 for a loss to 1 for a win. */
  readonly target: number;
}

/** A lead of this many hundredths of a man scores 73%. */
export const SCALE = 100;
export const shareFor = (lead: number): number => 1 / (1 + Math.exp(-lead / SCALE));

const OPENING_PLIES = 8;
/** The share of moves made at random, so that it also meets what it would avoid. */
const CURIOSITY = 0.015;
const WHIM = 12;
/** How much of a position's target comes from the rest of the game, and not from its own search. */
const HINDSIGHT = 0.85;
const RESIGNS_AT = 900;
const LONGEST_GAME = 220;
const KILOBYTES = 512;

interface Turn {
  readonly share: number;
  readonly isRandom: boolean;
  readonly sample: Omit<Sample, 'target'> | undefined;
}

export class SelfPlay {
  private readonly evaluation: LearntEvaluation;
  private readonly player: Player;
  private readonly generator: MoveGenerator;
  private readonly list = new MoveList();

  constructor(
    private readonly start: Position,
    weights: Weights,
    private readonly random: Random,
  ) {
    this.evaluation = new LearntEvaluation(start, weights);
    this.player = new Player(this.evaluation, KILOBYTES);
    this.generator = new MoveGenerator(this.evaluation.board);
  }

  game(depth: number): Sample[] {
    const { random } = this;
    const history = [this.start];
    const turns: Turn[] = [];
    const opening = 1 + random() * OPENING_PLIES;
    let ending = endingOf(history);
    while (!ending && history.length < LONGEST_GAME) {
      const position = history.at(-1)!;
      const moves = this.movesIn(position);
      let move = pick(random, moves);
      if (moves.length > 1 && history.length > opening) {
        const sample = move.taken.length === 0 ? this.sample() : undefined;
        const liking = (): number => Math.floor(WHIM * random());
        const choice = finish(this.player.choose(history.slice(-12), moves, { depth }, liking));
        const isRandom = random() < CURIOSITY;
        const share = shareFor(position.turn === 'white' ? choice.value : -choice.value);
        turns.push({
          share,
          isRandom,
          sample: Math.abs(choice.value) < SURE_WIN ? sample : undefined,
        });
        if (Math.abs(choice.value) >= RESIGNS_AT) break;
        if (!isRandom) move = choice.move;
      }
      history.push(play(position, move));
      ending = endingOf(history);
    }
    const result = ending && (ending.winner ? Number(ending.winner === 'white') : 0.5);
    return withTargets(turns, result);
  }

  private movesIn(position: Position): Move[] {
    const { list } = this;
    const { board } = this.evaluation;
    board.setUp(position);
    this.generator.listMoves(list);
    return Array.from({ length: list.count }, (_, i) => board.moveAt(list, i));
  }

  private sample(): Turn['sample'] {
    const { features } = this.evaluation;
    features.look();
    const [white, black] = features.lists.map((list, i) => list.slice(0, features.lengths[i]));
    return {
      white: white!,
      black: black!,
      stage: features.stage(),
      material: this.evaluation.material(),
    };
  }
}

/** What follows a random move says nothing of the position before it. */
function withTargets(turns: readonly Turn[], result: number | undefined): Sample[] {
  const samples: Sample[] = [];
  let later = result;
  for (const { share, isRandom, sample } of turns.toReversed()) {
    later = isRandom || later === undefined ? share : share + HINDSIGHT * (later - share);
    if (sample) samples.push({ ...sample, target: later });
  }
  return samples;
}
