import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import { undoKeys, type Undo } from '../../state/undo';
import { ToolButton } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { useKeys } from '../controls/use-keys';

/** Undo and Redo, as buttons and as keys. */
export function UndoTools({ undo }: { undo: Undo }): JSX.Element {
  const t = useT();
  useKeys(undoKeys(undo));
  return (
    <>
      <ToolButton
        picture={<Icon name="undo" />}
        label={t('action.undo')}
        inactive={!undo.useCanUndo()}
        onClick={undo.undo}
      />
      <ToolButton
        picture={<Icon name="redo" />}
        label={t('tool.redo')}
        inactive={!undo.useCanRedo()}
        onClick={undo.redo}
      />
    </>
  );
}
