import { create } from 'zustand';
import { diagramOf, mirroredDiagram, type Diagram } from '../../core/board/diagram';
import type { Piece } from '../../core/board/piece';
import { samePosition, type Position } from '../../core/board/position';
import type { RulesId } from '../../core/board/rule-sets';
import { straySquares, withRules } from '../../core/rules/layout';
import { useAddress } from '../../state/routing/address';
import { useSettings } from '../../state/storage/settings';
import { undoFor } from '../../state/routing/undo';
import { firstExample } from './examples';
import { boardPage, FIRST_FOCUS, withPosition, type BoardPage, type Focus } from './page';

export type Tool = Piece | 'erase' | 'draw';

/** What the hand holds. It is no part of what a link shows. */
export const usePalette = create<{ tool: Tool; showsMore: boolean; typed?: string }>(() => ({
  tool: 'black-man',
  showsMore: false,
}));

export const capturesUndo = undoFor(
  boardPage,
  ({ diagram }) => diagram,
  ({ diagram, origin }) => ({ ...focusFor(diagram), diagram, origin }),
);

/** Drawing leaves the replay where it is. Any other edit takes it back to the start. */
const focusFor = ({ position }: Diagram): Partial<Focus> =>
  samePosition(position, positionNow()) ? {} : FIRST_FOCUS;

export const positionNow = (): Position => boardPage.now().diagram.position;

/** For a player. Its position stays on screen for a moment after an edit, and its clock must not move the next one. */
export function stepThrough(position: Position, focus: Partial<Focus>): void {
  if (samePosition(position, positionNow())) boardPage.step(focus);
}

export type Apply = (change: Partial<BoardPage>) => void;

export const editDiagram = (diagram: Diagram, apply: Apply = boardPage.edit): void =>
  apply({ ...focusFor(diagram), diagram });

export const editPosition = (change: (position: Position) => Position, apply?: Apply): void =>
  editDiagram(withPosition(boardPage.now().diagram, change(positionNow())), apply);

/** Another position altogether, which is no change to the saved one that was open. */
export const openPosition = (position: Position, apply: Apply = boardPage.edit): void =>
  apply({ ...FIRST_FOCUS, diagram: diagramOf(position), origin: undefined });

export function isUntouched(): boolean {
  const { position, shapes, title, note } = boardPage.now().diagram;
  return samePosition(position, firstExample(position.rules)) && !(shapes.length || title || note);
}

/** The pieces stay, in a mirror if only that puts them on the new rules' squares. */
export function followRules(rules: RulesId): void {
  if (!isUntouched() || positionNow().rules === rules) return;
  const kept = diagramOf(withRules(positionNow(), rules));
  const { position } = straySquares(kept.position).length > 0 ? mirroredDiagram(kept) : kept;
  openPosition(position, boardPage.step);
}

let wereChosenElsewhere = false;
useSettings.subscribe(({ rules }, before) => {
  if (rules !== before.rules) wereChosenElsewhere = useAddress.getState().screen !== 'captures';
});

/** The first example gives way to that of rules which were chosen on another screen. Only once for each choice, since an example that is opened after it is wanted. */
export function followNewRules(): void {
  const { rules } = useSettings.getState();
  if (wereChosenElsewhere && isUntouched() && positionNow().rules !== rules)
    openPosition(firstExample(rules), boardPage.step);
  wereChosenElsewhere = false;
}

export const flip = (): void => boardPage.step({ isFlipped: !boardPage.now().isFlipped });

/** An empty board, for the next position of a set. */
export function beginNext(into: string): void {
  const diagram = diagramOf({ ...positionNow(), pieces: new Map() });
  boardPage.edit({ ...FIRST_FOCUS, diagram, origin: undefined, into });
  usePalette.setState({ tool: 'white-man' });
}
