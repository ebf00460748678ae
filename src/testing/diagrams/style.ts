import { BLACK, shaded, toneOf, WHITE, type Colour, type Dice } from './dice';

/** One way of drawing a board and its pieces, made up at random. Lengths are in squares. */

export type Medium = 'print' | 'screen' | 'wood';

/** The last of each list is left out of training, so that the benchmark has something unseen. */
export const FILLS = [
  'flat',
  'slant',
  'crosshatch',
  'level',
  'dots',
  'grain',
  'clouds',
  'waves',
] as const;
export const FACES = [
  'plain',
  'rings',
  'grooves',
  'dish',
  'sheen',
  'ridges',
  'dome',
  'spokes',
] as const;
export const EMBLEMS = [
  'crown',
  'star',
  'letter',
  'cross',
  'spot',
  'ring',
  'blot',
  'lily',
] as const;

export interface PieceStyle {
  readonly body: Colour;
  readonly outline: Colour | undefined;
  /** Of rings and other lines on it. */
  readonly lines: Colour;
  readonly wall: Colour;
  readonly emblem: Colour;
}

export interface Style {
  readonly medium: Medium;
  readonly light: Colour;
  readonly dark: Colour;
  readonly fill: (typeof FILLS)[number];
  readonly playsOnLight: boolean;
  readonly gridLine: number;
  readonly numbers: 'none' | 'corner' | 'middle' | 'coordinates';
  readonly white: PieceStyle;
  readonly black: PieceStyle;
  readonly radius: number;
  /** 1 from straight above. */
  readonly roundness: number;
  /** How much of a man's wall shows, and which way from straight up the top leans. */
  readonly thickness: number;
  readonly lean: number;
  readonly lineWidth: number;
  readonly face: (typeof FACES)[number];
  readonly rings: readonly number[];
  readonly hasMilledWall: boolean;
  readonly halo: number;
  readonly shadow: number;
  readonly gloss: number;
  /** How far pieces stray from the middles of their squares. */
  readonly stray: number;
  /** By what share pieces differ in size and line, as engraved ones do. */
  readonly roughness: number;
  /** How far a king's upper disc is from its lower, or 0. */
  readonly stack: number;
  readonly emblem: (typeof EMBLEMS)[number] | undefined;
  readonly emblemSize: number;
  /** Fixes the details that all pieces share. */
  readonly seed: string;
}

// prettier-ignore
const BOARDS: readonly (readonly [Colour, Colour])[] = [
  [[240, 217, 181], [181, 136, 99]], [[238, 238, 210], [118, 150, 86]], [[250, 250, 250], [150, 150, 150]],
  [[200, 30, 30], [25, 25, 25]], [[222, 227, 230], [110, 140, 170]], [[245, 245, 245], [25, 25, 25]],
  [[225, 190, 130], [90, 50, 25]], [[250, 240, 190], [20, 110, 60]], [[255, 206, 158], [209, 139, 71]],
  [[230, 240, 250], [30, 110, 190]], [[110, 110, 115], [55, 55, 62]], [[250, 250, 250], [205, 205, 205]],
];
// prettier-ignore
const SIDES: readonly (readonly [Colour, Colour])[] = [
  [[250, 250, 250], [15, 15, 15]], [[245, 245, 245], [45, 45, 45]], [[235, 235, 235], [85, 85, 85]],
  [[245, 240, 230], [190, 25, 25]], [[215, 35, 35], [30, 30, 30]], [[225, 195, 150], [75, 45, 30]],
  [[250, 240, 210], [120, 50, 25]], [[240, 205, 70], [40, 40, 50]], [[240, 240, 240], [40, 70, 170]],
  [[200, 200, 200], [50, 50, 50]], [[215, 175, 120], [25, 20, 20]],
];
const GOLD: Colour = [240, 195, 40];

function pairFrom(dice: Dice, pairs: typeof BOARDS, least: number): [Colour, Colour] {
  for (;;) {
    const [a, b] = dice.chance(0.15) ? [dice.anyColour(), dice.anyColour()] : dice.one(...pairs);
    const pair: [Colour, Colour] = [dice.near(a, 22), dice.near(b, 22)];
    if (toneOf(pair[0]) - toneOf(pair[1]) >= least) return pair;
  }
}

const opposing = (colour: Colour): Colour => (toneOf(colour) > 120 ? BLACK : WHITE);

function pieceStyles(dice: Dice, medium: Medium, ground: Colour): [PieceStyle, PieceStyle] {
  const isPrint = medium === 'print';
  const bodies = isPrint
    ? [WHITE, dice.chance(0.85) ? BLACK : shaded(BLACK, dice.between(0.2, 0.45))]
    : pairFrom(dice, SIDES, 40);
  const outline = isPrint
    ? 'ink'
    : medium === 'wood'
      ? 'none'
      : dice.one('none', 'none', 'ink', 'shade', 'shade', 'opposing');
  const [wall, lines, ink] = [
    dice.between(-0.5, -0.1),
    dice.between(0.12, 0.45),
    dice.one('gold', 'gold', 'opposing', 'opposing', 'tone', 'any'),
  ];
  const [hasInkLines, darkOutline, any] = [
    isPrint || dice.chance(0.2),
    dice.chance(0.3),
    dice.anyColour(),
  ];
  const styleOf = (body: Colour): PieceStyle => {
    const away = toneOf(body) > 120 ? -1 : 1;
    const isLikeGround = Math.hypot(...body.map((part, i) => part - ground[i]!)) < 45;
    const emblem = { gold: GOLD, any, opposing: opposing(body), tone: shaded(body, away * 0.4) }[
      isPrint ? 'opposing' : ink
    ];
    const edges = {
      none: isLikeGround ? shaded(body, away * 0.4) : undefined,
      ink: isLikeGround || (darkOutline && !isPrint) ? opposing(body) : BLACK,
      shade: shaded(body, isLikeGround ? away * 0.4 : -0.45),
      opposing: opposing(body),
    };
    return {
      body,
      outline: edges[outline],
      lines: hasInkLines ? opposing(body) : shaded(body, away * lines),
      wall: isPrint ? body : shaded(body, wall),
      emblem: Math.abs(toneOf(emblem) - toneOf(body)) < 30 ? shaded(emblem, away * 0.35) : emblem,
    };
  };
  return [styleOf(bodies[0]!), styleOf(bodies[1]!)];
}

/** With `isUnseen`, it has at least one thing that training never shows. */
export function randomStyle(dice: Dice, isUnseen = false): Style {
  const medium = dice.one(
    'print',
    'print',
    'print',
    'screen',
    'screen',
    'screen',
    'screen',
    'wood',
  );
  const isPrint = medium === 'print';
  const novelty = isUnseen && dice.one('fill', 'face', 'emblem', 'emblem');
  const fill =
    novelty === 'fill'
      ? 'waves'
      : isPrint
        ? dice.one('flat', 'flat', 'slant', 'slant', 'slant', 'crosshatch', 'level', 'dots')
        : dice.one('flat', 'flat', medium === 'wood' ? 'grain' : 'flat', 'grain', 'clouds');
  const grey = fill === 'flat' ? dice.between(0, 0.82) : 0;
  const [light, dark] = isPrint ? [WHITE, shaded(BLACK, grey)] : pairFrom(dice, BOARDS, 28);
  const playsOnLight = dice.chance(isPrint ? (fill === 'flat' && grey < 0.35 ? 0.9 : 0.4) : 0.15);
  const isFromSide = dice.chance(isPrint ? 0.6 : medium === 'screen' ? 0.35 : 0);
  const roundness = isFromSide
    ? dice.between(0.33, 0.9)
    : medium === 'wood'
      ? dice.between(0.92, 1)
      : 1;
  const thickness = isFromSide
    ? dice.between(0.09, 0.22 - 0.1 * Math.max(0, roundness - 0.5))
    : medium === 'wood' || dice.chance(0.2)
      ? dice.between(0, 0.06)
      : 0;
  const face =
    novelty === 'face'
      ? 'spokes'
      : isPrint
        ? dice.one('plain', 'rings', 'rings', 'rings')
        : dice.one('plain', ...FACES.slice(0, -1), 'grooves');
  const isStacked = dice.chance(isFromSide ? 0.88 : medium === 'wood' ? 0.9 : 0.15);
  const signs =
    face === 'plain' || face === 'dome' || face === 'sheen' ? (['spot', 'ring'] as const) : [];
  const emblem = dice.one(
    'crown',
    'crown',
    'crown',
    'crown',
    'star',
    'letter',
    'cross',
    'blot',
    ...signs,
  );
  const [white, black] = pieceStyles(dice, medium, playsOnLight ? light : dark);
  return {
    medium,
    light,
    dark,
    fill,
    playsOnLight,
    gridLine: dice.chance(0.3) ? dice.between(0.01, 0.04) : 0,
    numbers:
      medium === 'wood'
        ? 'none'
        : dice.one('none', 'none', 'none', 'corner', 'corner', 'middle', 'coordinates'),
    white,
    black,
    radius: dice.between(0.29, isFromSide ? 0.46 : 0.48),
    roundness,
    thickness,
    lean: isFromSide ? 0 : medium === 'wood' ? dice.about(Math.PI) : dice.one(0, 0, 0.8, -0.8),
    lineWidth: dice.between(0.012, isPrint && !isFromSide ? 0.05 : 0.035),
    face,
    rings: [
      ...Array.from(
        { length: dice.one(1, 1, 2, 2, 3, 4) },
        (_, i) => dice.between(0.55, 0.86) * (1 - i * dice.between(0.22, 0.36)),
      ),
      ...(dice.chance(isFromSide ? 0.45 : 0.15)
        ? [dice.between(0.15, 0.35), dice.about(0.16)]
        : []),
    ].filter((own) => own > 0.08),
    hasMilledWall: isFromSide && dice.chance(0.45),
    halo:
      isPrint && !playsOnLight && dice.chance(fill === 'flat' && grey < 0.35 ? 1 : 0.5)
        ? dice.between(0.03, 0.07)
        : 0,
    shadow: medium === 'wood' || (!isPrint && dice.chance(0.5)) ? dice.between(0.02, 0.09) : 0,
    gloss: !isPrint && dice.chance(0.4) ? dice.between(0.1, 0.6) : 0,
    stray: medium === 'wood' ? 0.11 : isPrint && dice.chance(0.4) ? 0.05 : 0,
    roughness: isPrint && dice.chance(0.6) ? dice.between(0.02, 0.06) : 0,
    stack: isStacked
      ? isFromSide
        ? thickness * dice.between(0.85, 1.3)
        : dice.between(0.1, 0.18)
      : 0,
    emblem:
      novelty === 'emblem'
        ? 'lily'
        : !isStacked || (medium !== 'wood' && dice.chance(0.2))
          ? emblem
          : undefined,
    emblemSize: dice.between(0.38, 0.8),
    seed: String(dice.random()),
  };
}
