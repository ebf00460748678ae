import { idleLimits, isDrawnBy } from '../player/draws';
import { listMoves } from '../player/moves';
import { MAN } from '../player/network';
import { Node } from '../player/node';
import { begin, bestValue, think } from '../player/root';
import { Cells } from '../player/rules';
import { SURE_WIN } from '../player/search';
import { random, randomBelow } from './random';
import { newSample, shareFor } from './samples';

const OPENING_PLIES = 10;
/** The share of moves made at random, so that it also meets what it would avoid. */
const CURIOSITY: f32 = 0.015;
const WHIM = 12;
/** How much of a position's target comes from the rest of the game, and not from its own search. */
const HINDSIGHT: f32 = 0.85;
/** A result counts for this much less with each choice before it, so that a winner makes progress. */
const DISCOUNT: f32 = 0.998;
const RESIGNS_AT = 1000;
const LONGEST_GAME = 300;
/** The earlier positions in which a repetition is looked for. */
const RECALLED = 8;

/** A position in which a player had a choice. */
@unmanaged
class Turn {
  own: Cells = 0;
  foes: Cells = 0;
  kings: Cells = 0;
  side: i32 = 0;
  /** What the search expects White to score. */
  share: f32 = 0;
  isQuiet: bool = false;
  isRandom: bool = false;

  @inline static at(number: i32): Turn {
    return changetype<Turn>(TURNS + 48 * number);
  }
}
const TURNS = memory.data(48 * LONGEST_GAME, 16);

function seenBy(side: i32, share: f32): f32 {
  return side === 0 ? share : 1 - share;
}

function takeTurn(root: Node, turn: Turn, depth: i32): void {
  for (let i = 0; i < root.moveCount; i++) root.move(i).merit = randomBelow(WHIM);
  begin();
  think(depth);
  turn.own = root.own;
  turn.foes = root.foes;
  turn.kings = root.kings;
  turn.side = root.side;
  turn.share = seenBy(root.side, shareFor(f32(max(-2000, min(2000, bestValue))) / f32(MAN)));
  turn.isQuiet = !root.move(0).taken && abs(bestValue) < SURE_WIN;
  turn.isRandom = random() < CURIOSITY;
}

/** Plays one of the root's moves, and makes the next node the root. It says whether the game is drawn. */
function advance(root: Node, index: i32): bool {
  const isDrawn = isDrawnBy(root.move(index), root, root.play(root.move(index)));
  for (let ply = -RECALLED; ply <= 0; ply++)
    memory.copy(
      changetype<usize>(Node.at(ply)),
      changetype<usize>(Node.at(ply + 1)),
      offsetof<Node>(),
    );
  root.undoable = min(root.undoable, RECALLED);
  return isDrawn;
}

/** Plays a game against itself, and adds its quiet positions to the samples. */
export function playGame(own: Cells, foes: Cells, side: i32, depth: i32): void {
  const root = Node.at(0);
  root.set(own, foes, 0, side);
  root.undoable = 0;
  root.pliesLeft = idleLimits();
  const opening = 1 + randomBelow(OPENING_PLIES);
  let turns = 0;
  let result: f32 = NaN;
  for (let ply = 0; ply < LONGEST_GAME && isNaN(result) && listMoves(root); ply++) {
    if (root.moveCount === 0) {
      result = seenBy(root.side, 0);
      break;
    }
    let index = randomBelow(root.moveCount);
    if (root.moveCount > 1 && ply >= opening) {
      const turn = Turn.at(turns++);
      takeTurn(root, turn, depth);
      if (abs(bestValue) >= RESIGNS_AT) break;
      if (!turn.isRandom) index = 0;
    }
    if (advance(root, index)) result = 0.5;
  }
  addSamples(turns, result);
}

/** What follows a random move says nothing of the position before it. */
function addSamples(turns: i32, result: f32): void {
  let later = result;
  for (let i = turns - 1; i >= 0; i--) {
    const turn = Turn.at(i);
    const known = turn.isRandom || isNaN(later) ? turn.share : later;
    later = 0.5 + DISCOUNT * (turn.share + HINDSIGHT * (known - turn.share) - 0.5);
    if (!turn.isQuiet) continue;
    const sample = newSample();
    sample.own = turn.own;
    sample.foes = turn.foes;
    sample.kings = turn.kings;
    sample.side = turn.side;
    sample.target = seenBy(turn.side, later);
  }
}
