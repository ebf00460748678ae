import type { Character } from '../../core/player/cast';
import { fill, line, mirrored, oval, placed, turned, type Art, type Colour } from './Shapes';

export type Mood = 'calm' | 'glad' | 'sad';

// Eyes and mouths are drawn round the middle of the picture, and each face places them.
const EYE: Record<Mood, Art> = {
  calm: [oval('ink', 24, 24, 2.5, 3), oval('white', 24.5, 23, 1)],
  glad: [line('ink', 'M21.5 25q2.5-4.5 5 0')],
  sad: [oval('ink', 24, 24.5, 2.5), oval('white', 24.5, 23.5, 1), oval('white', 23, 25.5, 0.5)],
};

const MOUTH: Record<Mood, Art> = {
  calm: [line('ink', 'M20 24q4 3 8 0', 1.5)],
  glad: [fill('ink', 'M19.5 23.5h9q-.5 5-4.5 5t-4.5-5', 1), oval('pink', 24, 27, 2.5, 1.5)],
  sad: [line('ink', 'M21.5 25.5q3-1.5 5.5 0', 1.5)],
};

const SAD_BROW = line('ink', 'M21.5 20q2.5 0 4-1.5', 1);

/** `look` is what sets this animal's eyes apart, until the game is over. */
const eyes = (mood: Mood, x: number, y: number, scale: number, ...look: Art): Art =>
  mirrored(placed(x, y, scale, EYE[mood], { calm: look, glad: [], sad: [SAD_BROW] }[mood]));

const mouth = (mood: Mood, y: number, scale = 1): Art => placed(24, y, scale, MOUTH[mood]);

const beak = (mood: Mood, y: number): Art =>
  placed(
    24,
    y,
    1,
    mood === 'glad'
      ? [fill('orange', 'M20.5 24q1 6 3.5 6t3.5-6', 1.5), fill('ink', 'M21.5 24q2.5 9 5 0')]
      : fill('red', 'm21.5 25 2.5 3 2.5-3z', 1.5),
    fill('orange', 'M20 24q4-4 8 0l-4 1.5z', 1.5),
  );

const disc = (colour: Colour): Art => [oval(colour, 24, 24, 24)];

export const FACE_ART: Record<Character, (mood: Mood) => Art> = {
  chick: (mood) => [
    disc('sky'),
    line('yellow', 'M24 13q0-5 3-7m-4 7q-1-4-4-5', 3),
    oval('yellow', 24, 26, 16, 15),
    mirrored(oval('white', 17, 23, 5), oval('pink', 13, 30, 2.5, 1.5)),
    eyes(mood, 17.5, 23, 1.15),
    beak(mood, 29),
    fill('white', 'm9 34 5 3 4-2 6 3.5 6-3.5 4 2 5-3q-3 11-15 11T9 34', 1),
  ],
  hare: (mood) => [
    disc('green'),
    line('white', 'M4 21h4m-5 5h4m-2 5h3', 1.5),
    placed(
      25,
      24,
      1,
      turned(
        8,
        mirrored(
          fill('cream', 'M17 21Q10 4 16 3q7 0 7 17z'),
          fill('pink', 'M18.5 17q-4-10-2-11 3 1 2 11', 1),
        ),
        fill('cream', 'M24 16q11 0 12 13 4 14-12 14T12 29q1-13 12-13'),
        line('red', 'M15 21q9-3 18 0', 3),
        eyes(mood, 18.5, 28, 0.9),
        mirrored(oval('pink', 15, 34, 2, 1.5)),
        mood === 'calm'
          ? [fill('white', 'M22 36.5h4V40h-4z'), line('ink', 'M21.5 36.5V40h5v-3.5m-2.5 0V40', 1)]
          : [],
        mouth(mood, 35),
        mood === 'glad' ? fill('white', 'M22.5 35h3v2h-3z', 0.5) : [],
        fill('red', 'M22.5 31h3L24 32.5z', 1.5),
      ),
    ),
  ],
  tortoise: (mood) => [
    disc('yellow'),
    fill('pine', 'M5 33Q4 6 24 6t19 27z'),
    line('green', 'm19 7 1 6h8l1-6M9 15l6 4 5-6m19 2-6 4-5-6M6 26l7-1m29 1-7-1', 1),
    line('brown', 'M6 33h36', 4),
    mirrored(oval('green', 12, 38, 4, 3.5)),
    oval('green', 24, 30, 12.5, 13),
    mirrored(oval('ink', 18, 27, 6), oval('white', 18, 27, 5)),
    eyes(mood, 18.5, 27.5, 0.85),
    line('pine', 'M23 33h0m2 0h0', 1),
    mouth(mood, 36),
  ],
  goat: (mood) => [
    disc('red'),
    mirrored(
      fill('yellow', 'M22 15Q20 2 11 7q-3 2-3 6 7-6 8 4z', 1),
      line('amber', 'm16 11 3-2m-5.5 .5V7', 1),
      fill('cream', 'M15 19q-7-2-11 5 7 3 11-1z', 1),
      line('pink', 'm8 23 5-1.5'),
    ),
    fill('silver', 'M20 38q0 6 5 8 0-3 3-8z', 1),
    fill('white', 'M24 13q12 0 11 11l-3 11q-1 6-8 6t-8-6l-3-11q-1-11 11-11'),
    fill('silver', 'M20 13q4-3 8 0l-1 4-2-1-2 2z', 1),
    oval('cream', 24, 35, 8, 6),
    eyes(mood, 18.5, 24.5, 0.9, line('ink', 'M21 18.5q3-.5 5.5 1.5', 1.5)),
    line('brown', 'm21.5 31 1 1m4-1-1 1', 1.5),
    mouth(mood, 35, 0.9),
  ],
  fox: (mood) => [
    disc('pine'),
    mirrored(fill('orange', 'M10 22Q8 13 11 7q7 2 11 8z', 2), fill('ink', 'M12.5 18v-7l5 4z', 1)),
    fill('orange', 'M24 13q14 0 18 16L24 40 6 29q4-16 18-16', 1),
    mirrored(fill('white', 'M6 29q12-4 18 4v9Q13 41 6 29', 1)),
    eyes(
      mood,
      17,
      24,
      1,
      fill('orange', 'M20 20h8v3l-8-1z'),
      line('ink', 'M20.5 22q3-1 6 .5', 1.5),
    ),
    oval('ink', 24, 32, 3, 2),
    mood === 'calm' ? line('ink', 'M21 37q6 2 9-3', 1.5) : mouth(mood, 36, 0.9),
  ],
  bear: (mood) => [
    disc('blue'),
    mirrored(oval('brown', 12.5, 13.5, 6), oval('cream', 12.5, 13.5, 3)),
    fill('brown', 'M24 10q14 0 16 15 3 17-16 17T8 25q2-15 16-15'),
    oval('cream', 24, 32.5, 8.5, 7.5),
    eyes(mood, 16.5, 23, 0.9, line('ink', 'M21.5 18.5q2.5-1 5 0', 1.5)),
    fill('ink', 'M21 28h6q0 3-3 3t-3-3', 1.5),
    mouth(mood, 34, 0.9),
  ],
  owl: (mood) => [
    disc('purple'),
    fill('brown', 'M9 12q5 3 15 2 10 1 15-2l-1 7q8 24-14 24T10 19z', 2),
    mirrored(oval('cream', 17, 26, 8.5)),
    mirrored(oval('amber', 17, 26, 7), oval('white', 17, 26, 5.5)),
    mirrored(line('white', 'M10 16.5q6-2 11 2', 2.5)),
    eyes(mood, 17, 26, 1.1),
    placed(24, 32, 0.8, beak(mood, 24)),
    mirrored(line('cream', 'm15 38 2 1.5 2-1', 1)),
    fill('yellow', 'm18 14-1-8 4 3 3-5 3 5 4-3-1 8z', 1.5),
    oval('red', 24, 11.5, 1.5),
  ],
};
