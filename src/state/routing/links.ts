import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { isFields } from '../../core/sets/migrate';

const isLoopback = /^(localhost$|127\.|\[::1\])/.test(location.hostname);

/** The address that `dama serve --host` gives the room, when this page is the teacher's own copy of it. */
const useRoom = create<{ address?: string | undefined; hasRelay?: boolean; hasTeachers?: boolean }>(
  () => ({}),
);

async function askForRoom(): Promise<void> {
  const room: unknown = await (await fetch('room.json', { cache: 'no-store' })).json();
  useRoom.setState({
    hasRelay: isFields(room) && room.live === true,
    hasTeachers: isFields(room) && room.hasTeachers === true,
    address:
      isLoopback && isFields(room) && typeof room.address === 'string' ? room.address : undefined,
  });
}

interface Links {
  /** Whatever a classroom site added after `?` is left out. */
  readonly linkTo: (hash: string) => string;
  /** Whether those links can be opened on another device. */
  readonly isReachable: boolean;
}

export function useLinks(): Links {
  const { address } = useRoom();
  return useMemo(
    () => ({
      linkTo: (hash) => new URL(hash, address ?? location.href.split(/[?#]/)[0]).href,
      isReachable: address !== undefined || (location.protocol !== 'file:' && !isLoopback),
    }),
    [address],
  );
}

export function refreshLinks(): void {
  if (isLoopback && navigator.onLine)
    askForRoom().catch(() => useRoom.setState({ address: undefined }));
}

/** For whatever opens a view of links, since the server may have been started again with other options. */
export function useFreshLinks(): Links {
  useEffect(refreshLinks, []);
  return useLinks();
}

/** Whether `dama serve` is behind this page. Nothing, until that is known. */
export function useHasRelay(): boolean | undefined {
  useEffect(() => void askForRoom().catch(() => useRoom.setState({ hasRelay: false })), []);
  return useRoom(({ hasRelay }) => hasRelay);
}

/** It is known once `useHasRelay` is. */
export const useHasTeachers = (): boolean => useRoom(({ hasTeachers }) => !!hasTeachers);
