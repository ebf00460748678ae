import { create } from 'zustand';
import type { ScreenId } from '../../core/notation/link';
import { readFromTab, writeToTab } from '../storage/tab-storage';
import { useAddress, type Address } from './address';

/** Whether this tab is a child's, with no way into the teacher's menus by mistake. */

const KEY = 'visitor';
const CHILDRENS: readonly ScreenId[] = ['learn', 'practice', 'game'];

const isDoor = ({ screen, params }: Address): boolean =>
  screen === 'card' || screen === 'join' || params.has('for');

/** A lesson or a set is a child's when its link opens the tab, and a teacher's when they came to it by the menu. */
function isChildAtFirst(address: Address): boolean {
  const { screen, params } = address;
  const before = readFromTab(KEY);
  if (isDoor(address)) return true;
  if (before) return before === 'child' && CHILDRENS.includes(screen);
  return (
    (screen === 'learn' && String(params) !== '') || (screen === 'practice' && !params.has('fen'))
  );
}

export const useIsChildsTab = create<boolean>(() => false);

function settle(isChild: boolean): void {
  writeToTab(KEY, isChild ? 'child' : 'adult');
  useIsChildsTab.setState(isChild, true);
}

settle(isChildAtFirst(useAddress.getState()));
useAddress.subscribe((address) => {
  const isChild =
    isDoor(address) || (useIsChildsTab.getState() && CHILDRENS.includes(address.screen));
  if (isChild !== useIsChildsTab.getState()) settle(isChild);
});

export const showAdultMenus = (): void => settle(false);
