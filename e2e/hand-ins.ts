import { pack } from '../src/core/notation/packing';

export const FENS = ['W:WKa1:Bc3,f4', 'W:WKa1:Bd4'];
export const ENTRIES = FENS.map((fen) => ({
  title: '',
  note: '',
  draw: '',
  rules: 'papista',
  size: 8,
  fen,
}));

/** As a released version wrote it. */
export const hashFrom = (name, steps, set = 'Homework', entries = ENTRIES) =>
  `#/class?in=${pack({ version: 1, name: set, entries, pupils: [{ name, at: 1, steps }], roll: '' })}`;
