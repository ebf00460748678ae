import type { JSX } from 'react';
import type { Undo } from '../../state/routing/undo';
import { Action } from '../actions/Action';

export function UndoTools({ undo }: { undo: Undo }): JSX.Element {
  return (
    <>
      <Action id="undo" look="tool" inactive={!undo.useCanUndo()} run={undo.undo} />
      <Action id="redo" look="tool" inactive={!undo.useCanRedo()} run={undo.redo} />
    </>
  );
}
