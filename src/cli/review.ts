import { mainMoves, type Study } from '../core/game/study';
import { squareWriter } from '../core/notation/squares';
import { playersOf } from '../core/pdn/tags';
import { nameMove } from '../core/pdn/write';
import { printable } from '../core/problem';
import { reviewJson } from '../core/review/json';
import { remarksOf, reviewGame, turningPointOf, type Review } from '../core/review/review';
import type { Move } from '../core/rules/moves';
import { runFor } from '../core/tasks/task';
import { ENGLISH } from '../i18n/english';
import { describeMistake, sumUp } from '../i18n/review';
import { INPUT_OPTIONS, studiesOf } from './input';
import { parseCommand, parseFormat, parseTimeout, TEXT } from './options';
import { complain, flush, print, UNFINISHED } from './output';
import { headingOf } from './print-routes';

function inWords({ position, title, tags }: Study, moves: readonly Move[], found: Review): string {
  const write = squareWriter(position);
  const name = (ply: number): string => nameMove(position, moves, ply, write);
  const turn = turningPointOf(found);
  return [
    printable(playersOf(tags, position.rules) || title),
    headingOf(position),
    ...found.remarks.map(
      (own) => `${name(own.ply)}? ${describeMistake(ENGLISH, own, position, moves, write)}`,
    ),
    turn && ENGLISH('review.turn', { move: name(turn.ply) }),
    ...(['white', 'black'] as const).map((side) =>
      ENGLISH(`review.side.${side}`, { sum: sumUp(ENGLISH, remarksOf(found, position, side)) }),
    ),
  ]
    .filter(Boolean)
    .join('\n')
    .concat('\n');
}

export async function review(args: string[]): Promise<void> {
  const options = { ...INPUT_OPTIONS, timeout: TEXT, format: TEXT };
  const { values, operand } = parseCommand(args, options, 'INPUT');
  const isJson = parseFormat(values.format, ['text', 'json']) === 'json';
  const timeout = parseTimeout(values.timeout);
  for await (const { study } of studiesOf(operand, values, 'moves')) {
    const { position } = study;
    const moves = mainMoves(study.moves);
    const { done, value } = runFor(reviewGame(position, moves), timeout);
    const json = { ...reviewJson(position, value), ...(!done && { unfinished: true }) };
    await print(`${isJson ? JSON.stringify(json) : inWords(study, moves, value)}\n`);
    if (!done)
      await complain(
        `Time ran out after ${value.standings.length - 1} of ${moves.length} moves.`,
        UNFINISHED,
      );
    await flush();
  }
}
