import type { SubjectId } from '../../core/lessons/syllabus';
import {
  fill,
  flipped,
  line,
  mirrored,
  oval,
  placed,
  turned,
  type Art,
  type Colour,
} from './Shapes';

const CROWN: Art = [
  fill('yellow', 'M11 35 8 17l9 7 7-13 7 13 9-7-3 18z', 3),
  fill('amber', 'M11 35h26v3H11z', 3),
  mirrored(oval('amber', 7.5, 15.5, 3), oval('blue', 15.5, 29.5, 1.5)),
  oval('amber', 24, 9.5, 3),
  fill('red', 'm24 23 3 4-3 4-3-4z', 1.5),
];

const sparkle = (colour: Colour, x: number, y: number, scale = 1): Art =>
  placed(x, y, scale, fill(colour, 'M24 20q1 3 4 4-3 1-4 4-1-3-4-4 3-1 4-4', 1));

const balloon = (colour: Colour, x: number, y: number): Art =>
  placed(
    x,
    y,
    1,
    oval(colour, 24, 24, 7.5, 9),
    fill(colour, 'm24 32 1.5 2.5h-3z', 1),
    line('white', 'M19.5 22q.5-3 3-4', 1.5),
  );

const glove = (colour: Colour): Art => [
  fill(colour, 'M17 30q-4-4-3-12 1-7 9-7t9 8q5 0 4 5-1 4-6 7z', 1),
  fill(colour, 'M18 30h11v8H18z', 2),
  line('cream', 'M18 33h11', 3),
  line('ink', 'M31 20q-2 2-2 5', 1),
  line('white', 'M17.5 19q.5-4 4-4.5'),
];

/** A piece seen from above. */
const man = (side: 'white' | 'black', x: number, y: number, radius = 6): Art =>
  side === 'white'
    ? [
        oval('amber', x, y, radius),
        oval('white', x, y, radius - 1),
        oval('cream', x, y, radius / 2),
      ]
    : [oval('ink', x, y, radius), oval('slate', x, y, radius / 2)];

export const LESSON_ART: Record<SubjectId, Art> = {
  board: [
    fill('brown', 'M10.5 10.5h27v27h-27z', 6),
    fill('cream', 'M10.5 10.5h27v27h-27z'),
    fill('amber', 'M10.5 10.5h9v9h-9zm18 0h9v9h-9zm-9 9h9v9h-9zm-9 9h9v9h-9zm18 0h9v9h-9z'),
    mirrored(
      oval('ink', 15, 15, 3.5),
      oval('slate', 15, 15, 1.5),
      oval('white', 15, 33, 3.5),
      oval('cream', 15, 33, 1.5),
    ),
  ],
  jump: [
    mirrored(line('pine', 'M17 38 8 30l4 10H6', 5)),
    oval('green', 24, 32, 10, 9),
    oval('cream', 24, 35, 5.5, 6),
    oval('green', 24, 21, 15, 9.5),
    mirrored(
      line('green', 'm16 32 2 9h-2', 3.5),
      oval('green', 16, 12, 6),
      oval('white', 16, 12, 4),
      oval('ink', 16.5, 12.5, 2),
      oval('pink', 13, 22, 2, 1.5),
    ),
    fill('ink', 'M17.5 21h13q-1 6-6.5 6t-6.5-6', 0.5),
    oval('pink', 24, 25.5, 3, 1.5),
  ],
  chain: [
    line('green', 'M8 38h30', 4),
    line('blue', 'M6 34c0-13 10-13 10 0 0-15 11-15 11 0q0-6 2-9', 3),
    oval('red', 33, 15, 9),
    fill('yellow', 'M33 6q-8 9 0 18 8-9 0-18'),
    line('white', 'M33 10q-1.5 2-1.5 4', 1.5),
    sparkle('amber', 16, 13),
  ],
  backward: [
    line('purple', 'M17 17h11a10 10 0 0 1 0 20H16', 8),
    fill('purple', 'M19 8 7 17l12 9z', 3),
    line('white', 'M17 17h3m5 0h3m5 1.5 2.5 2m2.5 5v3m-2.5 5-2.5 2M28 37h-3m-5 0h-3', 1.5),
  ],
  forward: turned(
    45,
    fill('orange', 'M19 35q-2 7 5 11 7-4 5-11'),
    fill('yellow', 'M21.5 35q-1 4 2.5 7 3.5-3 2.5-7'),
    mirrored(fill('red', 'M17 23q-7 4-6 13l8-4z', 2)),
    fill('sky', 'M24 3Q11 14 18 34h12Q37 14 24 3', 1),
    fill('red', 'M24 3q-4.5 3.5-6 8h12q-1.5-4.5-6-8', 1.5),
    line('slate', 'M19 34.5h10', 3),
    oval('white', 24, 20, 5),
    oval('blue', 24, 20, 3.5),
  ),
  most: [
    line('red', 'M37 12h4l2-1.5M41 12l2 2', 1.5),
    line('pine', 'M28 12H16a6 6 0 0 0 0 12h16a7 7 0 0 1 0 14H17', 7),
    fill('pine', 'M17 34.5q-5 0-9-2 1 9 9 9'),
    line('yellow', 'M18 12h0m-7 3h0m3 8.5h0m8 .5h0m8 0h0m7.5 3h0m0 8h0M30 38h0m-8 0h0', 3),
    oval('pine', 30, 11.5, 8, 6),
    oval('white', 29, 9, 3),
    oval('ink', 30, 9, 1.5),
    line('ink', 'M31 14q3 1 5-1', 1),
  ],
  crown: CROWN,
  king: [
    fill('red', 'M9 39q2-9 15-9t15 9q-15 9-30 0', 2),
    fill('silver', 'M13 19q-5 16 11 24 16-8 11-24z', 1),
    fill('cream', 'M15 17h18v9q-9 9-18 0z'),
    oval('ink', 24, 33, 2.5, 2),
    mirrored(fill('white', 'M24 28q-5-2-9 3 6 4 9 0z', 1), oval('ink', 19.5, 23, 1.5)),
    oval('pink', 24, 26.5, 2.5, 2),
    fill('yellow', 'M14 17 12 7l6 4 6-7 6 7 6-4-2 10z', 2),
    line('amber', 'M13.5 17.5h21', 3),
    oval('red', 24, 12, 2),
  ],
  'king-chain': [
    line('blue', 'm19 26 12 3-14 4 14 4-12 3', 3),
    line('slate', 'M15 42h18', 4),
    turned(8, placed(23, 15, 0.7, CROWN)),
    mirrored(line('sky', 'M9 26q-1 5 2 9', 2.5)),
  ],
  tricky: [
    fill('purple', 'M14 24h20l1 16q-11 4-22 0z', 2),
    fill('red', 'M13 28h22v5H13z'),
    oval('purple', 24, 24, 18, 5),
    oval('ink', 24, 23.5, 10, 2.5),
    mirrored(
      fill('silver', 'M19 24Q11 8 17 5q7 2 6 19z', 1),
      fill('pink', 'M20.5 22q-5-10-3-13 3 2 3 13', 1),
    ),
    sparkle('yellow', 39, 14),
    sparkle('yellow', 8, 15, 0.7),
  ],
  win: [
    mirrored(line('amber', 'M15 12H8q-1 11 10 12', 3)),
    line('amber', 'M24 28v9', 5),
    fill('yellow', 'M14 8h20v10a10 11 0 0 1-20 0z', 2),
    fill('brown', 'M17 37h14l1 4H16z', 3),
    fill('white', 'm24 12 1.5 3.5 4 .5-3 2.5 1 4-3.5-2-3.5 2 1-4-3-2.5 4-.5z', 1),
  ],
  safe: [
    fill('blue', 'M24 6q7 5 15 5 2 23-15 32Q7 34 9 11q8 0 15-5', 3),
    fill('sky', 'M24 10q-6 3-12 4 0 17 12 25z'),
    line('white', 'm17 24 5 5 9-11', 4),
  ],
  rescue: [
    line('silver', 'M11 24a13 13 0 0 0 26 0 13 13 0 0 0-26 0', 11),
    line('white', 'M11 24a13 13 0 0 0 26 0 13 13 0 0 0-26 0', 8),
    [0, 90, 180, 270].map((degrees) =>
      turned(degrees, fill('red', 'M16.5 7.5a18 18 0 0 1 15 0L27 16.5q-3-1-6 0z', 1)),
    ),
  ],
  'right-way': [
    line('brown', 'M24 6v35', 4),
    fill('green', 'M13 10h22l6 5-6 5H13z', 2),
    fill('orange', 'M33 25H13l-5 4 5 4h20z', 2),
    line('white', 'm21 15 3 2.5 5-5', 2.5),
    fill('pine', 'M15 42q9-6 18 0z', 2),
  ],
  threat: [
    fill('yellow', 'm22 27-4 9h6l-2 8 10-12h-6l2-5z', 2),
    fill('slate', 'M13 29a7.5 7.5 0 0 1-1-15 11 11 0 0 1 21-2 8.5 8.5 0 0 1 2 17z'),
    mirrored(oval('white', 19, 19, 3), oval('ink', 19.5, 19.5, 1.5), line('ink', 'm16 14.5 6 2.5')),
    line('ink', 'M22 25q2-1.5 4 0', 1.5),
    line('blue', 'm12 33-1 4m26-4-1 4', 2.5),
  ],
  fork: [
    oval('sky', 24, 24, 19),
    oval('white', 24, 24, 14.5),
    turned(
      20,
      line('slate', 'M19 6v10m5-10v24m5-24v10', 3),
      fill('slate', 'M19 16h10q0 6-5 6t-5-6', 3),
      line('purple', 'M24 30v12', 6),
      mirrored(oval('red', 15.5, 28, 4), line('pine', 'm14 23 1.5 1.5L17 23', 1.5)),
    ),
  ],
  'two-for-one': [
    fill('red', 'M12 24h24v15H12z', 3),
    fill('pink', 'M9 18h30v5H9z', 3),
    fill('yellow', 'M21 16h6v24.5h-6z'),
    mirrored(line('amber', 'M24 15C20 4 11 7 14 13q2 2 10 2', 3)),
    oval('yellow', 24, 15, 3),
  ],
  'three-for-one': [
    line('slate', 'M13 30q5 7 11 9 6-2 11-9M24 22v17q-2 3 0 6', 1.5),
    balloon('yellow', 24, 12),
    balloon('red', 12.5, 21),
    balloon('blue', 35.5, 21),
  ],
  'three-for-two': [
    line('brown', 'M24 9v31m-7 1h14M11 11l26 4', 3),
    line('silver', 'm4 27 7-16 7 16m12 4 7-16 7 16', 1),
    line('blue', 'M8 24h0m6 0h0', 6),
    line('red', 'M34 28h0m6 0h0m-3-5h0', 6),
    fill('amber', 'M4 27h14q-1 4-7 4t-7-4m26 4h14q-1 4-7 4t-7-4', 2),
    oval('yellow', 24, 13, 3),
  ],
  'avoid-shot': [
    line('slate', 'M19 19h10m-10 7h10', 5),
    mirrored(
      fill('slate', 'M14 10h5v5h-5z', 3),
      fill('pine', 'M12 15h8l2 14H6z', 3),
      oval('green', 13.5, 29, 9.5),
      oval('white', 13.5, 29, 6.5),
    ),
    line('ink', 'M15.5 29h0m21 0h0', 7),
    line('white', 'M17 27.5h0m21 0h0'),
  ],
  breakthrough: [
    mirrored(
      fill('red', 'M5 21h9v4H5zm2 15h9v4H7z', 2),
      fill('orange', 'M5 28.5h11v4H5z', 2),
      fill('orange', 'm8 13 5-4 2 3-5 4z', 2),
    ),
    fill('green', 'm24 5 8 13h-5v24h-6V18h-5z', 3),
  ],
  notation: [
    fill('blue', 'M11 10h22v29H11z', 5),
    fill('white', 'M12 12h20v26H12z', 1),
    line('silver', 'M16 19h11m-11 6h8m-8 6h5'),
    line('amber', 'M15 6v6m7-6v6m7-6v6', 2.5),
    turned(
      35,
      fill('pink', 'M32 8h5v4h-5z', 2),
      fill('yellow', 'M31 12h7v17h-7z'),
      fill('cream', 'M31 29h7l-3.5 7z'),
      fill('ink', 'M33 33.5h3l-1.5 3z', 0.5),
    ),
  ],
  opening: [
    line('pine', 'M24 37V23', 3),
    fill('green', 'M23 26Q7 27 7 13q16-1 16 13m2-5Q24 6 39 8q1 14-14 13', 1),
    line('pine', 'm14 18 10 9m0-4 9-9'),
    fill('brown', 'M11 40q13-13 26 0z', 3),
    line('cream', 'M20 38h0m7-1h0m3 2h0', 1.5),
  ],
  traps: [
    line('amber', 'M13 27q-5-4-3-9'),
    sparkle('orange', 10, 15),
    turned(
      -30,
      fill('slate', 'M13 19a7.5 7.5 0 0 0 0 15l18-2V21z'),
      line('silver', 'M31 21v11', 3.5),
      line('silver', 'm13 22.5 10 1', 1.5),
      oval('red', 41.5, 26.5, 4.5),
      line('yellow', 'm35 19 2-3m-2 18 2 3'),
    ),
    oval('brown', 21, 35, 8),
    oval('cream', 21, 35, 5),
    line('brown', 'M21 30v10m-5-5h10'),
  ],
  'catch-king': [
    line('blue', 'M20 8a4 4 0 1 1 8 0'),
    line('blue', 'M9 38V24a15 15 0 0 1 30 0v14', 2.5),
    placed(24, 28, 0.65, CROWN),
    mirrored(line('blue', 'M24 9q-5 3-5 15v14', 1.5)),
    line('blue', 'M9 39h30', 4),
  ],
  race: turned(
    -8,
    fill('slate', 'M14 10q6-3 13 0t13 0v18q-6 3-13 0t-13 0z', 3),
    fill('white', 'M14 10q6-3 13 0t13 0v18q-6 3-13 0t-13 0z'),
    fill(
      'ink',
      'M14 10q3-1.5 6.5-1.5v6Q17 14.5 14 16zm0 12q3-1.5 6.5-1.5v6Q17 26.5 14 28zm6.5-7.5q3 0 6.5 1.5v6q-3.5-1.5-6.5-1.5zM27 10q3.5 1.5 6.5 1.5v6q-3 0-6.5-1.5zm0 12q3.5 1.5 6.5 1.5v6q-3 0-6.5-1.5zm6.5-4.5q3.5 0 6.5-1.5v6q-3 1.5-6.5 1.5z',
    ),
    line('red', 'M12 10v31', 3.5),
    oval('yellow', 12, 8, 3),
  ),
  opposition: [
    placed(13, 27, 0.85, turned(20, glove('red'))),
    placed(35, 27, 0.85, turned(-20, flipped(glove('blue')))),
    line('amber', 'M24 5v6m-8-4 3 5m13-5-3 5', 2.5),
  ],
  'only-move': [
    turned(
      -45,
      line('amber', 'M24 22v20m0-1h7m-7-7h6', 5),
      line('yellow', 'M16.5 13a7.5 7.5 0 0 0 15 0 7.5 7.5 0 0 0-15 0', 6),
    ),
    sparkle('sky', 36, 13),
    sparkle('sky', 14, 36, 0.7),
  ],
  block: [
    mirrored(
      line('slate', 'M13 16v23m-3 1h6', 3.5),
      oval('amber', 13, 12, 4),
      oval('yellow', 13, 12, 2),
    ),
    fill('red', 'M6 20h36v10H6z', 3),
    fill('white', 'm12 20-5 10h6l5-10zm12 0-5 10h6l5-10zm12 0-5 10h6l5-10z'),
  ],
  hunt: [
    line('brown', 'm31 31 8 8', 6),
    oval('blue', 21, 21, 15),
    oval('cream', 21, 21, 11.5),
    fill('brown', 'M21 20q3 0 5 5 0 3-5 2-5 1-5-2 2-5 5-5', 1),
    line('brown', 'M14 19v1m4.5-5v1m5-1v1m4.5 3v1', 3.5),
  ],
  finish: [
    oval('red', 23, 25, 17),
    oval('white', 23, 25, 13),
    oval('red', 23, 25, 8.5),
    oval('yellow', 23, 25, 4),
    line('ink', 'm23 25 11-11', 2.5),
    fill('blue', 'M33 15v-5l4-4 1 4 4 1-4 4z', 2),
  ],
  hold: [
    line('blue', 'M24 15v25M10 29q2 11 14 11t14-11', 4.5),
    mirrored(fill('blue', 'm6 32 2-8 7 5z', 2)),
    line('blue', 'M20 10a4 4 0 0 0 8 0 4 4 0 0 0-8 0', 3),
    line('amber', 'M16 20h16', 4),
  ],
  standard: [
    fill('red', 'M12 34h24v5H12z', 3),
    line('white', 'M15 36.5h21', 3),
    fill('slate', 'M15 20h18v10q-9 4-18 0z', 2),
    fill('purple', 'm24 8 19 8-19 8-19-8z', 2),
    line('yellow', 'm24 16 14 3v6', 1.5),
    fill('yellow', 'm38 24 1.5 5h-3z', 2),
    oval('yellow', 24, 16, 2, 1.5),
  ],
  centre: [
    [0, 90, 180, 270].map((degrees) =>
      turned(degrees + 45, line('blue', 'M24 1v11m-4.5-4.5L24 12l4.5-4.5', 3.5)),
    ),
    man('white', 24, 24, 9),
  ],
  formations: [
    line('green', 'M12 36 36 12', 18),
    man('white', 13, 35, 7),
    man('white', 24, 24, 7),
    man('white', 35, 13, 7),
  ],
  exchanges: [
    line('blue', 'M12 15q12-11 24 0m0-6v6h-6', 3),
    turned(180, line('orange', 'M12 15q12-11 24 0m0-6v6h-6', 3)),
    man('white', 13, 24, 7),
    man('black', 35, 24, 7),
  ],
  tempo: [
    fill('brown', 'M20 8h8l9 31H11z', 4),
    fill('cream', 'M21.5 11h5l5.5 19H16z', 1),
    line('ink', 'm24 31 12-19', 2),
    oval('red', 32.5, 17.5, 3.5),
  ],
  locks: [
    line('slate', 'M16 23v-6a8 8 0 0 1 16 0v6', 4.5),
    fill('yellow', 'M12 23h24v16H12z', 5),
    oval('ink', 24, 29, 3),
    line('ink', 'M24 29v6', 2.5),
  ],
  mechanisms: [
    [0, 45, 90, 135].map((degrees) => turned(degrees, fill('slate', 'M21.5 7h5v34h-5z', 2))),
    oval('slate', 24, 24, 13.5),
    oval('silver', 24, 24, 9.5),
    oval('orange', 24, 24, 4.5),
  ],
  'free-move': [
    fill('purple', 'M11 24h26v15H11z', 2),
    fill('purple', 'M9 17h30v4H9z', 2),
    line('yellow', 'M24 17v22', 4),
    mirrored(line('yellow', 'M24 15q-10 1-9-5 4-4 9 5', 3)),
  ],
  'long-shots': [
    line('orange', 'M8 39q1-14 10-8 0-15 10-8 0-15 10-9', 3.5),
    man('white', 9, 38, 5),
    sparkle('yellow', 37, 13, 2),
    sparkle('sky', 34, 35),
  ],
  sacrifice: [
    mirrored(fill('red', 'M6 24h9v4H6zm0 7h6v3H6zm0 6h9v3H6z', 2)),
    line('green', 'M24 41V27m-4.5 4 4.5-4.5 4.5 4.5', 3.5),
    placed(24, 13, 0.6, CROWN),
  ],
  'opening-traps': [
    mirrored(
      fill('blue', 'M24 18q-8-4-18-2v23q10-2 18 2z', 2),
      fill('white', 'M23 16q-6-4-14-3v22q8-1 14 3z', 1),
    ),
    line('red', 'M32 17v9', 3.5),
    oval('red', 32, 31, 2),
    line('silver', 'M12 19h8m-8 5h8m-8 5h8', 1.5),
  ],
};
