import { readFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { diagramOf } from '../src/core/board/diagram';
import { lineOf, mainLine, studyOf, type Study } from '../src/core/game/study';
import { makeFen } from '../src/core/notation/fen';
import { repaired } from '../src/core/pdn/slips';
import { makeRecord } from '../src/core/pdn/write';
import { readStudies } from '../src/core/reader/read';
import { startingPosition } from '../src/core/rules/layout';
import { Dice } from '../src/testing/diagrams/dice';
import { carelessGame } from '../src/testing/games';
import { studiesIn } from '../src/testing/reading';
import { median, ms, row, table, target, time } from './report';

const FEWEST_MOVES = 40;
const TRIES_PER_GAME = 3;

type Slip = (moves: readonly string[], at: number, dice: Dice) => string[];

const SLIPS: Record<string, Slip> = {
  'a miswritten square'(moves, at, dice) {
    const move = moves[at]!;
    const { index } = dice.one(...move.matchAll(/\d/g));
    const figure = (Number(move[index]) + dice.whole(1, 9)) % 10;
    return moves.with(at, `${move.slice(0, index)}${figure}${move.slice(index + 1)}`);
  },
  'a move left out': (moves, at) => moves.toSpliced(at, 1),
  'two moves swapped': (moves, at) => moves.with(at, moves[at + 1]!).with(at + 1, moves[at]!),
};

/** Those of the PDN files that `GAMES` lists, or else games of chance. */
function gamesToSpoil(): Study[] {
  const start = startingPosition('international');
  const games =
    process.env.GAMES?.split(delimiter).flatMap((path) =>
      studiesIn(readFileSync(path, 'latin1')),
    ) ??
    Array.from({ length: 60 }, (_, i) => ({
      ...studyOf(diagramOf(start)),
      moves: lineOf(carelessGame(start, `slip ${i}`, 80)),
    }));
  return games.filter(({ moves }) => mainLine(moves).length >= FEWEST_MOVES);
}

export function slips(): void {
  const games = gamesToSpoil();
  table(
    `One slip planted in each of ${games.length} games, ${TRIES_PER_GAME} times`,
    'slip',
    'still legal',
    'illegal',
    'true move offered',
    'median time',
    'target',
  );
  for (const [name, slip] of Object.entries(SLIPS)) {
    const dice = new Dice(name);
    const times: number[] = [];
    let [legal, mended] = [0, 0];
    for (const { position, moves: tree } of games.flatMap((own) =>
      Array.from({ length: TRIES_PER_GAME }, () => own),
    )) {
      const bare = lineOf(mainLine(tree).map(({ move }) => move));
      const movesIn = (text: string): string[] => text.match(/[a-z]?\d+(?:[-x:][a-z]?\d+)+/g)!;
      const moves = movesIn(makeRecord({ ...studyOf(diagramOf(position)), moves: bare }));
      const at = dice.whole(0, moves.length - 2);
      const text = `[FEN "${makeFen(position)}"]\n${slip(moves, at, dice).join(' ')} *`;
      let offers: string[][] | undefined;
      const took = time(() => {
        for (const reading of readStudies(text, { rules: position.rules, offersRepairs: true }))
          if (reading.kind === 'cut')
            offers = (reading.repairs ?? []).map((own) =>
              movesIn(repaired(text, own).split('\n')[1]!),
            );
      });
      if (!offers) legal++;
      else times.push(took);
      mended += Number(offers?.some((own) => own.join() === moves.join()) ?? false);
    }
    const share = (100 * mended) / times.length;
    row(
      name,
      legal,
      times.length,
      `${mended} (${share.toFixed(0)}%)`,
      ms(median(times)),
      target(share >= 90, '90%'),
    );
  }
}
