import { DRAWN, isLoss, isWin, type Code } from './code';

export type Node = number;

/**
 * A node with one of its two questions: whether the side to move wins (even), or escapes defeat
 * (odd). Its children are asked the other one.
 */
export type Question = number;

export const winsAt = (node: Node): Question => 2 * node;
export const holdsAt = (node: Node): Question => 2 * node + 1;
export const isAttack = (question: Question): boolean => (question & 1) === 0;

export const NONE = -1;

/** The attacker has been shown to have no win, by more than a repetition on one path. */
const SAFE = 1;
/** The node's code is the shortest way, not just a bound. */
const EXACT = 2;

const FIRST_ROOM = 1024;
/** With its edges and slots, and the old arrays that linger after they have grown. */
const BYTES_PER_NODE = 80;

function grown<Numbers extends Int32Array | Float32Array | Uint16Array | Uint8Array>(
  old: Numbers,
  longer: Numbers,
): Numbers {
  longer.set(old);
  return longer;
}

/** The positions that a proof search has met, each once, with what is known of them. */
export class ProofGraph {
  size = 0;
  // By question: the likely work to answer yes, and no. 0 means that it is answered.
  proof = new Float32Array(2 * FIRST_ROOM);
  disproof = new Float32Array(2 * FIRST_ROOM);
  /** By node: where `edges` has the number of its children, followed by them. 0 until it is expanded. */
  starts = new Int32Array(FIRST_ROOM);
  /** By node: for a proved win or loss, a code that it takes at most. */
  codes = new Uint16Array(FIRST_ROOM);
  /** By question: 1 while the search stands on it or below it. */
  onPath = new Uint8Array(2 * FIRST_ROOM);
  edges = new Int32Array(FIRST_ROOM);
  private edgeCount = 1;
  private flags = new Uint8Array(2 * FIRST_ROOM);
  private keys = new Int32Array(2 * FIRST_ROOM);
  private slots = new Int32Array(2 * FIRST_ROOM).fill(NONE);
  /** One node stands for all positions that the tables give one code. */
  private readonly leaves = new Map<Code, Node>();
  private readonly mostNodes: number;

  constructor(megabytes: number) {
    this.mostNodes = Math.max(FIRST_ROOM, Math.floor((megabytes * 2 ** 20) / BYTES_PER_NODE));
  }

  get isFull(): boolean {
    return this.size + this.edgeCount / 16 >= this.mostNodes;
  }

  find(low: number, high: number): Node {
    return this.slots[this.slotOf(low, high)]!;
  }

  add(low: number, high: number): Node {
    const node = this.newNode();
    this.keys[2 * node] = low;
    this.keys[2 * node + 1] = high;
    return (this.slots[this.slotOf(low, high)] = node);
  }

  leaf(code: Code): Node {
    let node = this.leaves.get(code);
    if (node === undefined) {
      this.leaves.set(code, (node = this.newNode()));
      this.keys[2 * node] = NONE;
      this.settle(node, code, true);
    }
    return node;
  }

  link(node: Node, children: readonly Node[], count: number): void {
    const end = this.edgeCount + count + 1;
    if (end > this.edges.length) this.edges = grown(this.edges, new Int32Array(2 * end));
    this.starts[node] = this.edgeCount;
    this.edges[this.edgeCount++] = count;
    for (let i = 0; i < count; i++) this.edges[this.edgeCount++] = children[i]!;
  }

  /** The question that an edge of this one leads to. */
  childAt(question: Question, edge: number): Question {
    return 2 * this.edges[edge]! + 1 - (question & 1);
  }

  settle(node: Node, code: Code, isExact: boolean): void {
    this.codes[node] = code;
    this.answer(winsAt(node), isWin(code));
    this.answer(holdsAt(node), !isLoss(code));
    this.flags[winsAt(node)] = (isWin(code) ? 0 : SAFE) | (isExact ? EXACT : 0);
    this.flags[holdsAt(node)] = isLoss(code) ? 0 : SAFE;
  }

  /** The attacker seems to have no win. Unless it `isSafe`, that may rest on a repetition. */
  isHeld(question: Question): boolean {
    return (isAttack(question) ? this.disproof : this.proof)[question] === 0;
  }

  isSafe(question: Question): boolean {
    return (this.flags[question]! & SAFE) !== 0;
  }

  markSafe(question: Question): void {
    this.flags[question]! |= SAFE;
  }

  isExact(node: Node): boolean {
    return (this.flags[winsAt(node)]! & EXACT) !== 0;
  }

  /** Nothing, unless it is proved. */
  provedCode(node: Node): Code | undefined {
    const isDrawn = this.isSafe(winsAt(node)) && this.isSafe(holdsAt(node));
    return isDrawn ? DRAWN : this.codes[node] || undefined;
  }

  private answer(question: Question, isYes: boolean): void {
    this.proof[question] = isYes ? 0 : Infinity;
    this.disproof[question] = isYes ? Infinity : 0;
  }

  private slotOf(low: number, high: number): number {
    const { slots, keys } = this;
    for (let slot = (low ^ high) % slots.length; ; slot = slot + 1 < slots.length ? slot + 1 : 0) {
      const node = slots[slot]!;
      if (node === NONE || (keys[2 * node] === low && keys[2 * node + 1] === high)) return slot;
    }
  }

  private newNode(): Node {
    if (this.size === this.starts.length)
      this.grow(Math.min(2 * this.size, Math.max(this.mostNodes, this.size + FIRST_ROOM)));
    return this.size++;
  }

  private grow(room: number): void {
    this.proof = grown(this.proof, new Float32Array(2 * room));
    this.disproof = grown(this.disproof, new Float32Array(2 * room));
    this.starts = grown(this.starts, new Int32Array(room));
    this.codes = grown(this.codes, new Uint16Array(room));
    this.onPath = grown(this.onPath, new Uint8Array(2 * room));
    this.flags = grown(this.flags, new Uint8Array(2 * room));
    this.keys = grown(this.keys, new Int32Array(2 * room));
    this.slots = new Int32Array(2 * room).fill(NONE);
    for (let node = 0; node < this.size; node++) {
      const low = this.keys[2 * node]!;
      if (low !== NONE) this.slots[this.slotOf(low, this.keys[2 * node + 1]!)] = node;
    }
  }
}
