import { isAttack, type ProofGraph, type Question } from './proof-graph';

/** An attacker is held by every child, and a defender by one. */
function isBorneOut(graph: ProofGraph, question: Question): boolean {
  const start = graph.starts[question >> 1]!;
  const needsAll = isAttack(question);
  for (let edge = start + graph.edges[start]!; edge > start; edge--)
    if (graph.isHeld(graph.childAt(question, edge)) !== needsAll) return !needsAll;
  return needsAll;
}

/**
 * The search lets a defender escape into a repetition, which holds only on the path that it took.
 * Of all the questions answered so, this keeps the largest set that the attacker can never leave:
 * those are safe on any path. The others are opened again. It returns how many it looked at.
 */
export function confirmRepetitions(graph: ProofGraph, presumed: readonly Question[]): number {
  let held = presumed.filter((question) => graph.isHeld(question) && !graph.isSafe(question));
  let looks = 0;
  for (let before = Infinity; held.length < before; held.reverse()) {
    looks += before = held.length;
    held = held.filter((question) => {
      if (isBorneOut(graph, question)) return true;
      graph.proof[question] = graph.disproof[question] = 1;
      return false;
    });
  }
  for (const question of held) graph.markSafe(question);
  return looks;
}
