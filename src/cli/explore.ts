import type { Position } from '../core/board/position';
import { Explorer, type Explored, type Scoreline } from '../core/collection/explore';
import { Indexer } from '../core/collection/indexer';
import { COLLECTION_LIMITS } from '../core/collection/limits';
import type { Volume } from '../core/collection/volume';
import { parseFen } from '../core/notation/fen';
import { positionJson, routeJson } from '../core/notation/json';
import { makeRoute, parseRules, parseSize, squareWriter } from '../core/notation/squares';
import { Refusal } from '../core/problem';
import { startingPosition } from '../core/rules/layout';
import { ENGLISH } from '../i18n/english';
import { describeComplaint, describeRulesTold } from '../i18n/problems';
import { INPUT_OPTIONS, textOf } from './input';
import { parseCommand, parseFormat, TEXT } from './options';
import { BAD_INPUT, complain, print } from './output';
import { headingOf } from './print-routes';

const scoreline = ({ games, white, draw, black }: Scoreline): Scoreline => ({
  games,
  white,
  draw,
  black,
});

function inWords(position: Position, explored: Explored, all: number): string {
  const write = squareWriter(position);
  const rows = explored.moves.map(({ move, games, white, draw, black }) => [
    makeRoute(move, write),
    games,
    white,
    draw,
    black,
  ]);
  const width = Math.max(4, ...rows.map(([move]) => String(move).length));
  const table = [['move', 'games', 'White', 'draw', 'Black'], ...rows].map(
    ([move, ...counts]) =>
      String(move).padEnd(width) + counts.map((own) => String(own).padStart(8)).join(''),
  );
  const total = `${explored.games} of ${ENGLISH('games.count', { count: all })}`;
  return [headingOf(position), total, ...(rows.length > 0 ? table : [])].join('\n');
}

const inJson = (position: Position, explored: Explored): string =>
  JSON.stringify({
    ...positionJson(position),
    games: explored.games,
    moves: explored.moves.map(({ move, ...score }) => ({
      ...routeJson(move),
      ...scoreline(score),
    })),
  });

async function report({ told, complaints, counts }: Indexer): Promise<void> {
  if (told && !told.chosen)
    await complain(`${describeRulesTold(ENGLISH, told)} Use --rules.`, BAD_INPUT);
  else if (told)
    await complain(
      `${ENGLISH('games.told', { rules: ENGLISH(`rules.${told.chosen!}`) })} --rules chooses others.`,
    );
  for (const complaint of complaints)
    await complain(describeComplaint(ENGLISH, complaint), BAD_INPUT);
  const unlisted = counts.cut + counts.skipped - complaints.length;
  if (unlisted > 0) await complain(ENGLISH('games.moreFaults', { count: unlisted }));
}

/** The board is that of `--rules`, or else of the first game. Each volume is let go once it is counted. */
export async function explore(args: string[]): Promise<void> {
  const { values, operand } = parseCommand(
    args,
    { ...INPUT_OPTIONS, fen: TEXT, format: TEXT },
    'INPUT',
  );
  const format = parseFormat(values.format, ['text', 'json']);
  const rules = values.rules === undefined ? undefined : parseRules(values.rules);
  const size = values.size === undefined ? undefined : parseSize(values.size);
  function positionOn(first: Pick<Volume, 'rules' | 'size'>): Position {
    const board = {
      rules: rules ?? first.rules,
      size: size ?? (rules && rules !== first.rules ? undefined : first.size),
    };
    return values.fen === undefined
      ? startingPosition(board.rules, board.size)
      : parseFen(values.fen, board);
  }
  const text = await textOf(operand, values.encoding, COLLECTION_LIMITS.megabytes);
  const indexer = new Indexer(text, { rules, size, asks: 'on-a-tie' });
  let [position, explorer]: [Position?, Explorer?] = [];
  let elsewhere = 0;
  for (const indexed of indexer.stretches())
    for (const volume of indexed?.volumes ?? []) {
      position ??= positionOn(volume);
      (explorer ??= new Explorer(position)).add(volume);
      if (volume.rules !== position.rules || volume.size !== position.size)
        elsewhere += volume.details.length;
    }
  await report(indexer);
  if (elsewhere > 0) await complain(ENGLISH('games.elsewhere', { count: elsewhere }));
  if (position && explorer)
    await print(
      `${(format === 'json' ? inJson : inWords)(position, explorer.result(), indexer.counts.games)}\n`,
    );
  else if (!process.exitCode) throw new Refusal('no-game');
}
