import { create } from 'zustand';
import type { Role } from '../../core/live/envelopes';
import { useAddress } from '../routing/address';
import { useSettings } from '../storage/settings';
import { readFromTab, writeToTab } from '../storage/tab-storage';

/** Only this much of a live lesson loads with the page. */
export const SEAT_KEY = 'seat';

// A tab that loads with a card has changed hands. The room's code loads too late to see that card.
if (useAddress.getState().screen === 'card') writeToTab(SEAT_KEY, '');

export const useHasJoined = create(() => !!readFromTab(SEAT_KEY));

/** A tab that has joined a room is a pupil's, also in the teacher's own browser. */
export function useLiveRole(): Role | undefined {
  const isTeaching = useSettings((settings) => settings.hasOpenRoom);
  const isJoining = useAddress(({ screen }) => screen === 'join');
  return useHasJoined() ? 'pupil' : isTeaching && !isJoining ? 'teacher' : undefined;
}
