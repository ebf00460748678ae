import type { Square } from '../board/square';
import { hasKing } from '../rules/grid';
import { allDirections } from '../rules/hops';
import type { Memory } from './memory';
import { blockLength, firstHop, makeHopLookup, openHops, type PendingHop } from './hop-lookup';
import { flightKey, type Flight, type Terrain } from './terrain';

/** An open hop is the next flight's number, plus this for each landing that leads to it. */
export const ONE_WAY = 1 << 16;
export const FLIGHT_MASK = ONE_WAY - 1;

export const BITS_PER_WORD = 32;

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * The hops after each flight, compiled on first use into tests on a key: one bit for each piece,
 * set while it stands.
 */
export class HopTable {
  /** The lowest bits of a key, which stand for pieces. The others are always set. */
  readonly keyBits: number;
  readonly words: number;
  /** Flights are numbered as they are met, but never this high. */
  readonly mostFlights: number;
  readonly flights: Flight[] = [];
  /** The bit of each flight's victim, or of the piece at rest; -1 if it has none. */
  readonly flightBits: number[] = [];
  /** For one-word keys: the victims that might follow each flight. All, until it is compiled. */
  readonly prey: number[] = [];
  private readonly compiled: (Int32Array | undefined)[] = [];
  private readonly numbers = new Map<number, number>();
  private readonly bits: Int16Array;
  private readonly kingTargets: number[];
  private readonly kingStarts: number[];

  constructor(
    readonly terrain: Terrain,
    private readonly memory: Memory,
  ) {
    const { targets, starts, grid } = terrain;
    // A lone capturer is always gone from its square, so it needs no bit.
    const pieces = starts.length > 1 ? [...targets, ...starts] : targets;
    this.bits = new Int16Array(grid.cells.length).fill(-1);
    pieces.forEach((square, bit) => (this.bits[square] = bit));
    this.keyBits = pieces.length;
    // Each direction, by a man or by a king.
    this.mostFlights = starts.length + targets.length * allDirections(grid.rules).length * 2;
    this.words = Math.ceil(pieces.length / BITS_PER_WORD);
    this.kingTargets = this.maskOf(targets.filter((square) => hasKing(grid, square)));
    this.kingStarts = this.maskOf(starts.filter((square) => hasKing(grid, square)));
  }

  numberOf(flight: Flight): number {
    const key = flightKey(flight);
    let number = this.numbers.get(key);
    if (number === undefined) {
      number = this.flights.push(flight) - 1;
      this.flightBits.push(this.bits[flight.over]!);
      this.prey.push(-1);
      this.compiled.push(undefined);
      this.numbers.set(key, number);
    }
    return number;
  }

  lookupOf(flight: number): Int32Array {
    return this.compiled[flight] ?? this.compile(flight);
  }

  /** The hops that the key with this label leaves open. */
  hopsAfter(flight: number, label: number, keys: Int32Array): number[] {
    const blocks = this.lookupOf(flight);
    const hops: number[] = [];
    for (let block = 0; block < blocks.length; block += blockLength(this.words)) {
      for (
        let open = openHops(blocks, block, label, keys, this.words);
        open !== 0;
        open &= open - 1
      )
        hops.push(firstHop(blocks, block, open));
    }
    return hops;
  }

  /** How many squares a flight can end on. */
  landingCount(flight: number, keys: Int32Array, at: number): number {
    const landings = this.terrain.landings(this.flights[flight]!);
    const blocked = landings.findIndex((square) => this.has(keys, at, square));
    return blocked < 0 ? landings.length : blocked;
  }

  /** Twice the kings taken, plus one if the key shows that a king of several capturers moved. */
  kingCode(keys: Int32Array, at: number): number {
    let code = 0;
    for (let word = 0; word < this.words; word++) {
      const gone = ~keys[at + word]!;
      code +=
        2 * bitCount(gone & this.kingTargets[word]!) + bitCount(gone & this.kingStarts[word]!);
    }
    return code;
  }

  private compile(number: number): Int32Array {
    const { terrain } = this;
    const flight = this.flights[number]!;
    const hops: PendingHop[] = [];
    const straightOn = new Map<Square, PendingHop>();
    const crossed = this.maskOf([]);

    for (const landing of terrain.landings(flight)) {
      this.add(crossed, landing);
      for (const next of terrain.flightsAfter(flight, landing)) {
        // A victim on the way to the landing would have to be both there and gone.
        if (next.over === flight.over || this.has(crossed, 0, next.over)) continue;
        // Going straight on needs the same pieces gone from every landing.
        const isStraight = next.direction === flight.direction;
        const twin = isStraight ? straightOn.get(next.over) : undefined;
        if (twin) {
          twin.value += ONE_WAY;
          continue;
        }
        const mask = [...crossed];
        const beyond = next.over + 2 * next.direction;
        for (let square = landing; square !== beyond; square += next.direction)
          this.add(mask, square);
        const hop = { value: this.numberOf(next) + ONE_WAY, mask, victim: this.bits[next.over]! };
        hops.push(hop);
        if (isStraight) straightOn.set(next.over, hop);
      }
    }
    this.prey[number] = hops.reduce((mask, { victim }) => mask | (1 << victim), 0);
    return (this.compiled[number] = makeHopLookup(hops, this.words, this.memory));
  }

  private maskOf(squares: readonly Square[]): number[] {
    const mask = Array<number>(this.words).fill(0);
    for (const square of squares) this.add(mask, square);
    return mask;
  }

  private add(mask: number[], square: Square): void {
    const bit = this.bits[square]!;
    if (bit >= 0) mask[bit >> 5]! |= 1 << bit;
  }

  private has(words: ArrayLike<number>, at: number, square: Square): boolean {
    const bit = this.bits[square]!;
    return bit >= 0 && (words[at + (bit >> 5)]! & (1 << bit)) !== 0;
  }
}
