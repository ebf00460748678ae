import type { MoveRules } from '../board/rule-sets';
import { answerCriteria, compareHauls, type Haul } from '../rules/priority';
import type { SolverKernel } from './kernel';

/** Where the best routes end: their layer, and the king codes of their last keys. */
export interface Ending {
  readonly depth: number;
  readonly codes: readonly number[];
}

/** Every hop improves a haul, so the best nodes of all are dead ends, and share a layer. */
export function bestEnding(kernel: SolverKernel, rules: MoveRules, floor: number): Ending {
  const criteria = answerCriteria(rules);
  const layers = kernel.layerCount.value;
  const endings: { code: number; haul: Haul }[] = [];
  const shallowest = criteria[0] === 'pieces' ? layers - 1 : Math.max(1, floor);
  for (let depth = shallowest; depth < layers; depth++) {
    const marks = kernel.markKingCodes(depth) >>> 0;
    new Uint8Array(kernel.memory.buffer, marks, 2 * depth + 2).forEach((isThere, code) => {
      const haul = { pieces: depth, kings: code >> 1, byKing: code % 2 === 1, order: '' };
      if (isThere) endings.push({ code, haul });
    });
  }
  const best = endings.reduce((a, b) => (compareHauls(criteria, a.haul, b.haul) >= 0 ? a : b)).haul;
  const equals = endings.filter(({ haul }) => compareHauls(criteria, haul, best) === 0);
  return { depth: best.pieces, codes: equals.map(({ code }) => code) };
}
