/** A kernel's WebAssembly in base 64, which `scripts/kernels.ts` compiles from `src/kernels`. */
declare module 'kernel:*' {
  const code: string;
  export default code;
}
