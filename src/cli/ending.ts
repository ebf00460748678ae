import type { Position } from '../core/board/position';
import type { Appraisal } from '../core/endings/appraisal';
import { Inquiry, MOST_MEGABYTES, USUAL_SECONDS } from '../core/endings/inquiry';
import { MemoryStore } from '../core/endings/store';
import { appraisalJson } from '../core/notation/ending-json';
import { makeRoute, squareWriter } from '../core/notation/squares';
import { makeLine } from '../core/pdn/write';
import { describeLimit, describeMoveWorth, describeWorth } from '../i18n/endings';
import { ENGLISH } from '../i18n/english';
import { buildOnAllCores } from './ending-pool';
import { INPUT_OPTIONS, positionsOf } from './input';
import { parseCommand, parseFormat, parseMemory, parseTimeout, TEXT } from './options';
import { complain, flush, print, UNFINISHED } from './output';
import { headingOf } from './print-routes';

/** Node itself takes about this much of the limit. */
const OWN_MEGABYTES = 90;

function inWords(position: Position, appraisal: Appraisal): string {
  const { moves, line, limit } = appraisal;
  const write = squareWriter(position);
  return [
    headingOf(position),
    describeWorth(ENGLISH, position.turn, appraisal),
    limit && describeLimit(ENGLISH, limit),
    line.length > 0 && `line: ${makeLine(position, line).join(' ')}`,
    ...moves.map((own) => `${makeRoute(own.move, write)}: ${describeMoveWorth(ENGLISH, own)}`),
  ]
    .filter(Boolean)
    .join('\n');
}

export async function ending(args: string[]): Promise<void> {
  const options = { ...INPUT_OPTIONS, timeout: TEXT, memory: TEXT, format: TEXT };
  const { values, operand } = parseCommand(args, options, 'INPUT');
  const format = parseFormat(values.format, ['text', 'json']);
  const timeout = parseTimeout(values.timeout ?? String(USUAL_SECONDS));
  const megabytes = parseMemory(values.memory ?? String(MOST_MEGABYTES));
  const store = new MemoryStore(Infinity);

  for await (const position of positionsOf(operand, values)) {
    const deadline = performance.now() + timeout;
    const inquiry = new Inquiry(position, { seconds: timeout / 1000, megabytes }, store);
    for (const plan of inquiry.task) {
      if (plan)
        await buildOnAllCores(plan, store, { megabytes: megabytes - OWN_MEGABYTES, deadline });
      if (performance.now() >= deadline) break;
    }
    const { appraisal } = inquiry;
    await print(
      `${format === 'json' ? JSON.stringify(appraisalJson(position, appraisal)) : inWords(position, appraisal)}\n`,
    );
    if (!appraisal.value)
      await complain(
        performance.now() >= deadline
          ? `Time ran out before the value was proved. --timeout allows more than ${timeout / 1000} s.`
          : `Memory ran out before the value was proved. --memory allows more than ${megabytes} MB.`,
        UNFINISHED,
      );
    await flush();
  }
}
