import { useEffectEvent, useLayoutEffect } from 'react';
import { isTextField } from '../controls/focus';
import { ACTION_IDS, ACTIONS, type ActionId } from './table';

interface Binding {
  readonly id: ActionId;
  readonly keys: readonly string[];
  readonly run: (key: string) => void;
}

const bindings = new Set<Binding>();

/** The actions of the screen as it stands, each with the keys that reach it. */
export function boundActions(): Binding[] {
  const all = ACTION_IDS.flatMap((id) => [...bindings].find((binding) => binding.id === id) ?? []);
  return all.map((binding, i) => ({
    ...binding,
    keys: binding.keys.filter((key) => !all.slice(0, i).some(({ keys }) => keys.includes(key))),
  }));
}

/** Whether the focused control has its own use for a key. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || key === 'Escape') return false;
  if (isTextField(target)) return true;
  // A clicker has no other keys.
  if (target.matches('select')) return !key.startsWith('Page');
  if (target.matches('[type=range]')) return /^(Arrow|Home|End)/.test(key);
  return key === ' ' && target.matches('button, summary, input');
}

/** On a Russian layout the key of `z` types `я`, and stands for `z` all the same. */
const latinKey = ({ key, code }: KeyboardEvent): string =>
  /^[^\P{L}\p{Script=Latin}]$/u.test(key) && code.startsWith('Key')
    ? code.slice(3).toLowerCase()
    : key;

addEventListener('keydown', (event) => {
  if (event.defaultPrevented || event.altKey || document.querySelector('dialog[open]')) return;
  const hasModifier = event.ctrlKey || event.metaKey;
  if (hasModifier ? isTextField(event.target) : isTaken(event)) return;
  const key = hasModifier
    ? `mod+${event.shiftKey ? 'shift+' : ''}${latinKey(event).toLowerCase()}`
    : latinKey(event);
  const binding = boundActions().find(({ keys }) => keys.includes(key));
  if (!binding) return;
  event.preventDefault();
  binding.run(key);
});

/** Gives an action its keys and its line in the help, for as long as there is a `run`. */
export function useAction(
  id: ActionId,
  run: ((key: string) => void) | false | undefined,
  keys: readonly string[] = ACTIONS[id].keys,
): void {
  const onKey = useEffectEvent((key: string) => run && run(key));
  const isBound = !!run;
  useLayoutEffect(() => {
    if (!isBound) return undefined;
    const binding = { id, keys, run: (key: string) => onKey(key) };
    bindings.add(binding);
    return () => void bindings.delete(binding);
  }, [id, keys, isBound]);
}

const nothing = (): void => undefined;

/** A line in the help alone, for keys that are handled elsewhere. */
export const useHelpLine = (id: ActionId, applies = true): void =>
  useAction(id, applies && nothing);
