import type { Raster } from '../../core/vision/raster';
import type { Dice } from './dice';
import type { Medium } from './style';

/** What printing, scanning and a camera do to a picture. */

/** Each pixel gives this share to each of its neighbours, across and then down. */
function blur({ width, data }: Raster, share: number): void {
  for (const step of [4, 4 * width]) {
    const before = data.slice();
    for (let at = step; at < data.length - step; at++)
      data[at] = before[at]! + share * (before[at - step]! + before[at + step]! - 2 * before[at]!);
  }
}

/** Changes the picture in place, and gives what became of a tone where the light is usual. `pitch` is a square's width. */
export function wear(
  picture: Raster,
  medium: Medium,
  pitch: number,
  dice: Dice,
): (tone: number) => number {
  const { width, height, data } = picture;
  const isPhoto = medium === 'wood' || dice.chance(medium === 'print' ? 0.35 : 0.1);
  const isScan = medium === 'print' && dice.chance(0.6);
  if (isScan) {
    // Ink spreads or starves, and its edges are rough.
    const [middle, hardness, grain] = [
      dice.between(95, 175),
      dice.between(1, 4),
      dice.between(0, 100),
    ];
    blur(picture, dice.between(0, 0.25));
    for (let at = 0; at < data.length; at += 4)
      data[at] =
        data[at + 1] =
        data[at + 2] =
          128 + hardness * (data[at]! - middle + grain * (dice.random() - 0.5));
    for (
      let specks = dice.between(0, 1.5) * ((width * height) / pitch ** 2);
      specks >= 1;
      specks--
    ) {
      const at = 4 * dice.whole(0, width * height - 1);
      for (const start of [at, at + 4 * width]) data.fill(dice.one(0, 255), start, start + 8);
    }
  }
  for (let passes = dice.between(-0.6, isPhoto ? pitch / 16 : 1); passes > 0; passes--)
    blur(picture, Math.min(1, passes) / 4);

  const [floor, gain] =
    isPhoto || dice.chance(0.2) ? [dice.between(0, 55), dice.between(0.55, 0.85)] : [0, 1];
  const warmth = isPhoto || isScan ? dice.between(-0.04, 0.12) : 0;
  const noise = isPhoto ? dice.between(2, 22) : dice.one(0, 0, 8);
  const [across, down] = [
    dice.about(isPhoto ? 0.4 : 0) / width,
    dice.about(isPhoto ? 0.4 : 0) / height,
  ];
  const shadow = isPhoto && dice.chance(0.4) ? dice.between(0.1, 0.45) : 0;
  const [edge, turn, softness] = [
    dice.about(width / 3),
    dice.about(Math.PI),
    pitch * dice.between(0.3, 2),
  ];
  const [cos, sin] = [Math.cos(turn) / softness, Math.sin(turn) / softness];
  for (let y = -height / 2, at = 0; y < height / 2; y++) {
    for (let x = -width / 2; x < width / 2; x++, at += 4) {
      const shade = Math.max(0, Math.min(1, (x - edge) * cos + y * sin));
      const light = (1 + across * x + down * y) * (1 - shadow * shade);
      const grain = noise && noise * (dice.random() - 0.5);
      data[at] = (floor + gain * data[at]!) * light * (1 + warmth / 2) + grain;
      data[at + 1] = (floor + gain * data[at + 1]!) * light + grain;
      data[at + 2] = (floor + gain * data[at + 2]!) * light * (1 - warmth) + grain;
      data[at + 3] = 255;
    }
  }
  return (tone) => floor + gain * tone;
}
