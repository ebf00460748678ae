import type { JSX, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';

interface Slot {
  /** Where the content appears. */
  readonly Outlet: () => JSX.Element;
  /** Sends its children there, from wherever their state lives. */
  readonly Fill: (props: { children: ReactNode }) => ReactNode;
}

function createSlot(className: string): Slot {
  const useTarget = create<{ element: HTMLElement | null }>(() => ({ element: null }));
  const attach = (element: HTMLElement | null): void => useTarget.setState({ element });
  return {
    Outlet: () => <div ref={attach} className={className} />,
    Fill: function Fill({ children }) {
      const { element } = useTarget();
      return element && createPortal(children, element);
    },
  };
}

export const HeaderSlot = createSlot('header-actions');
export const PupilSlot = createSlot('pupil-bar');
export const StageSlot = createSlot('stage');
export const BarSlot = createSlot('bar-actions');
