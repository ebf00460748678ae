export class OutOfMemory extends Error {}

interface Kind<Numbers> {
  new (length: number): Numbers;
  readonly BYTES_PER_ELEMENT: number;
}

/** Hands out the search's arrays and refuses to pass its limit. */
export class Memory {
  private used = 0;

  constructor(private readonly limit: number) {}

  claim(bytes: number): void {
    this.used += bytes;
    if (this.used > this.limit) throw new OutOfMemory();
  }

  release(bytes: number): void {
    this.used -= bytes;
  }

  array<Numbers>(Kind: Kind<Numbers>, length: number): Numbers {
    this.claim(length * Kind.BYTES_PER_ELEMENT);
    try {
      return new Kind(length);
    } catch {
      // A small device can refuse before the limit does.
      throw new OutOfMemory();
    }
  }

  atLeast(array: Int32Array, length: number): Int32Array {
    return length <= array.length ? array : this.grown(array, 2 * length + 64);
  }

  /** A longer copy of an array. */
  grown(old: Int32Array, length: number): Int32Array {
    const array = this.array(Int32Array, length);
    array.set(old);
    this.release(old.byteLength);
    return array;
  }
}
