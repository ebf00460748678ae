import { createCanvas, type SKRSContext2D as Pen } from '@napi-rs/canvas';
import { cornersOf, fitPerspective, mapCorners } from '../../core/vision/perspective';
import { warped, type Raster } from '../../core/vision/raster';
import { drawBoard, randomSeen } from './board';
import { BLACK, css, Dice, WHITE, type Colour } from './dice';
import { randomStyle, type PieceStyle, type Style } from './style';
import { wear } from './wear';

interface Page {
  readonly picture: Raster;
  readonly style: Style;
  /** The boards in reading order, as `dama diagram` should see them. */
  readonly boards: readonly (readonly string[])[];
}

export function penFor(width: number, height: number): { pen: Pen; picture: () => Raster } {
  const pen = createCanvas(width, height).getContext('2d');
  const picture = (): Raster => ({
    width,
    height,
    data: new Uint8ClampedArray(pen.getImageData(0, 0, width, height).data),
  });
  return { pen, picture };
}

export function pngOf({ width, height, data }: Raster): Buffer {
  const { pen } = penFor(width, height);
  const image = pen.createImageData(width, height);
  image.data.set(data);
  pen.putImageData(image, 0, 0);
  return pen.canvas.toBuffer('image/png');
}

interface PageOptions {
  readonly columns?: number;
  readonly rows?: number;
  readonly isUnseen?: boolean;
  /** Neither skewed nor worn. */
  readonly isClean?: boolean;
  readonly style?: Partial<Style>;
  readonly boards?: Page['boards'];
}

/** Diagrams with captions, as a scanner or a camera would give them. */
export function drawPage(seed: string, options: PageOptions = {}): Page {
  const { columns = 1, rows = 1, isUnseen = false, isClean = false } = options;
  const dice = new Dice(seed);
  const style = { ...randomStyle(dice, isUnseen), ...options.style };
  const size = options.boards?.[0]?.length ?? dice.one(8, 8, 8, 10, 10, 10, 12);
  const boards =
    options.boards ??
    Array.from({ length: columns * rows }, () =>
      randomSeen(dice, size, dice.between(0.15, 0.65), dice.one(0, 0.1, 0.3)),
    );
  const pitch = dice.between(28, columns > 1 ? 50 : 80);
  const [width, height] = [columns, rows].map((count) =>
    Math.ceil(pitch * (count * (size + 2) + 2.5)),
  );
  const { pen, picture } = penFor(width!, height!);
  pen.fillStyle = css(style.medium === 'print' ? WHITE : dice.anyColour());
  pen.fillRect(0, 0, width!, height!);
  pen.font = `${Math.round(pitch / 2)}px Inter`;
  for (const [i, seen] of boards.entries()) {
    const [left, top] = [i % columns, Math.floor(i / columns)].map(
      (place) => pitch * (place * (size + 2) + 2.25),
    );
    pen.fillStyle = 'black';
    pen.fillText(`${i + 1}. White to play and win`, left!, top! + pitch * (size + 1.1));
    pen.save();
    pen.translate(left!, top!);
    pen.scale(pitch, pitch);
    drawBoard(pen, style, seen, dice);
    pen.restore();
  }
  if (isClean) return { picture: picture(), style, boards };

  const skew = { screen: 0, print: dice.one(0.3, 0.3, 1.2), wood: 1.5 }[style.medium] * pitch;
  const whole = cornersOf(0, 0, width!, height!);
  const moved = mapCorners(whole, ({ x, y }) => ({
    x: x + dice.about(skew),
    y: y + dice.about(skew),
  }));
  const skewed = warped(
    picture(),
    width!,
    height!,
    fitPerspective(moved.map((own, i) => [own, whole[i]!])),
  );
  wear(skewed, style.medium, pitch, dice);
  return { picture: skewed, style, boards };
}

const inked = (body: Colour, ink: Colour): PieceStyle => ({
  body,
  wall: body,
  outline: BLACK,
  lines: ink,
  emblem: ink,
});

/** A style that leaves no doubt. */
export const PLAIN: Partial<Style> = {
  medium: 'print',
  light: WHITE,
  dark: [170, 170, 170],
  fill: 'flat',
  white: inked(WHITE, BLACK),
  black: inked(BLACK, WHITE),
  face: 'plain',
  roundness: 1,
  radius: 0.4,
  thickness: 0,
  lean: 0,
  gloss: 0,
  stack: 0,
  emblem: 'crown',
  emblemSize: 0.7,
};

/** A clean diagram of each board, side by side. */
export const plainPicture = (...boards: Page['boards']): Raster =>
  drawPage('plain', { boards, columns: boards.length, isClean: true, style: PLAIN }).picture;
