/** A compiled kernel. Each instance has a memory of its own, which goes with it. */
export class Kernel<Exports> {
  private module: WebAssembly.Module | undefined;

  constructor(private readonly base64: string) {}

  /** `imports` are the functions that the kernel declares, under the names of their files. */
  instantiate(imports: WebAssembly.Imports = {}): Exports & { memory: WebAssembly.Memory } {
    this.module ??= new WebAssembly.Module(bytesOf(atob(this.base64)));
    // oxlint-disable-next-line no-unsafe-type-assertion -- the tests hold each kernel to its interface
    return new WebAssembly.Instance(this.module, imports).exports as never;
  }
}

function bytesOf(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** A variable that a kernel exports. */
export interface Variable<Value = number> {
  readonly value: Value;
}

/** How a kernel is told some of the directions: a bit for each, by its place among all. */
export const waysAmong = (all: readonly number[], some: readonly number[]): number =>
  some.reduce((ways, direction) => ways | (1 << all.indexOf(direction)), 0);
