import { createContext } from 'react';
import { create } from 'zustand';

export const HOP_MILLISECONDS = 700;
export const REST_MILLISECONDS = 200;
export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

export const useSpeed = create<number>(() => 1);

/** A player will make hop after hop of the boards inside, so their figures need not wait to be told. */
export const RunsOn = createContext(false);
