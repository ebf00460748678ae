import type { Study } from '../core/game/study';
import { verificationJson } from '../core/judge/json';
import { verify as verifyStudy, type Verification } from '../core/judge/verify';
import { positionJson } from '../core/notation/json';
import { squareWriter } from '../core/notation/squares';
import { printable } from '../core/problem';
import { runFor } from '../core/tasks/task';
import { ENGLISH } from '../i18n/english';
import { describeAccepted, describeRemark, describeSetting } from '../i18n/verification';
import { INPUT_OPTIONS, studiesOf } from './input';
import { parseCommand, parseFormat, parseTimeout, TEXT } from './options';
import { complain, flush, print, UNFINISHED } from './output';
import { headingOf } from './print-routes';

function inWords({ position, title }: Study, found: Verification | undefined): string {
  const write = squareWriter(position);
  const asked = found?.plan.goal
    ? [describeSetting(ENGLISH, found.plan, write), describeAccepted(ENGLISH, found, write)]
    : [];
  const remarks = found?.remarks.map((remark) => describeRemark(ENGLISH, remark, position, write));
  return [printable(title), headingOf(position), ...asked, ...(remarks ?? [])]
    .filter(Boolean)
    .join('\n')
    .concat('\n');
}

/** A study that was not reached in time still has its line, which claims nothing. */
const inJson = ({ position }: Study, found: Verification | undefined): string =>
  JSON.stringify(
    found ? verificationJson(position, found) : { ...positionJson(position), unfinished: true },
  );

export async function verify(args: string[]): Promise<void> {
  const options = { ...INPUT_OPTIONS, timeout: TEXT, format: TEXT };
  const { values, operand } = parseCommand(args, options, 'INPUT');
  const write = parseFormat(values.format, ['text', 'json']) === 'json' ? inJson : inWords;
  const timeout = parseTimeout(values.timeout);
  for await (const { study } of studiesOf(operand, values, 'moves')) {
    const { done, value } = runFor(verifyStudy(study), timeout);
    await print(`${write(study, value)}\n`);
    if (!done)
      await complain(
        value
          ? 'Time ran out, so there may be more remarks.'
          : 'Time ran out before this study was judged.',
        UNFINISHED,
      );
    await flush();
  }
}
