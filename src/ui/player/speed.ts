import { create } from 'zustand';

export const HOP_MILLISECONDS = 700;
export const SPEEDS = [0.5, 1, 2, 4, 16] as const;

export const useSpeed = create<number>(() => 1);
