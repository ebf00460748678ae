import type { JSX } from 'react';

const SOLID = {
  play: 'M8 5v14l11-7Z',
  star: 'm12 3 2.8 5.7 6.2.9-4.5 4.4 1.1 6.2-5.6-2.9-5.6 2.9 1.1-6.2L3 9.6l6.2-.9Z',
  pause: 'M7 5h3v14H7ZM14 5h3v14h-3Z',
} as const;

const OUTLINED = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M5 11.3a.7.7 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0M19 11.3a.7.7 0 1 0 .01 0',
  grip: 'M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1',
  pencil: 'M4 20l1-4L16 5l3 3L8 19ZM14 7l3 3',
  sound: 'M4 9v6h4l5 4V5L8 9ZM16.5 9a4 4 0 0 1 0 6M19 6.5a8 8 0 0 1 0 11',
  silence: 'M4 9v6h4l5 4V5L8 9ZM17 10l4 4M21 10l-4 4',
  speech: 'M4 5h16v11h-9l-4 4v-4H4ZM8 9h8M8 12h5',
  book: 'M12 7C10 5 7 5 4 5v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2Zm0 0v13',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  medal: 'M12 3a6 6 0 1 0 0 12 6 6 0 0 0 0-12ZM8.5 14 7 21l5-2.5 5 2.5-1.5-7M9.7 9l1.6 1.6 3-3.2',
  home: 'M4 11l8-7 8 7M6 10v10h12V10',
  clock: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16ZM12 8v4l3 2',
  hand: 'M8 13V6a1.5 1.5 0 0 1 3 0v5-7a1.5 1.5 0 0 1 3 0v7-5.5a1.5 1.5 0 0 1 3 0V12V9a1.5 1.5 0 0 1 3 0v6c0 4-3 6-6 6s-5-1-9-8a1.5 1.5 0 0 1 2.5-1.5Z',
  eye: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0ZM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z',
  first: 'M6 6v12M17 6l-6 6 6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
  previous: 'm15 6-6 6 6 6',
  next: 'm9 6 6 6-6 6',
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  close: 'm6 6 12 12M18 6 6 18',
  check: 'm5 13 4 4L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8ZM10 21h4',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13ZM15.5 15.5 20 20',
  equal: 'M5 9h14M5 15h14',
  draw: 'M5 19 19 5M9 5h10v10',
  undo: 'M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  redo: 'm16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4',
  flip: 'M8 20V4L4 8M16 4v16l4-4',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  dice: 'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM8.5 8.5h.1M12 12h.1M15.5 15.5h.1',
  import: 'M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  present: 'M3 5h18v11H3ZM12 16v4M8 20h8',
  settings: 'M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6',
  frame: 'M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4M11 4h2M11 20h2M4 11v2m16-2v2',
} as const;

export type IconName = keyof typeof SOLID | keyof typeof OUTLINED;

const PATHS: Record<IconName, string> = { ...SOLID, ...OUTLINED };

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} fill={name in SOLID ? 'currentColor' : 'none'} />
    </svg>
  );
}
