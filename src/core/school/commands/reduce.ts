import type { Change, School } from '../school';
import { BIN_COMMANDS } from './bin';
import { CLASS_COMMANDS } from './classes';
import { LESSON_COMMANDS } from './lessons';
import { IMPORT_COMMANDS } from './import';
import { RESULT_COMMANDS } from './results';
import { SET_COMMANDS } from './sets';
import { TOURNAMENT_COMMANDS } from './tournaments';
import { WORK_COMMANDS } from './work';

const HANDLERS = {
  ...SET_COMMANDS,
  ...CLASS_COMMANDS,
  ...LESSON_COMMANDS,
  ...TOURNAMENT_COMMANDS,
  ...WORK_COMMANDS,
  ...RESULT_COMMANDS,
  ...BIN_COMMANDS,
  ...IMPORT_COMMANDS,
};

type Payloads = { [Name in keyof typeof HANDLERS]: Parameters<(typeof HANDLERS)[Name]>[1] };

/** Plain data that asks for a change, such as `{ kind: 'rename-set', id, name }`. */
export type Command<Name extends keyof Payloads = keyof Payloads> = {
  [Own in Name]: { readonly kind: Own } & Payloads[Own];
}[Name];

const handlers: {
  [Name in keyof Payloads]: (school: School, payload: Payloads[Name], now: number) => Change[];
} = HANDLERS;

/**
 * The one way to change a school. It throws a `Refusal` with its reason, or gives the changes. A
 * command whose subject has gone meanwhile changes nothing.
 */
export const reduce = <Name extends keyof Payloads>(
  school: School,
  command: Command<Name>,
  now: number,
): Change[] => handlers[command.kind](school, command, now);
