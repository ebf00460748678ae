import type { HTMLAttributes, JSX, ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { create } from 'zustand';

interface Slot {
  /** Where the content appears. */
  readonly Outlet: (props: HTMLAttributes<HTMLDivElement>) => JSX.Element;
  /** Sends its children there, from wherever their state lives. */
  readonly Fill: (props: { children: ReactNode }) => ReactNode;
}

export function createSlot(): Slot {
  const useTarget = create<{ element: HTMLElement | null }>(() => ({ element: null }));
  const attach = (element: HTMLElement | null): void => useTarget.setState({ element });
  return {
    Outlet: (props) => <div ref={attach} {...props} />,
    Fill: function Fill({ children }) {
      const { element } = useTarget();
      return element && createPortal(children, element);
    },
  };
}

export const HeaderSlot = createSlot();
export const PupilSlot = createSlot();
export const StageSlot = createSlot();
export const BarSlot = createSlot();
