import type { Colour } from '../src/core/board/piece';
import type { Position } from '../src/core/board/position';
import type { RulesId } from '../src/core/board/rule-sets';
import { endingOf } from '../src/core/game/ending';
import { Analysis } from '../src/core/lookahead/analysis';
import { chooseMove, type Level } from '../src/core/lookahead/sparring';
import { gridOf } from '../src/core/rules/grid';
import { startingPosition } from '../src/core/rules/layout';
import { legalMoves, type Move } from '../src/core/rules/moves';
import { play } from '../src/core/rules/play';
import { pick, seededRandom } from '../src/core/tasks/random';
import { finish } from '../src/core/tasks/task';
import { kingsAgainstOne } from '../src/testing/games';
import { peerMove } from './peer';
import { ms, row, table, target } from './report';

type Chooser = (history: readonly Position[]) => Move | Promise<Move>;

/** A player with a clock. */
class Player {
  private moves = 0;
  private milliseconds = 0;

  constructor(private readonly choose: Chooser) {}

  get meanTime(): number {
    return this.milliseconds / this.moves;
  }

  async move(history: readonly Position[]): Promise<Move> {
    const start = performance.now();
    const move = await this.choose(history);
    this.milliseconds += performance.now() - start;
    this.moves++;
    return move;
  }
}

const dama = (level: Level, milliseconds?: number): Player =>
  new Player((history) => finish(chooseMove(history, level, 'bench', milliseconds))!);

const atRandom = (): Player => {
  const random = seededRandom('bench');
  return new Player((history) => pick(random, legalMoves(gridOf(history.at(-1)!))));
};

async function playOut(start: Position, players: Record<Colour, Player>): Promise<Position[]> {
  const history = [start];
  while (!endingOf(history)) {
    const position = history.at(-1)!;
    history.push(play(position, await players[position.turn].move(history)));
  }
  return history;
}

/** Different positions after three random moves, in which neither side loses a piece by force. */
function openings(rules: RulesId, count: number): Position[] {
  const random = seededRandom('openings');
  const found = new Map<string, Position>();
  while (found.size < count) {
    let position = startingPosition(rules);
    for (let i = 0; i < 3; i++)
      position = play(position, pick(random, legalMoves(gridOf(position))));
    const analysis = new Analysis(position, { depth: 4 });
    finish(analysis.task);
    const key = [...position.pieces].map(String).sort().join();
    if (position.pieces.size % 2 === 0 && analysis.outlook!.score === 0) found.set(key, position);
  }
  return [...found.values()];
}

const RESULTS = ['games', 'won', 'drawn', 'lost', 'score'];

/** Each opening is played with both colours. It gives the cells of `RESULTS`, and the share. */
async function match(
  rules: RulesId,
  games: number,
  own: Player,
  other: Player,
): Promise<{ cells: unknown[]; share: number }> {
  let [won, drawn] = [0, 0];
  for (const opening of openings(rules, games / 2)) {
    for (const players of [
      { white: own, black: other },
      { white: other, black: own },
    ]) {
      const { winner } = endingOf(await playOut(opening, players))!;
      if (!winner) drawn++;
      else if (players[winner] === own) won++;
    }
  }
  const share = (won + drawn / 2) / games;
  return { cells: [games, won, drawn, games - won - drawn, `${Math.round(100 * share)}%`], share };
}

/** Less than the peer takes, and less than a pupil waits. It keeps the matches to minutes. */
const QUICK = 40;

async function versusPeer(): Promise<void> {
  table('Level 4 against rapid-draughts at depth 7', ...RESULTS, 'a move', 'its move', 'target');
  const [own, peer] = [dama(4, QUICK), new Player((history) => peerMove(history.at(-1)!, 7))];
  const { cells, share } = await match('english', 40, own, peer);
  const isMet = share >= 0.7 && own.meanTime <= peer.meanTime;
  row(...cells, ms(own.meanTime), ms(peer.meanTime), target(isMet, '70% in no more time'));
}

async function levels(): Promise<void> {
  table('Each level against the one below', 'rules', 'level', ...RESULTS, 'a move', 'target');
  for (const rules of ['english', 'international'] as const) {
    let below = atRandom();
    for (const level of [1, 2, 3, 4] as const) {
      const own = dama(level, level === 4 ? QUICK : undefined);
      const { cells, share } = await match(rules, 20, own, below);
      row(rules, level, ...cells, ms(own.meanTime), target(share > 0.5, 'over 50%'));
      below = own;
    }
  }
}

async function endgames(): Promise<void> {
  table(
    'Kings against one, both at level 4',
    'rules',
    'kings',
    'won of 20',
    'most moves',
    'target',
  );
  for (const [rules, kings] of [
    ['english', 3],
    ['international', 4],
  ] as const) {
    const lengths: number[] = [];
    for (let seed = 1; seed <= 20; seed++) {
      const start = kingsAgainstOne(rules, kings, String(seed));
      const history = await playOut(start, { white: dama(4), black: dama(4) });
      if (endingOf(history)!.winner === 'white') lengths.push(Math.floor(history.length / 2));
    }
    row(rules, kings, lengths.length, Math.max(...lengths), target(lengths.length >= 18, '18'));
  }
}

export const MATCHES = { peer: versusPeer, levels, endgames };
