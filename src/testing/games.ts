import { diagramOf } from '../core/board/diagram';
import { pieceOf, type Piece } from '../core/board/piece';
import type { Position } from '../core/board/position';
import { RULE_SETS, type RulesId } from '../core/board/rule-sets';
import type { Square } from '../core/board/square';
import { addMove, type Edited } from '../core/game/edits';
import {
  historyOf,
  lineOf,
  nodesAlong,
  studyOf,
  type Branching,
  type Study,
} from '../core/game/study';
import { endingOf } from '../core/game/ending';
import { chooseMove } from '../core/player/sparring';
import { finish } from '../core/tasks/task';
import { gridOf } from '../core/rules/grid';
import { playingSquares } from '../core/rules/layout';
import { capturers, legalMoves, type Move } from '../core/rules/moves';
import { play } from '../core/rules/play';
import { pick, seededRandom, sortedBy, type Random } from '../core/tasks/random';

/** Legal moves by chance, until there are enough or none is left. */
export function randomMoves(start: Position, random: Random, most: number): Move[] {
  const moves: Move[] = [];
  for (let position = start; moves.length < most;) {
    const move = pick(random, legalMoves(gridOf(position)));
    if (!move) break;
    moves.push(move);
    position = play(position, move);
  }
  return moves;
}

export const randomGame = (start: Position, random: Random, most: number): Study => ({
  ...studyOf(diagramOf(start)),
  moves: lineOf(randomMoves(start, random, most)),
});

/** A few more moves from somewhere along a branching. */
export function withVariation(study: Study, along: Branching, random: Random): Edited {
  const nodes = nodesAlong(study, along);
  const ply = Math.floor(random() * nodes.length);
  const from = historyOf(study.position, nodes).at(ply)!;
  return randomMoves(from, random, 6).reduce<Edited>(
    (edited, move) => addMove(edited.study, edited.branching, move),
    { study, branching: along.slice(0, ply) },
  );
}

/** White's kings, to move, against a lone one, where neither side has anything to take. */
export function kingsAgainstOne(rules: RulesId, kings: number, seed: string): Position {
  const { size } = RULE_SETS[rules];
  const random = seededRandom(seed);
  for (;;) {
    const squares = sortedBy(playingSquares(rules, size), random).slice(0, kings + 1);
    const pieces = new Map<Square, Piece>(
      squares.map((square, i) => [square, pieceOf(i === 0 ? 'black' : 'white', true)]),
    );
    const turns = (['white', 'black'] as const).map((turn) => ({ rules, size, turn, pieces }));
    if (turns.every((position) => capturers(gridOf(position)).length === 0)) return turns.at(0)!;
  }
}

/** An International game as text, in which two kings go to and fro for as long as is wanted. */
export const toAndFro = (moves: number, comment = ''): { fen: string; moves: string } => ({
  fen: 'W:W31,32,36,37,38,41,42,46,47,K50:BK1,4,5,9,10,13,14,15,19,20',
  moves: Array.from({ length: moves }, (_, ply) =>
    [['50-45', '1-6', '45-50', '6-1'][ply % 4], ...(comment ? [`{${comment}}`] : [])].join(' '),
  ).join(' '),
});

/** A game of level 1 against itself, which overlooks much. */
export function carelessGame(start: Position, seed: string, most: number): Move[] {
  const history = [start];
  const moves: Move[] = [];
  while (moves.length < most && !endingOf(history)) {
    moves.push(finish(chooseMove(history, 1, { seed }))!);
    history.push(play(history.at(-1)!, moves.at(-1)!));
  }
  return moves;
}
