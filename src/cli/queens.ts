import { parseQueensQuestion, solveQueens } from '../core/queens/answer';
import { makeSolution } from '../core/queens/question';
import { parseStrategy } from '../core/queens/strategies';
import { FLAG, LIST, parseCommand, parseLimit, parseTimeout, TEXT } from './options';
import { complain, print, UNFINISHED } from './output';
import { countOnAllCores } from './queens-pool';

export async function queens(args: string[]): Promise<void> {
  const options = {
    count: FLAG,
    limit: TEXT,
    strategy: TEXT,
    fixed: LIST,
    'one-of': LIST,
    timeout: TEXT,
  };
  const { values, operand } = parseCommand(args, options, 'N');
  const limit = parseLimit(values.limit, 1);
  const strategy = values.strategy === undefined ? undefined : parseStrategy(values.strategy);
  const asked = values.count ? 'count' : strategy || limit > 1 ? 'list' : 'one';
  const question = parseQueensQuestion(
    operand,
    values.fixed?.join() ?? '',
    values['one-of']?.join() ?? '',
    asked,
  );
  const deadline = performance.now() + parseTimeout(values.timeout);

  if (values.count) {
    const { solutions, complete } = await countOnAllCores(question, deadline);
    await print(`${solutions}\n`);
    if (!complete)
      await complain('Time ran out, so this is a lower bound. Use a longer --timeout.', UNFINISHED);
    return;
  }
  if (limit === 0) return;
  let printed = 0;
  for (const solution of solveQueens(question, limit, strategy)) {
    if (solution) await print(`${makeSolution(solution)}\n`);
    if (solution && ++printed === limit) return;
    if (performance.now() > deadline)
      return complain('Time ran out before the search ended. Use a longer --timeout.', UNFINISHED);
  }
  if (printed === 0) await complain('There is no solution.');
}
