import { create } from 'zustand';
import type { Square } from '../../core/board/square';
import type { Closing, FromTeacher } from '../../core/live/envelopes';
import type { Desk, TeacherMessage } from '../../core/live/messages';
import type { Connection } from '../../state/live/connection';

/** What one window of the teacher's has heard. Tablets say it all again after a reload. */
interface Heard {
  readonly isUp: boolean;
  readonly closing: Closing | undefined;
  readonly isLead: boolean;
  readonly windows: number;
  readonly peers: readonly string[];
  /** `at` is when it came. */
  readonly desks: Readonly<Record<string, Desk & { readonly at: number }>>;
  readonly answers: Readonly<
    Record<string, { readonly id: string; readonly path: readonly Square[] }>
  >;
}

export const UNHEARD: Heard = {
  isUp: false,
  closing: undefined,
  isLead: false,
  windows: 0,
  peers: [],
  desks: {},
  answers: {},
};

export const useHeard = create(() => UNHEARD);

let connection: Connection<FromTeacher> | undefined;

export const plugIn = (own: Connection<FromTeacher> | undefined): void => void (connection = own);

export const tellRelay = (message: FromTeacher): void => connection?.send(message);

export function tell(to: readonly string[], body: TeacherMessage): void {
  if (to.length > 0) tellRelay({ type: 'send', to: [...to], body });
}
