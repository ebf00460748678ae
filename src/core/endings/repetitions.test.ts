import { expect, test } from 'vitest';
import { oracleFor } from '../../testing/endings';
import { parseFen } from '../notation/fen';
import { finish } from '../tasks/task';
import { DRAWN } from './code';
import { holdsAt, isAttack, ProofGraph, winsAt } from './proof-graph';
import { confirmRepetitions } from './repetitions';
import { MemoryStore } from './store';

/** Each node is given by its children. For those that are `held`, the search has presumed a draw. */
function presuming(children, held) {
  const graph = new ProofGraph(1);
  for (const node of children.keys()) graph.add(node, 0);
  for (const [node, own] of children.entries()) graph.link(node, own, own.length);
  graph.proof.fill(1);
  graph.disproof.fill(1);
  const presumed = held.flatMap((node) => [winsAt(node), holdsAt(node)]);
  for (const question of presumed)
    (isAttack(question) ? graph.disproof : graph.proof)[question] = 0;
  return { graph, presumed, codes: () => children.map((_, node) => graph.provedCode(node)) };
}

test('a presumed draw is proved only once it is confirmed that neither side can leave it', () => {
  const { graph, presumed, codes } = presuming([[1], [0]], [0, 1]);
  expect(codes()).toEqual([undefined, undefined]);
  confirmRepetitions(graph, presumed);
  expect(codes()).toEqual([DRAWN, DRAWN]);
});

test('a way out to an open position undoes all that was presumed of its side, and nothing of the other', () => {
  const { graph, presumed, codes } = presuming([[1], [2], [3], [0, 4], []], [0, 1, 2, 3]);
  confirmRepetitions(graph, presumed);
  expect(codes()).toEqual(Array(5).fill(undefined));
  const kept = [winsAt(0), holdsAt(1), winsAt(2), holdsAt(3)];
  expect(presumed.filter((question) => graph.isSafe(question))).toEqual(kept);
  expect(presumed.filter((question) => graph.isHeld(question))).toEqual(kept);
});

test('a search calls safe only what rests on safe positions, wherever it is stopped', () => {
  const position = parseFen('W:WK1,K2:BK32', { rules: 'english' });
  const { search } = oracleFor(position, new MemoryStore(1), { seconds: 0, megabytes: 0 });
  const { graph } = search;
  function restsOnSafe(question) {
    const start = graph.starts[question >> 1];
    const children = Array.from({ length: graph.edges[start] }, (_, i) =>
      graph.isSafe(graph.childAt(question, start + 1 + i)),
    );
    return isAttack(question) ? children.every(Boolean) : children.some(Boolean);
  }
  let safe;
  for (let stop = 0; stop < 5; stop++) {
    finish(search.prove(position, 4));
    safe = Array.from({ length: 2 * graph.size }, (_, question) => question).filter(
      (question) =>
        graph.isSafe(question) && graph.starts[question >> 1] && !graph.codes[question >> 1],
    );
    expect(safe.filter((question) => !restsOnSafe(question))).toEqual([]);
  }
  expect(safe).not.toEqual([]);
});
