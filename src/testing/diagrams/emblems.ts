import type { SKRSContext2D as Pen } from '@napi-rs/canvas';
import type { Dice } from './dice';
import type { EMBLEMS } from './style';

/** What marks a king. Each is drawn about the origin, within one unit of it, in the pen's colours. */

type Points = readonly (readonly [number, number])[];

export function oval(pen: Pen, x: number, y: number, across: number, down = across): void {
  pen.beginPath();
  pen.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
}

function polygon(pen: Pen, points: Points, isOutline = false): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.closePath();
  if (isOutline) pen.stroke();
  else pen.fill();
}

const round = (count: number, radiusOf: (i: number) => number): Points =>
  Array.from({ length: count }, (_, i) => [
    radiusOf(i) * Math.sin((2 * Math.PI * i) / count),
    -radiusOf(i) * Math.cos((2 * Math.PI * i) / count),
  ]);

function crown(pen: Pen, dice: Dice): void {
  const [tips, base, valley, droop] = [
    dice.one(3, 3, 4, 5, 5),
    dice.between(0.55, 0.9),
    dice.between(-0.3, 0.2),
    dice.between(0, 0.35),
  ];
  const [foot, peak] = [dice.between(0.35, 0.65), dice.between(0.5, 0.85)];
  const top = Array.from({ length: 2 * tips - 1 }, (_, i): [number, number] => {
    const x = i / (tips - 1) - 1;
    return [0.9 * x, i % 2 === 0 ? -peak + droop * x * x : valley];
  });
  polygon(pen, [[-base, foot], ...top, [base, foot]], dice.chance(0.2));
  if (dice.chance(0.4)) pen.fillRect(-base, foot + 0.1, 2 * base, 0.18);
  for (const [x, y] of dice.chance(0.4) ? top.filter((_, i) => i % 2 === 0) : []) {
    oval(pen, x, y, 0.13);
    pen.fill();
  }
}

export const DRAW_EMBLEM: Record<(typeof EMBLEMS)[number], (pen: Pen, dice: Dice) => void> = {
  crown,
  star(pen, dice) {
    const inner = dice.between(0.35, 0.55);
    polygon(
      pen,
      round(2 * dice.one(4, 5, 5, 5, 6, 8), (i) => (i % 2 ? inner : 1)),
      dice.chance(0.15),
    );
  },
  letter(pen, dice) {
    pen.scale(0.1, 0.1);
    pen.font = `${dice.one(400, 700)} 19px Inter`;
    pen.textAlign = 'center';
    pen.fillText(dice.one('K', 'K', 'K', 'D', 'D', 'Q', 'W', 'R', 'k'), 0, 7);
  },
  cross(pen, dice) {
    const [width, arm] = [dice.between(0.06, 0.25), dice.between(0.7, 1)];
    pen.rotate(dice.one(0, 0, Math.PI / 4));
    pen.fillRect(-arm, -width, 2 * arm, 2 * width);
    pen.fillRect(-width, -arm, 2 * width, 2 * arm);
  },
  spot(pen, dice) {
    oval(pen, 0, 0, dice.between(0.45, 0.7));
    pen.fill();
  },
  ring(pen, dice) {
    pen.lineWidth = dice.between(0.25, 0.4);
    oval(pen, 0, 0, 0.65);
    pen.stroke();
  },
  blot(pen, dice) {
    const radii = Array.from({ length: dice.whole(2, 7) }, () => dice.between(0.3, 1));
    polygon(
      pen,
      round(2 * radii.length, (i) => radii[Math.min(i, 2 * radii.length - i) % radii.length]!),
    );
  },
  lily(pen) {
    for (const [x, y, across, down] of [
      [0, -0.15, 0.2, 0.8],
      [-0.5, 0, 0.25, 0.35],
      [0.5, 0, 0.25, 0.35],
      [0, 0.45, 0.6, 0.1],
    ] as const) {
      oval(pen, x, y, across, down);
      pen.fill();
    }
  },
};
