import { LEAST_COMPLETE, makePack, MOST_IN_PACK, USUAL_PACK } from '../core/marking/pack';
import { makePlunit } from '../core/marking/plunit';
import { makeQuery } from '../core/notation/prolog';
import { parseWhole } from '../core/problem';
import { parseCommand, parseFormat, TEXT } from './options';
import { complain, print } from './output';

export async function tests(args: string[]): Promise<void> {
  const { values } = parseCommand(args, { count: TEXT, seed: TEXT, format: TEXT });
  const format = parseFormat(values.format ?? 'prolog', ['prolog', 'plunit']);
  const count = parseWhole(values.count ?? USUAL_PACK, 1, MOST_IN_PACK, '--count');
  const pack = makePack(count, values.seed ?? '1');
  await print(
    format === 'plunit'
      ? makePlunit(pack)
      : pack.map(({ position }) => `${makeQuery(position)}\n`).join(''),
  );
  if (count < LEAST_COMPLETE)
    await complain(
      `A pack of fewer than ${LEAST_COMPLETE} tests may miss some of the common mistakes.`,
    );
}
