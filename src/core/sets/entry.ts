import type { Diagram } from '../board/diagram';
import { makeFen, parseFen } from '../notation/fen';
import { makeShapes, parseRules, parseShapes, parseSize } from '../notation/squares';

/** A diagram as it is stored and sent: plain text, and small enough to hold by the thousand. */
export interface Entry {
  readonly title: string;
  readonly note: string;
  readonly rules: string;
  readonly size: number;
  readonly fen: string;
  readonly draw: string;
}

export interface PositionSet {
  readonly name: string;
  readonly entries: readonly Entry[];
}

export const makeEntry = ({ position, title, note, shapes }: Diagram): Entry => ({
  title,
  note,
  rules: position.rules,
  size: position.size,
  fen: makeFen(position),
  draw: makeShapes(shapes),
});

export function parseEntry({ title, note, rules, size, fen, draw }: Entry): Diagram {
  const position = parseFen(fen, { rules: parseRules(rules), size: parseSize(size) });
  return { position, title, note, shapes: parseShapes(draw, size) };
}
