/**
 * The list of records in hand.
 *
 *   a record: | label | flight | a wide key | what the count adds |
 */

@unmanaged
export class Record {
  label: u32 = 0;
  flight: u32 = 0;

  @inline get wideKey(): usize {
    return changetype<usize>(this) + offsetof<Record>();
  }
}

export let recordBytes: usize = 0;
export let recordCount: u32 = 0;
export let list: usize = 0;

export function recordAt(index: u32): Record {
  return changetype<Record>(list + index * recordBytes);
}

/** The records that lie between two addresses become the list. */
export function setRecords(start: usize, end: usize, bytesEach: usize): void {
  list = start;
  recordBytes = bytesEach;
  recordCount = u32((end - start) / bytesEach);
}
