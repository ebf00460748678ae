import { endingOf } from '../core/game/ending';
import { historyOf, lineOf, mainLine, type Study } from '../core/game/study';
import { makeNativeFen } from '../core/notation/fen';
import { gameJson } from '../core/notation/json';
import { makePdn, makeRecord } from '../core/pdn/write';
import { printable } from '../core/problem';
import { describeEnding } from '../i18n/moves';
import { ENGLISH } from '../i18n/english';
import { INPUT_OPTIONS, studiesOf } from './input';
import { parseCommand, parseFormat, TEXT } from './options';
import { harmless, print } from './output';
import { headingOf } from './print-routes';

function inWords(study: Study): string {
  const line = mainLine(study.moves);
  const history = historyOf(study.position, line);
  const ending = endingOf(history);
  const record = makeRecord({ ...study, comment: '', moves: lineOf(line.map(({ move }) => move)) });
  const outcome = [
    `% ${ENGLISH('game.moves', { count: line.length })}, ending on ${makeNativeFen(history.at(-1)!)}`,
    ending && `% ${describeEnding(ENGLISH, ending)}`,
  ];
  return [printable(study.title), headingOf(study.position), record, ...outcome]
    .filter(Boolean)
    .join('\n')
    .concat('\n');
}

const WRITERS = {
  text: inWords,
  json: (study: Study): string => JSON.stringify(gameJson(study)),
  pdn: (study: Study): string => (process.stdout.isTTY ? harmless(makePdn(study)) : makePdn(study)),
};

export async function replay(args: string[]): Promise<void> {
  const { values, operand } = parseCommand(args, { ...INPUT_OPTIONS, format: TEXT }, 'INPUT');
  const write = WRITERS[parseFormat(values.format, ['text', 'json', 'pdn'])];
  for await (const { study } of studiesOf(operand, values, 'moves'))
    await print(`${write(study)}\n`);
}
