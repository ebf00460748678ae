import { Refusal } from '../problem';

export type Fields = Readonly<Record<string, unknown>>;

/** Turns a record of one version into one of the next. The first of a list takes version 1. */
export type Migration = (record: Fields) => Fields;

export const latestVersion = (migrations: readonly Migration[]): number => migrations.length + 1;

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A stored record of any released version, in the shape of the latest. Its fields are still unchecked. */
export function migrate(record: unknown, migrations: readonly Migration[]): Fields {
  const version = isFields(record) ? record.version : undefined;
  if (!isFields(record) || typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new Refusal('bad-file', { text: 'version' });
  if (version > latestVersion(migrations)) throw new Refusal('newer-version');
  const upgraded = migrations.slice(version - 1).reduce((older, step) => step(older), record);
  return { ...upgraded, version: latestVersion(migrations) };
}
