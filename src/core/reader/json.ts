import * as v from 'valibot';
import { diagramOf } from '../board/diagram';
import { parseFile, savedSetOf } from '../school/archive';
import { parseFen, type FenContext } from '../notation/fen';
import { variantNamed } from '../notation/lidraughts';
import { parseRules, parseSize } from '../notation/squares';
import { catching } from '../problem';
import { makeEntry, type Entry } from '../sets/entry';
import { checkFields, salvageSet } from '../sets/format';
import { isFields, type Fields } from '../sets/migrate';
import { contentsOfEntry, type Content } from './reading';

const text = v.optional(v.string(), '');

const MovesSchema = v.fallback(
  v.union([v.string(), v.array(v.object({ path: v.array(v.string()) }))]),
  '',
);

/** A position as the command prints it, as a set holds it, or as a person writes the like. */
const PositionSchema = v.object({
  fen: v.string(),
  rules: v.nullish(v.string()),
  variant: v.nullish(v.string()),
  size: v.nullish(v.union([v.number(), v.string()])),
  title: text,
  note: text,
  draw: text,
  tags: text,
  goal: text,
  moves: MovesSchema,
  /** A puzzle's solution. */
  line: MovesSchema,
});

const isFile = (record: Fields): boolean => record.format === 'dama';
const isSet = (record: Fields): boolean => 'entries' in record && 'version' in record;

/** Whether an object is read whole. Any other may still have positions somewhere inside it. */
export const isReadable = (record: Fields): boolean =>
  isFile(record) || isSet(record) || ['fen', 'rules', 'variant'].some((field) => field in record);

function entryOf(record: Fields, context: FenContext): Entry {
  const {
    fen,
    variant,
    rules = variant,
    size,
    moves: played,
    line,
    ...words
  } = checkFields(PositionSchema, record);
  const moves = words.goal ? played || line : played;
  const stated = size === undefined || size === null ? undefined : parseSize(size);
  const position = parseFen(
    fen,
    rules
      ? { rules: variantNamed(rules)?.rules ?? parseRules(rules), size: stated }
      : { ...context, size: stated ?? context.size },
  );
  return {
    ...makeEntry(diagramOf(position)),
    ...words,
    moves: typeof moves === 'string' ? moves : moves.map(({ path }) => path.join('x')).join(' '),
  };
}

function* contentsOfSet(record: unknown, name: string): Generator<Content, void> {
  const { value, problem: cause } = catching(() => salvageSet(record));
  if (cause) return yield { kind: 'skipped', problem: { ...cause, within: { set: name } } };
  yield { kind: 'set', set: savedSetOf(record) ?? value.set };
  for (const own of value.problems) yield { kind: 'skipped', problem: own };
}

export function* contentsOfJson(record: Fields, context: FenContext): Generator<Content, void> {
  if (!isFile(record) && !isSet(record)) return yield* contentsOfEntry(entryOf(record, context));
  const { sets, archive, problems } = parseFile(isFile(record) ? record : { sets: [record] });
  for (const [i, set] of sets.entries())
    yield* contentsOfSet(
      set,
      isFields(set) && typeof set.name === 'string' ? set.name : String(i + 1),
    );
  if (Object.values(archive).some(({ length }) => length > 0)) yield { kind: 'archive', archive };
  for (const problem of problems) yield { kind: 'skipped', problem };
}
