import { create } from 'zustand';
import { diagramOf, type Diagram } from '../../core/board/diagram';
import type { Piece } from '../../core/board/piece';
import { samePosition, type Position } from '../../core/board/position';
import type { RulesId } from '../../core/board/rule-sets';
import { useAddress } from '../../state/address';
import { useSettings } from '../../state/settings';
import { undoFor } from '../../state/undo';
import { firstExample } from './examples';
import { capturesPage, FIRST_FOCUS, withPosition, type CapturesPage, type Focus } from './page';

export type Tool = Piece | 'erase' | 'draw';

/** What the hand holds. It is no part of what a link shows. */
export const usePalette = create<{ tool: Tool; showsMore: boolean }>(() => ({
  tool: 'black-man',
  showsMore: false,
}));

export const capturesUndo = undoFor(
  capturesPage,
  ({ diagram }) => diagram,
  ({ diagram, origin }) => ({ ...focusFor(diagram), diagram, origin }),
);

/** Drawing leaves the replay where it is. Any other edit takes it back to the start. */
const focusFor = ({ position }: Diagram): Partial<Focus> =>
  samePosition(position, positionNow()) ? {} : FIRST_FOCUS;

export const positionNow = (): Position => capturesPage.now().diagram.position;

/** For a player. Its position stays on screen for a moment after an edit, and its clock must not move the next one. */
export function stepThrough(position: Position, focus: Partial<Focus>): void {
  if (samePosition(position, positionNow())) capturesPage.step(focus);
}

export type Apply = (change: Partial<CapturesPage>) => void;

export const editDiagram = (diagram: Diagram, apply: Apply = capturesPage.edit): void =>
  apply({ ...focusFor(diagram), diagram });

export const editPosition = (change: (position: Position) => Position, apply?: Apply): void =>
  editDiagram(withPosition(capturesPage.now().diagram, change(positionNow())), apply);

/** Another position altogether, which is no change to the saved one that was open. */
export const openPosition = (position: Position, apply: Apply = capturesPage.edit): void =>
  apply({ ...FIRST_FOCUS, diagram: diagramOf(position), origin: undefined });

export function isUntouched(): boolean {
  const { position, shapes, title, note } = capturesPage.now().diagram;
  return samePosition(position, firstExample(position.rules)) && !(shapes.length || title || note);
}

/** A position that the user has made or brought stays, and the first example gives way to the new rules' own. */
export function followRules(rules: RulesId): void {
  if (isUntouched() && positionNow().rules !== rules)
    openPosition(firstExample(rules), capturesPage.step);
}

let wereChosenElsewhere = false;
useSettings.subscribe(({ rules }, before) => {
  if (rules !== before.rules) wereChosenElsewhere = useAddress.getState().screen !== 'captures';
});

/** Only once for each choice, since an example that is opened after it is wanted. */
export function followNewRules(): void {
  if (wereChosenElsewhere) followRules(useSettings.getState().rules);
  wereChosenElsewhere = false;
}

export const flip = (): void => capturesPage.step({ isFlipped: !capturesPage.now().isFlipped });
