import type { Task } from '../tasks/task';
import type { Army } from './army';
import type { Codes } from './code';
import { FirstPass } from './first-pass';
import { Placements } from './placements';
import { Retrograde } from './retrograde';
import { lengthOf, type Balance, type Tablebase } from './tablebase';

const POSITIONS_PER_PAUSE = 16_384;

/** Builds one table at a time, from the smaller ones in a tablebase. */
export class Builder {
  /** How much of the present table is done, from 0 to 1. */
  share = 0;
  private readonly firstPass: FirstPass;
  private readonly retrograde: Retrograde;
  private readonly placements = new Map<Army, Placements>();
  private readonly symmetries: Record<'withMen' | 'kingsAlone', Int32Array[]>;

  /** Threads pass an `allocate` that gives shared memory. */
  constructor(
    private readonly tablebase: Tablebase,
    private readonly allocate = (bytes: number): ArrayBufferLike => new ArrayBuffer(bytes),
  ) {
    const { geometry } = tablebase.armies;
    this.firstPass = new FirstPass(tablebase);
    this.retrograde = new Retrograde(geometry);
    this.symmetries = {
      withMen: geometry.symmetries(true),
      kingsAlone: geometry.symmetries(false),
    };
  }

  *build(balance: Balance): Task<Codes> {
    const { retrograde } = this;
    const length = lengthOf(balance);
    this.share = 0;
    const first = yield* this.placementsOf(balance[0]);
    const second = yield* this.placementsOf(balance[1]);
    retrograde.reset(length);
    if (first.pieces + second.pieces > 2 || !this.tablebase.armies.geometry.drawsOneEach) {
      yield* this.enterHalf(first, second, 0, length);
      if (first !== second) yield* this.enterHalf(second, first, length / 2, length);
      yield* retrograde.solve(first, second);
    }
    return retrograde.result(this.allocate);
  }

  private *placementsOf(army: Army): Task<Placements> {
    const known = this.placements.get(army);
    if (known) return known;
    const placements = new Placements(this.tablebase.armies, army);
    yield* placements.list();
    this.placements.set(army, placements);
    return placements;
  }

  private *enterHalf(
    mover: Placements,
    waiting: Placements,
    start: number,
    length: number,
  ): Task<void> {
    const { size } = mover.army;
    const hasMen = mover.army.distance + waiting.army.distance > 0;
    const images = this.symmetries[hasMen ? 'withMen' : 'kingsAlone'].map((symmetry) => ({
      own: mover.imagesUnder(symmetry),
      opposing: waiting.imagesUnder(symmetry),
    }));
    const ranksPerPause = Math.ceil(POSITIONS_PER_PAUSE / waiting.army.size);
    for (let rank = 0; rank < size; rank++) {
      const image = images.find(({ own }) => own[rank]! < rank);
      if (image) this.copy(start + image.own[rank]!, start + rank, size, image.opposing);
      else if (mover.isPossible(rank))
        this.firstPass.enter(this.retrograde, start, mover, rank, waiting);
      if ((rank + 1) % ranksPerPause > 0) continue;
      this.share = (start + rank * waiting.army.size) / length;
      yield;
    }
  }

  private copy(from: number, to: number, stride: number, images: Int32Array): void {
    for (let against = 0; against < images.length; against++)
      this.retrograde.copy(from + images[against]! * stride, to + against * stride);
  }
}
