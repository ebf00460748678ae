import { PARTS, type Part, type RecordOf, type SchoolRecord } from './records';

/** A record that teachers edit knows when each of its parts was last changed. */

interface Parts extends Partial<Record<Part, unknown>> {
  readonly writtenAt?: Partial<Record<Part, number>> | undefined;
}

const EDITED_KINDS = ['class', 'pupil', 'note', 'tournament'] as const;

const hasParts = (record: SchoolRecord): record is RecordOf<(typeof EDITED_KINDS)[number]> =>
  EDITED_KINDS.some((kind) => kind === record.kind);

const partsOf = (record: SchoolRecord): Parts => (hasParts(record) ? record : {});

const textOf = (parts: Parts, part: Part): string => JSON.stringify([parts[part]]);

/** What `record` says otherwise than `before` counts as written by its revision. */
export function stamped<Own extends SchoolRecord>(record: Own, before: SchoolRecord): Own {
  const [own, earlier] = [partsOf(record), partsOf(before)];
  const stamps = PARTS.filter((part) => textOf(own, part) !== textOf(earlier, part)).map(
    (part): [Part, number] => [part, record.revision],
  );
  return stamps.length > 0
    ? { ...record, writtenAt: { ...own.writtenAt, ...Object.fromEntries(stamps) } }
    : record;
}

/** It gives `record` itself where `copy` has changed no part later. Of two changes at one time, every copy chooses the same. */
export function withLaterParts(record: SchoolRecord, copy: SchoolRecord): SchoolRecord {
  const [own, other] = [partsOf(record), partsOf(copy)];
  return PARTS.reduce((joined, part) => {
    const [at = 0, otherAt = 0] = [own.writtenAt?.[part], other.writtenAt?.[part]];
    const isLater =
      otherAt === at ? at > 0 && textOf(other, part) > textOf(own, part) : otherAt > at;
    const writtenAt = { ...partsOf(joined).writtenAt, [part]: otherAt };
    return isLater ? { ...joined, [part]: other[part], writtenAt } : joined;
  }, record);
}
