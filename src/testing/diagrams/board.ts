import { GlobalFonts, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import { BLACK, css, Dice, mixed, shaded, toneOf, WHITE, type Colour } from './dice';
import { oval } from './emblems';
import { drawPiece } from './pieces';
import type { Style } from './style';

GlobalFonts.registerFromPath(
  'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2',
  'Inter',
);

function hatch(pen: Pen, { fill, dark, seed }: Style): void {
  const dice = new Dice(seed);
  const gap = dice.between(0.055, 0.19);
  const turns = {
    slant: [dice.one(-1, 1) * dice.between(0.7, 0.9)],
    crosshatch: dice.one([0.785, -0.785], [0, 1.571]),
    level: [dice.one(0, 1.571)],
  };
  pen.strokeStyle = css(dark);
  pen.lineWidth = gap * dice.between(0.16, fill === 'crosshatch' ? 0.3 : 0.5);
  if (fill === 'dots') {
    pen.lineWidth *= 1.6;
    pen.setLineDash([pen.lineWidth, gap - pen.lineWidth]);
  }
  for (const turn of fill === 'dots' || fill === 'waves'
    ? [0.785]
    : turns[fill === 'slant' || fill === 'crosshatch' ? fill : 'level']) {
    pen.save();
    pen.rotate(turn);
    pen.beginPath();
    for (let y = -0.75; y < 0.75; y += gap) {
      pen.moveTo(-0.75, y);
      if (fill === 'waves')
        for (let x = -0.7; x < 0.75; x += 0.05) pen.lineTo(x, y + 0.03 * Math.sin(30 * x));
      pen.lineTo(0.75, y);
    }
    pen.stroke();
    pen.restore();
  }
}

function texture(pen: Pen, { fill, seed }: Style, colour: Colour, dice: Dice): void {
  const strength = new Dice(seed).between(0.05, 0.3);
  pen.rotate(dice.one(0, 0, 1.571) + dice.about(0.1));
  for (let i = 0; i < 9; i++) {
    pen.fillStyle = css(shaded(colour, dice.about(0.6)), strength);
    if (fill === 'grain') pen.fillRect(-0.7, dice.about(0.5), 1.4, dice.between(0.01, 0.09));
    else {
      oval(pen, dice.about(0.5), dice.about(0.5), dice.between(0.03, 0.3), dice.between(0.03, 0.2));
      pen.fill();
    }
  }
}

function drawSquare(pen: Pen, style: Style, isDark: boolean, dice: Dice): void {
  const isTextured = style.fill === 'grain' || style.fill === 'clouds';
  const isHatched = isDark && style.fill !== 'flat' && !isTextured;
  const colour = isDark && !isHatched ? style.dark : style.light;
  pen.beginPath();
  pen.rect(-0.5, -0.5, 1.01, 1.01);
  pen.fillStyle = css(colour);
  pen.fill();
  pen.clip();
  if (isHatched) hatch(pen, style);
  if (isTextured) texture(pen, style, colour, dice);
}

function drawLabel(pen: Pen, style: Style, text: string, ground: Colour): void {
  const dice = new Dice(`${style.seed} label`);
  const isMiddle = style.numbers === 'middle';
  const size = isMiddle ? dice.between(0.25, 0.55) : dice.between(0.16, 0.3);
  const [across, down] = isMiddle ? [0, 0] : dice.one([-1, -1], [-1, -1], [1, -1], [-1, 1], [1, 1]);
  const ink = toneOf(ground) > dice.between(70, 170) || style.medium === 'print' ? BLACK : WHITE;
  pen.scale(0.01, 0.01);
  pen.font = `${dice.one(400, 700)} ${Math.round(100 * size)}px Inter`;
  pen.textAlign = across === 0 ? 'center' : across < 0 ? 'left' : 'right';
  const place = [47 * across, down * (47 - 36 * size) + 36 * size] as const;
  pen.strokeStyle = css(ink === BLACK ? WHITE : BLACK);
  pen.lineWidth = 5;
  if (dice.chance(0.2)) pen.strokeText(text, ...place);
  pen.fillStyle = css(mixed(ground, ink, dice.between(0.5, 1)));
  pen.fillText(text, ...place);
}

/** What programs put on a square: the last move, the chosen piece, or where it may go. */
function drawHighlight(pen: Pen, isEmpty: boolean, dice: Dice): void {
  const colour = dice.one<Colour>(
    [255, 230, 0],
    [40, 200, 60],
    [20, 85, 30],
    [60, 140, 255],
    [255, 60, 40],
  );
  const kind = dice.one('wash', 'wash', 'frame', isEmpty ? 'dot' : 'ring');
  pen.fillStyle = css(colour, dice.between(0.25, 0.55));
  pen.strokeStyle = css(colour);
  pen.lineWidth = dice.between(0.03, 0.07);
  if (kind === 'wash') return pen.fillRect(-0.5, -0.5, 1, 1);
  if (kind === 'frame') return pen.strokeRect(-0.47, -0.47, 0.94, 0.94);
  oval(pen, 0, 0, kind === 'dot' ? dice.between(0.08, 0.17) : dice.between(0.42, 0.48));
  return kind === 'dot' ? pen.fill() : pen.stroke();
}

/** A board from (0, 0), with a unit to a square. `seen` is as `dama diagram` prints it. */
export function drawBoard(pen: Pen, style: Style, seen: readonly string[], dice: Dice): void {
  const size = seen.length;
  const eachSquare = (draw: (sign: string, isPlayed: boolean, number: number) => void): void => {
    for (let i = 0; i < size * size; i++) {
      const [x, y] = [i % size, Math.floor(i / size)];
      pen.save();
      pen.translate(x + 0.5, y + 0.5);
      draw(seen[y]![x]!, (x + y) % 2 === 1, (i >> 1) + 1);
      pen.restore();
    }
  };
  const frame = dice.one(0, dice.between(0.02, 0.1), dice.between(0.02, 0.5));
  pen.fillStyle = css(style.medium === 'print' ? BLACK : dice.near(shaded(style.dark, -0.3), 40));
  pen.fillRect(-frame, -frame, size + 2 * frame, size + 2 * frame);
  pen.fillStyle = css(style.light);
  if (frame > 0.1 && style.medium === 'print')
    pen.fillRect(0.06 - frame, 0.06 - frame, size + 2 * frame - 0.12, size + 2 * frame - 0.12);

  eachSquare((_, isPlayed) => drawSquare(pen, style, isPlayed !== style.playsOnLight, dice));
  const first = dice.whole(0, 40);
  eachSquare((sign, isPlayed, number) => {
    pen.strokeStyle = css(BLACK, 0.8);
    pen.lineWidth = style.gridLine;
    if (style.gridLine > 0) pen.strokeRect(-0.5, -0.5, 1, 1);
    if (style.medium === 'screen' && isPlayed && dice.chance(0.06))
      drawHighlight(pen, sign === '.', dice);
    const ground = isPlayed === style.playsOnLight ? style.light : style.dark;
    if (style.numbers === 'coordinates' && dice.chance(0.2))
      drawLabel(pen, style, dice.one('a', 'c', 'g', '1', '4', '8'), ground);
    else if (
      isPlayed &&
      (style.numbers === 'corner' || (style.numbers === 'middle' && sign === '.'))
    )
      drawLabel(pen, style, String(number + (size < 8 ? first : 0)), ground);
  });
  const offset = style.medium === 'wood' ? 0 : dice.about(0.04);
  eachSquare((sign) => {
    if (sign === '.') return;
    pen.translate(dice.about(style.stray), offset + dice.about(style.stray));
    const unevenly = (times = 1): number => 1 + dice.about(times * style.roughness);
    pen.scale(unevenly(), unevenly());
    const own = {
      ...style,
      lineWidth: style.lineWidth * unevenly(7),
      rings: style.rings.map((ring) => ring * unevenly(2)),
    };
    drawPiece(pen, own, sign.toLowerCase() === 'w' ? style.white : style.black, sign < 'a');
  });
  if (style.medium !== 'wood' && dice.chance(0.08)) {
    const [x, y, length] = [dice.whole(0, size - 2), dice.whole(0, size - 2), dice.one(1, 2)];
    pen.beginPath();
    pen.moveTo(x + 0.7, y + 0.7);
    pen.lineTo(x + 0.5 + length, y + 0.5 + length);
    pen.lineTo(x + 0.25 + length, y + 0.45 + length);
    pen.strokeStyle = css(style.medium === 'print' ? BLACK : dice.anyColour(), 0.8);
    pen.lineWidth = dice.between(0.03, 0.1);
    pen.stroke();
  }
}

/** Pieces on so large a share of the playing squares, of which so large a share are kings. */
export const randomSeen = (dice: Dice, size: number, share: number, kings: number): string[] =>
  Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (__, x) => {
      const side = dice.one('w', 'b');
      return (x + y) % 2 === 1 && dice.chance(share)
        ? dice.chance(kings)
          ? side.toUpperCase()
          : side
        : '.';
    }).join(''),
  );
