/** A row of 32-bit floats. Lengths are multiples of eight. */
@unmanaged
export class Floats {
  @inline static of(length: i32): Floats {
    return changetype<Floats>(heap.alloc(4 * length));
  }

  /** The rest of the row from this place. */
  @inline from(index: i32): Floats {
    return changetype<Floats>(changetype<usize>(this) + 4 * index);
  }

  @inline get(index: i32): f32 {
    return load<f32>(changetype<usize>(this) + 4 * index);
  }

  @inline set(index: i32, value: f32): void {
    store<f32>(changetype<usize>(this) + 4 * index, value);
  }

  @inline four(index: i32): v128 {
    return v128.load(changetype<usize>(this) + 4 * index);
  }

  @inline setFour(index: i32, values: v128): void {
    v128.store(changetype<usize>(this) + 4 * index, values);
  }

  @inline addFour(index: i32, values: v128): void {
    this.setFour(index, f32x4.add(this.four(index), values));
  }

  @inline clear(length: i32): void {
    memory.fill(changetype<usize>(this), 0, 4 * length);
  }

  /** For short runs, which need only be multiples of four. */
  @inline copy(other: Floats, length: i32): void {
    for (let i = 0; i < length; i += 4) this.setFour(i, other.four(i));
  }

  @inline add(other: Floats, length: i32): void {
    for (let i = 0; i < length; i += 8) {
      this.addFour(i, other.four(i));
      this.from(i).addFour(4, other.from(i).four(4));
    }
  }

  @inline addScaled(other: Floats, scale: f32, length: i32): void {
    const scales = f32x4.splat(scale);
    for (let i = 0; i < length; i += 4) this.addFour(i, f32x4.mul(other.four(i), scales));
  }

  @inline dot(other: Floats, length: i32): f32 {
    let sums = f32x4.splat(0);
    for (let i = 0; i < length; i += 4)
      sums = f32x4.add(sums, f32x4.mul(this.four(i), other.four(i)));
    return (
      f32x4.extract_lane(sums, 0) +
      f32x4.extract_lane(sums, 1) +
      (f32x4.extract_lane(sums, 2) + f32x4.extract_lane(sums, 3))
    );
  }
}
