import { execFileSync } from 'node:child_process';
import type { Colour } from '../src/core/board/piece';
import type { Position } from '../src/core/board/position';
import { isRulesId, type RulesId } from '../src/core/board/rule-sets';
import { endingOf } from '../src/core/game/ending';
import { Analysis, MAX_LOOK_AHEAD } from '../src/core/lookahead/analysis';
import { bundledWeights } from '../src/core/player/bundled';
import { TRAINED } from '../src/core/player/learnt';
import {
  chooseMove,
  chooseWith,
  USUAL_MILLISECONDS,
  type Level,
} from '../src/core/player/sparring';
import { gridOf } from '../src/core/rules/grid';
import { startingPosition } from '../src/core/rules/layout';
import { legalMoves, type Move } from '../src/core/rules/moves';
import { play } from '../src/core/rules/play';
import { playerFor } from '../src/core/player/player';
import { pick, seededRandom } from '../src/core/tasks/random';
import { finish } from '../src/core/tasks/task';
import { kingsAgainstOne } from '../src/testing/games';
import { bestMove } from '../src/index';
import { positionJson } from '../src/core/notation/json';
import { squareName } from '../src/core/board/square';
import { BASELINE, baselineFile, baselineLibrary } from './baseline';
import { peerMove } from './peer';
import { ms, row, sum, table, target } from './report';
import { CHARACTERS, type Character } from '../src/core/player/cast';
import { moveOf } from '../src/core/player/characters';

type Chooser = (history: readonly Position[]) => Move | Promise<Move>;

/** A player with a clock. */
class Contestant {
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

const dama = (level: Level, milliseconds?: number): Contestant =>
  new Contestant((history) => {
    const weights = bundledWeights(history.at(-1)!);
    return finish(chooseMove(history, level, { seed: 'bench', milliseconds, weights }))!;
  });

/** The lower levels' search and evaluation, as deep as the time allows. */
const plain = (milliseconds: number): Contestant =>
  new Contestant((history) => {
    const skill = { depth: MAX_LOOK_AHEAD, sight: Infinity, haste: 0, whim: 3 };
    return finish(chooseWith(skill, history, { seed: 'bench', milliseconds }))!;
  });

const atRandom = (): Contestant => {
  const random = seededRandom('bench');
  return new Contestant((history) => pick(random, legalMoves(gridOf(history.at(-1)!))));
};

async function playOut(start: Position, players: Record<Colour, Contestant>): Promise<Position[]> {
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
  own: Contestant,
  other: Contestant,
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
  const [own, peer] = [dama(4, QUICK), new Contestant((history) => peerMove(history.at(-1)!, 7))];
  const { cells, share } = await match('english', 40, own, peer);
  const isMet = share >= 0.7 && own.meanTime <= peer.meanTime;
  row(...cells, ms(own.meanTime), ms(peer.meanTime), target(isMet, '70% in no more time'));
}

const character = (who: Character): Contestant =>
  new Contestant((history) => {
    const weights = bundledWeights(history.at(-1)!);
    return finish(
      moveOf(who, history, {
        seed: 'bench',
        weights,
        ...(who === 'owl' && { milliseconds: QUICK }),
      }),
    )!;
  });

/** `DAMA_RULES` and `DAMA_GAMES` change what is played. */
async function characters(): Promise<void> {
  const { DAMA_RULES = 'english,international', DAMA_GAMES = 60 } = process.env;
  table('Each opponent against the one before', 'rules', 'who', ...RESULTS, 'a move', 'target');
  for (const rules of DAMA_RULES.split(',').filter(isRulesId)) {
    let before = atRandom();
    for (const who of CHARACTERS) {
      const own = character(who);
      const { cells, share } = await match(rules, Number(DAMA_GAMES), own, before);
      row(
        rules,
        who,
        ...cells,
        ms(own.meanTime),
        who === 'chick' ? 'against chance' : target(share >= 0.6, '60%'),
      );
      before = own;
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

const TO_SCORE: Partial<Record<RulesId, number>> = {
  international: 0.8,
  russian: 0.7,
  english: 0.65,
};

/** `DAMA_RULES`, `DAMA_GAMES` and `DAMA_MILLISECONDS` change what is played. */
async function judgement(): Promise<void> {
  const { DAMA_RULES, DAMA_GAMES = 100, DAMA_MILLISECONDS = 20 } = process.env;
  table('Level 4 against the plain search', 'rules', ...RESULTS, 'a move', 'its move', 'target');
  for (const rules of DAMA_RULES?.split(',').filter(isRulesId) ?? TRAINED) {
    const [own, other] = [dama(4, Number(DAMA_MILLISECONDS)), plain(Number(DAMA_MILLISECONDS))];
    const { cells, share } = await match(rules, Number(DAMA_GAMES), own, other);
    const least = TO_SCORE[rules] ?? 0.5;
    row(
      rules,
      ...cells,
      ms(own.meanTime),
      ms(other.meanTime),
      target(share >= least, `${100 * least}%`),
    );
  }
}

const byLibrary = (choose: typeof bestMove, milliseconds: number): Contestant => {
  const shown = new WeakMap<Position, ReturnType<typeof positionJson>>();
  return new Contestant((history) => {
    // Only the positions since the last capture can come again.
    const last = history.at(-1)!;
    const recent = history.filter(({ pieces }) => pieces.size === last.pieces.size).slice(-12);
    for (const own of recent) if (!shown.has(own)) shown.set(own, positionJson(own));
    const { path } = choose(
      recent.map((own) => shown.get(own)!),
      { milliseconds, seed: 'bench' },
    )!;
    return legalMoves(gridOf(last)).find(
      (move) => move.path.map(squareName).join() === path.join(),
    )!;
  });
};

const AGAINST_BASELINE: Partial<Record<RulesId, number>> = {
  international: 0.7,
  russian: 0.62,
  english: 0.65,
};

/** `DAMA_RULES`, `DAMA_GAMES` and `DAMA_MILLISECONDS` change what is played. */
async function progress(): Promise<void> {
  const { DAMA_RULES, DAMA_GAMES = 200, DAMA_MILLISECONDS = 10 } = process.env;
  const before = await baselineLibrary();
  table(`Level 4 against ${BASELINE}'s`, 'rules', ...RESULTS, 'a move', 'its move', 'target');
  for (const rules of (DAMA_RULES?.split(',') ?? Object.keys(AGAINST_BASELINE)).filter(isRulesId)) {
    const own = byLibrary(bestMove, Number(DAMA_MILLISECONDS));
    const other = byLibrary(before.bestMove, Number(DAMA_MILLISECONDS));
    const { cells, share } = await match(rules, Number(DAMA_GAMES), own, other);
    const least = AGAINST_BASELINE[rules] ?? 0.5;
    const met = target(share >= least, `${Math.round(100 * least)}%`);
    row(rules, ...cells, ms(own.meanTime), ms(other.meanTime), met);
  }
}

function thinking(): void {
  table('A move of level 4, over ten openings', 'rules', 'search', 'nodes a second', 'depth');
  for (const rules of ['international', 'russian', 'english'] as const) {
    const starts = openings(rules, 10);
    for (const isLearnt of [true, false]) {
      const began = performance.now();
      const runs = starts.map((start) => {
        const player = playerFor(start, isLearnt ? bundledWeights(start) : undefined);
        const { depth } = finish(
          player.choose([start], legalMoves(gridOf(start)), { milliseconds: USUAL_MILLISECONDS }),
        );
        return { depth, nodes: player.nodes };
      });
      const pace = sum(runs.map(({ nodes }) => nodes)) / (performance.now() - began) / 1000;
      const depth = sum(runs.map((run) => run.depth)) / runs.length;
      row(rules, isLearnt ? 'level 4' : 'plain', `${pace.toFixed(1)} million`, depth);
    }
  }
  console.log(`\nAnd in ${BASELINE}:`);
  execFileSync(process.execPath, [baselineFile('bench/bench.js'), 'thinking'], {
    stdio: 'inherit',
  });
}

export const MATCHES = { judgement, progress, thinking, peer: versusPeer, characters, endgames };
