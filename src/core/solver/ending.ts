import { answerCriteria, compareHauls, type Haul } from '../rules/priority';
import type { HopTable } from './hop-table';
import { keyPlace, type Layer } from './layer';
import { RECORD_LENGTH } from './records';

/** Where the best routes end: their layer, and the king codes of their last keys. */
export interface Ending {
  readonly depth: number;
  readonly codes: readonly number[];
}

/** Every hop improves a haul, so the best nodes of all are dead ends, and share a layer. */
export function bestEnding(table: HopTable, layers: readonly Layer[], floor: number): Ending {
  const criteria = answerCriteria(table.terrain.grid.rules);
  const endings: { code: number; haul: Haul }[] = [];
  const shallowest = criteria[0] === 'pieces' ? layers.length - 1 : Math.max(1, floor);
  for (let depth = shallowest; depth < layers.length; depth++) {
    for (const code of kingCodes(table, layers[depth]!)) {
      endings.push({
        code,
        haul: { pieces: depth, kings: code >> 1, byKing: code % 2 === 1, order: '' },
      });
    }
  }
  const best = endings.reduce((a, b) => (compareHauls(criteria, a.haul, b.haul) >= 0 ? a : b)).haul;
  const equals = endings.filter(({ haul }) => compareHauls(criteria, haul, best) === 0);
  return { depth: best.pieces, codes: equals.map(({ code }) => code) };
}

function kingCodes(table: HopTable, layer: Layer): Set<number> {
  const codes = new Set<number>();
  for (let node = 0, last = -1; node < layer.nodes.length; node += RECORD_LENGTH) {
    const code = table.kingCode(layer.keys, keyPlace(layer, node));
    if (code !== last) codes.add((last = code));
  }
  return codes;
}
