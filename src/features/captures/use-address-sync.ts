import { useLayoutEffect, useState } from 'react';
import { shallow } from 'zustand/shallow';
import { colourOf } from '../../core/board/piece';
import { resized, type Position } from '../../core/board/position';
import type { Square } from '../../core/board/square';
import { diagramQuery, makeHash, parseDiagramQuery } from '../../core/notation/link';
import { parseRules, parseSize, parseSquares } from '../../core/notation/squares';
import { catching, Refusal, type Problem } from '../../core/problem';
import { faultOfHop } from '../../core/rules/faults';
import { chainAlong } from '../../core/rules/chain';
import { withRules } from '../../core/rules/layout';
import { record, useAddress } from '../../state/address';
import { changeSettings } from '../../state/settings';
import {
  editDiagram,
  editPosition,
  select,
  useDesk,
  useEditor,
  viewQuery,
  type Selection,
} from './store';

function isPlayable(position: Position, path: readonly Square[]): boolean {
  const mover = position.pieces.get(path[0]!);
  if (!mover || colourOf(mover) !== position.turn || path.length < 2) return false;
  return (
    chainAlong(position, path).hops.length === path.length - 1 ||
    (path.length === 2 && !faultOfHop(position, path.slice(0, 1), path[1]!))
  );
}

function parseSelection(params: URLSearchParams, position: Position): Selection {
  const [route, hop] = [params.get('route') ?? '1', params.get('hop') ?? '0'];
  const path = parseSquares(params.get('path') ?? '', position.size);
  if (
    !/^[1-9]\d*$/.test(route) ||
    !/^\d+$/.test(hop) ||
    (path.length > 0 && !isPlayable(position, path))
  )
    throw new Refusal('bad-link');
  if (path.length > 0) return { path, hop: Number(hop) };
  return params.has('route')
    ? { number: BigInt(route) - 1n, hop: Number(hop) }
    : { hop: Number(hop) };
}

function open(params: URLSearchParams): void {
  // An address that names no screen ends up here too.
  if (!['', 'captures'].includes(useAddress.getState().screen)) throw new Refusal('bad-link');
  const [rules, size] = [params.get('rules'), params.get('size')];
  if (![...params.keys()].some((key) => key.toLowerCase() === 'fen')) {
    if (rules !== null) editPosition((position) => withRules(position, parseRules(rules)));
    if (size !== null) editPosition((position) => resized(position, parseSize(size)));
    return;
  }
  const diagram = parseDiagramQuery(params);
  editDiagram(diagram);
  changeSettings({ rules: diagram.position.rules });
  useDesk.setState({ origin: params.get('saved') ?? undefined });
  // A position that is pasted in must not give its answer away, so only a route unhides it.
  if (params.has('hide') || params.has('route'))
    useDesk.setState({ isAnswerHidden: params.has('hide') });
  if (params.has('flip')) useDesk.setState({ isFlipped: true });
  select(parseSelection(params, diagram.position));
}

const hashNow = (): string =>
  makeHash('captures', {
    ...diagramQuery(useEditor.getState().diagram),
    ...viewQuery(useDesk.getState()),
  });

let hasOpened = false;

/** Opens the position that the address brings, then keeps the address up with every edit. Until `isOpen`, the store may hold another. */
export function useAddressSync(params: URLSearchParams): {
  isOpen: boolean;
  problem: Problem | undefined;
} {
  const [isOpen, setOpen] = useState(false);
  const [problem, setProblem] = useState<Problem>();
  useLayoutEffect(() => {
    const { problem: found } = catching(() => open(params));
    if (!hasOpened) useEditor.temporal.getState().clear();
    hasOpened = true;
    setOpen(true);
    setProblem(found);
    // A broken link stays in the address bar, where it can be mended.
    if (!found && !params.has('fen')) record(hashNow(), 'replace');

    let recorded = useEditor.getState().diagram;
    const forgetView = useDesk.subscribe(
      (desk, before) => shallow(viewQuery(desk), viewQuery(before)) || record(hashNow(), 'replace'),
    );
    const forgetEdits = useEditor.subscribe(({ diagram, isPainting }) => {
      if (isPainting || diagram === recorded) return;
      if (diagram.position.rules !== recorded.position.rules)
        changeSettings({ rules: diagram.position.rules });
      recorded = diagram;
      record(hashNow());
      setProblem(undefined);
    });
    return () => {
      forgetView();
      forgetEdits();
    };
  }, [params]);
  return { isOpen, problem };
}
