import type { Position } from '../core/board/position';
import { RULE_SETS } from '../core/board/rule-sets';
import { ledgerOf } from '../core/game/ledger';
import { Analysis, MAX_LOOK_AHEAD, type Outlook } from '../core/lookahead/analysis';
import { findingOf } from '../core/lookahead/shots';
import { outlookJson } from '../core/notation/json';
import { makeRoute, squareWriter } from '../core/notation/squares';
import { makeLine } from '../core/pdn/write';
import { parseWhole } from '../core/problem';
import { runFor } from '../core/tasks/task';
import { describeFinding, describeScore } from '../i18n/findings';
import { ENGLISH } from '../i18n/english';
import { INPUT_OPTIONS, positionsOf } from './input';
import { parseCommand, parseFormat, parseMemory, parseTimeout, TEXT } from './options';
import { complain, flush, print, UNFINISHED } from './output';
import { headingOf } from './print-routes';

const MOST_NAMED = 100;
const REFEREE_MILLISECONDS = 2000;

/** A score knows no move limits, so a win is claimed in words only if the referee would allow it. */
function asRefereed(position: Position, outlook: Outlook, timeout: number): Outlook | undefined {
  const { limits, kingStreak } = RULE_SETS[position.rules];
  const hasLimits = limits.length > 0 || kingStreak < Infinity;
  if (typeof outlook.score === 'number' || !hasLimits) return outlook;
  const refereed = new Analysis(position, { limits: 'heeded' });
  runFor(refereed.task, Math.min(timeout, REFEREE_MILLISECONDS));
  if (refereed.outlook?.score !== outlook.score) return undefined;
  return ledgerOf(position, outlook.line).ending?.winner ? outlook : refereed.outlook;
}

function inWords({ position, outlook, outlooks }: Analysis, timeout: number): string {
  if (!outlook) return headingOf(position);
  const { depth, score, best } = outlook;
  const allowed = asRefereed(position, outlook, timeout);
  const { line } = allowed ?? outlook;
  const write = squareWriter(position);
  const finding = findingOf(position, outlooks);
  const named = best.slice(0, MOST_NAMED).map((move) => makeRoute(move, write));
  return [
    headingOf(position),
    `depth ${depth}, score ${score}: ${allowed ? describeScore(ENGLISH, position.turn, score) : ENGLISH('score.limitsAside')}`,
    best.length > 0 &&
      `best: ${named.join(' ')}${best.length > MOST_NAMED ? ` and ${best.length - MOST_NAMED} more` : ''}`,
    line.length > 0 && `line: ${makeLine(position, line).join(' ')}`,
    finding?.kind === 'gain' &&
      `shot: ${makeLine(position, finding.line).join(' ')} (${describeFinding(ENGLISH, finding)})`,
  ]
    .filter(Boolean)
    .join('\n');
}

export async function analyse(args: string[]): Promise<void> {
  const options = { ...INPUT_OPTIONS, depth: TEXT, timeout: TEXT, memory: TEXT, format: TEXT };
  const { values, operand } = parseCommand(args, options, 'INPUT');
  const format = parseFormat(values.format, ['text', 'json']);
  const depth =
    values.depth === undefined ? undefined : parseWhole(values.depth, 0, MAX_LOOK_AHEAD, '--depth');
  const timeout = parseTimeout(values.timeout ?? (depth === undefined ? '1' : undefined));
  const megabytes = parseMemory(values.memory);

  for await (const position of positionsOf(operand, values)) {
    const analysis = new Analysis(position, { depth, megabytes });
    runFor(analysis.task, timeout);
    const { outlook, outOfMemory, isBestPartial } = analysis;
    await print(
      `${format === 'json' ? JSON.stringify(outlookJson(position, outlook)) : inWords(analysis, timeout)}\n`,
    );
    // With no depth asked for, the time running out is how it is meant to end.
    if (outOfMemory || (outlook?.depth ?? -1) < (depth ?? 0))
      await complain(
        `${outOfMemory ? 'Memory' : 'Time'} ran out before depth ${(outlook?.depth ?? -1) + 1} was finished.`,
        UNFINISHED,
      );
    else if (isBestPartial)
      await complain('There are too many best moves to list. One of them is shown.', UNFINISHED);
    await flush();
  }
}
