import type { SKRSContext2D as Pen } from '@napi-rs/canvas';
import { BLACK, css, Dice, shaded, WHITE } from './dice';
import { DRAW_EMBLEM, oval } from './emblems';
import type { FACES, PieceStyle, Style } from './style';

/** Each decorates a disc of radius 1, with the pen set to the piece's lines. */
type DrawFace = (pen: Pen, style: Style, own: PieceStyle, dice: Dice) => void;

function rings(pen: Pen, { rings: radii }: Style): void {
  for (const radius of radii) {
    oval(pen, 0, 0, radius);
    pen.stroke();
  }
}

function rays(pen: Pen, count: number, from: number, to: number): void {
  pen.beginPath();
  for (let angle = 0; angle < 2 * Math.PI; angle += (2 * Math.PI) / count) {
    pen.moveTo(from * Math.cos(angle), from * Math.sin(angle));
    pen.lineTo(to * Math.cos(angle), to * Math.sin(angle));
  }
  pen.stroke();
}

const DRAW_FACE: Record<(typeof FACES)[number], DrawFace> = {
  plain() {},
  rings,
  grooves(pen, style, { body }, dice) {
    const depth = dice.between(0.12, 0.4);
    for (const way of [-1, 1]) {
      pen.translate(0, way * 0.05);
      pen.strokeStyle = css(shaded(body, way * depth));
      rings(pen, style);
    }
  },
  dish(pen, style, { body }, dice) {
    pen.fillStyle = css(shaded(body, dice.about(0.3)));
    oval(pen, 0, 0, dice.between(0.45, 0.85));
    pen.fill();
    if (dice.chance(0.5)) rings(pen, style);
  },
  sheen(pen, _, __, dice) {
    const [sectors, turn, strength] = [
      dice.whole(3, 9),
      dice.between(0, 1),
      dice.between(0.04, 0.16),
    ];
    for (let i = 0; i < 3 * sectors; i++) {
      const middle = turn + (2 * Math.PI * Math.floor(i / 3)) / sectors;
      const half = ((1 + (i % 3)) * 0.7) / sectors;
      pen.fillStyle = css(WHITE, strength);
      pen.beginPath();
      pen.lineTo(0, 0);
      pen.arc(0, 0, 0.96, middle - half, middle + half);
      pen.fill();
    }
  },
  ridges(pen, style, _, dice) {
    rays(pen, dice.whole(12, 40), dice.between(0.72, 0.88), 1);
    rings(pen, style);
  },
  dome(pen, _, { body }, dice) {
    const gradient = pen.createRadialGradient(
      dice.about(0.4),
      dice.between(-0.5, 0),
      0.05,
      0,
      0,
      1,
    );
    gradient.addColorStop(0, css(shaded(body, dice.between(0.15, 0.6))));
    gradient.addColorStop(0.6, css(body));
    gradient.addColorStop(1, css(shaded(body, dice.between(-0.45, 0))));
    pen.fillStyle = gradient;
    oval(pen, 0, 0, 0.97);
    pen.fill();
  },
  spokes(pen) {
    rays(pen, 10, 0.6, 0.9);
  },
};

/** One disc, whose lower face is about the origin. */
function disc(pen: Pen, style: Style, own: PieceStyle, dice: Dice): void {
  const { radius, roundness, thickness } = style;
  const down = radius * roundness;
  const seam = style.medium === 'print' || dice.chance(0.4) ? own.lines : own.outline;
  pen.lineWidth = style.lineWidth;
  if (thickness > 0) {
    pen.beginPath();
    pen.ellipse(0, 0, radius, down, 0, 0, Math.PI);
    pen.ellipse(0, -thickness, radius, down, 0, Math.PI, 2 * Math.PI);
    pen.closePath();
    pen.fillStyle = css(own.wall);
    pen.fill();
    pen.strokeStyle = css(own.outline ?? own.wall);
    pen.stroke();
  }
  if (style.hasMilledWall) {
    const [gap, clear] = [dice.between(0.12, 0.3), dice.one(0, 0.5, 0.7)];
    pen.beginPath();
    for (let angle = gap; angle < Math.PI; angle += gap) {
      if (Math.abs(Math.cos(angle)) < clear) continue;
      pen.moveTo(radius * Math.cos(angle), down * Math.sin(angle));
      pen.lineTo(radius * Math.cos(angle), down * Math.sin(angle) - thickness);
    }
    pen.strokeStyle = css(own.lines, dice.between(0.3, 0.9));
    pen.lineWidth = style.lineWidth / 2;
    pen.stroke();
    pen.lineWidth = style.lineWidth;
  }
  oval(pen, 0, -thickness, radius, down);
  pen.fillStyle = css(own.body);
  pen.fill();
  pen.strokeStyle = css(own.outline ?? own.body);
  pen.stroke();
  // A black piece in print has a thin light line along the front of its face.
  if (seam && (thickness > 0 || style.stack > 0)) {
    pen.beginPath();
    pen.ellipse(0, -thickness, 0.96 * radius, 0.96 * down, 0, 0.1, Math.PI - 0.1);
    pen.lineWidth = style.lineWidth * dice.between(0.3, 1);
    pen.strokeStyle = css(seam);
    pen.stroke();
  }
}

function top(pen: Pen, style: Style, own: PieceStyle, isKing: boolean): void {
  const { radius, roundness, emblem } = style;
  const dice = new Dice(style.seed);
  pen.scale(radius, radius * roundness);
  pen.save();
  pen.lineWidth = (style.lineWidth * dice.between(0.4, 1)) / radius;
  pen.strokeStyle = css(own.lines);
  DRAW_FACE[style.face](pen, style, own, dice);
  pen.restore();
  pen.rotate(-style.lean);
  if (style.gloss > 0) {
    const [x, y] = [dice.about(0.45), dice.between(-0.55, -0.2)];
    const gradient = pen.createRadialGradient(x, y, 0, x, y, dice.between(0.25, 0.6));
    gradient.addColorStop(0, css(WHITE, style.gloss));
    gradient.addColorStop(1, css(WHITE, 0));
    pen.fillStyle = gradient;
    oval(pen, 0, 0, 1);
    pen.fill();
  }
  if (!isKing || !emblem) return;
  if (dice.chance(0.4)) {
    pen.fillStyle = css(own.body);
    oval(pen, 0, 0, Math.min(0.9, style.emblemSize + 0.1));
    pen.fill();
  }
  // Some emblems stand upright on a piece that is seen from the side.
  pen.scale(style.emblemSize, style.emblemSize / (dice.chance(0.5) ? Math.max(0.6, roundness) : 1));
  pen.translate(0, dice.chance(0.15) ? -0.4 : 0);
  pen.fillStyle = pen.strokeStyle = css(own.emblem);
  pen.lineWidth = dice.between(0.1, 0.2);
  DRAW_EMBLEM[emblem](pen, dice);
}

/** About the origin, with a square one unit wide. */
export function drawPiece(pen: Pen, style: Style, own: PieceStyle, isKing: boolean): void {
  const { radius, roundness, thickness, halo, shadow } = style;
  const rise = isKing ? style.stack : 0;
  const dice = new Dice(`${style.seed} disc`);
  pen.rotate(style.lean);
  // A king may stand where a man would, or be centred as a whole.
  pen.translate(0, thickness / 2 + rise * dice.one(0.5, 0.5, 0.2));
  pen.fillStyle = css(WHITE);
  for (const lift of halo > 0 ? [0, thickness, thickness + rise] : []) {
    oval(pen, 0, -lift, radius + halo, radius * roundness + halo);
    pen.fill();
  }
  const [across, darkness] = [dice.about(1), dice.between(0.05, 0.16)];
  pen.fillStyle = css(BLACK, darkness);
  for (const part of shadow > 0 ? [0.4, 0.7, 1] : []) {
    const reach = part * (shadow + rise / 4);
    oval(pen, across * reach, 0.7 * reach, radius + reach / 3, radius * roundness + reach / 3);
    pen.fill();
  }
  for (const lift of rise > 0 ? [0, rise] : [0]) {
    pen.translate(0, -lift);
    pen.save();
    if (lift > 0 && (shadow > 0 || !own.outline || style.medium === 'print')) {
      pen.fillStyle = css(
        style.medium === 'print' ? own.lines : BLACK,
        style.medium === 'print' ? 1 : 0.4,
      );
      oval(pen, 0, dice.between(0.012, 0.035), 0.98 * radius, radius * roundness);
      pen.fill();
    }
    disc(pen, style, own, new Dice(style.seed));
    pen.translate(0, -thickness);
    top(pen, style, own, isKing && lift === rise);
    pen.restore();
  }
}
