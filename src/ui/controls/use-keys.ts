import { useEffect, useEffectEvent } from 'react';

let lastInput = '';
for (const type of ['keydown', 'pointerdown'])
  addEventListener(type, () => (lastInput = type), true);

export const isUsingKeys = (): boolean => lastInput === 'keydown';

export const isTextField = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, input:not([type=range], [type=checkbox], [type=file])');

/** Whether the focused control has its own use for a key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key === 'Escape') return false;
  if (isTextField(target) || target.matches('select')) return true;
  if (target.matches('[type=range]')) return /^(Arrow|Home|End)/.test(key);
  return key === ' ' && target.matches('button, summary, input');
}

/** Page-wide keys, by `event.key`. `mod+` stands for Ctrl or ⌘. They rest while a dialog is open. */
export function useKeys(keys: Readonly<Record<string, (() => void) | undefined>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
    const hasModifier = event.ctrlKey || event.metaKey;
    if (hasModifier ? isTextField(event.target) : isTaken(event)) return;
    const action =
      keys[
        hasModifier ? `mod+${event.shiftKey ? 'shift+' : ''}${event.key.toLowerCase()}` : event.key
      ];
    if (!action) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
