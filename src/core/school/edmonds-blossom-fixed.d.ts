// The package ships no types.
declare module 'edmonds-blossom-fixed' {
  /** For each vertex its partner in a matching of greatest weight, or -1. */
  export default function blossom(
    edges: (readonly [number, number, weight: number])[],
    hasMostPairs: boolean,
  ): number[];
}
