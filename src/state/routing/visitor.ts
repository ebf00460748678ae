import { create } from 'zustand';
import { makeHash, type ScreenId } from '../../core/notation/link';
import { readFromTab, writeToTab } from '../storage/tab-storage';
import { navigate, useAddress, type Address } from './address';
import { readLocal } from '../storage/local-store';

/** Whether this tab is a child's, with no way into the teacher's menus by mistake. */

const KEY = 'visitor';
export const CHILDRENS_SCREENS: readonly ScreenId[] = ['learn', 'practice', 'game'];

export const isPupilsLink = ({ screen, params }: Address): boolean =>
  screen === 'card' || screen === 'join' || params.has('for');

const isDoor = (address: Address): boolean =>
  isPupilsLink(address) || (address.screen === 'practice' && address.params.has('pupil'));

/** The record's code is not loaded yet, so the stored text is looked at: only a cardholder has a picture. */
const hasCard = (): boolean => !!readLocal('dama.device')?.includes('"picture"');

/** A lesson or a set is a child's when its link opens the tab, and a teacher's when they came to it by the menu. */
function isChildAtFirst(address: Address): boolean {
  const { screen, params } = address;
  const before = readFromTab(KEY);
  if (isDoor(address)) return true;
  if (before) return before === 'child' && CHILDRENS_SCREENS.includes(screen);
  if (hasCard() && CHILDRENS_SCREENS.includes(screen)) return true;
  return (
    (screen === 'learn' && String(params) !== '') || (screen === 'practice' && !params.has('fen'))
  );
}

export const useIsChildsTab = create<boolean>(() => false);

function settle(isChild: boolean): void {
  writeToTab(KEY, isChild ? 'child' : 'adult');
  useIsChildsTab.setState(isChild, true);
}

// An installed app opens with no address, and a cardholder then belongs at home.
if (!readFromTab(KEY) && !useAddress.getState().hash && hasCard())
  navigate(makeHash('learn'), 'replace');
settle(isChildAtFirst(useAddress.getState()));
useAddress.subscribe((address) => {
  const isChild =
    isDoor(address) || (useIsChildsTab.getState() && CHILDRENS_SCREENS.includes(address.screen));
  if (isChild !== useIsChildsTab.getState()) settle(isChild);
});

export const showAdultMenus = (): void => settle(false);
