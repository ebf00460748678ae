import type { JSX } from 'react';
import { useT } from '../../i18n/language';
import { Button, IconButton, ToolButton } from '../controls/Button';
import { Icon } from '../controls/Icon';
import { useAction } from './keys';
import { ACTIONS, type ActionId } from './table';

interface ActionProps {
  readonly id: ActionId;
  readonly run: () => void;
  readonly look?: 'icon' | 'tool' | 'words';
  readonly primary?: boolean;
  readonly inactive?: boolean;
}

/** An action's button. Its keys work for as long as it is on screen. */
export function Action({ id, run, look = 'icon', ...state }: ActionProps): JSX.Element {
  const action = ACTIONS[id];
  const label = useT()(action.label);
  useAction(id, () => state.inactive || run());
  const button = { ...state, repeats: true, onClick: () => run() };
  if (look === 'words' || !('icon' in action)) return <Button {...button}>{label}</Button>;
  return look === 'tool' ? (
    <ToolButton picture={<Icon name={action.icon} />} label={label} {...button} />
  ) : (
    <IconButton icon={action.icon} label={label} {...button} />
  );
}
