import * as v from 'valibot';
import { isOnBoard, MAX_SIZE } from '../board/square';

const MOST_ITEMS = MAX_SIZE ** 2;

export const SizeSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_SIZE));
export const SquareSchema = v.pipe(
  v.number(),
  v.integer(),
  v.check((square) => isOnBoard(square, MAX_SIZE)),
);

const listOf = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> =>
  v.pipe(v.array(item), v.maxLength(MOST_ITEMS));

export const SquaresSchema = listOf(SquareSchema);
export const ShapesSchema = listOf(v.object({ from: SquareSchema, to: SquareSchema }));

const figure = v.picklist([
  'white-man',
  'white-king',
  'black-man',
  'black-king',
  'chess-queen',
  'knight',
]);
const label = v.optional(v.pipe(v.string(), v.maxLength(24)));

/** A board as it travels: all that is drawn on it, and nothing that is not. */
export const PictureSchema = v.object({
  size: SizeSchema,
  isA1Dark: v.boolean(),
  flipped: v.optional(v.boolean()),
  coordinates: v.optional(v.picklist(['letters', 'pairs', 'none'])),
  numbered: v.optional(SquaresSchema),
  figures: listOf(v.tuple([SquareSchema, figure])),
  journey: v.optional(
    v.pipe(
      v.object({
        path: SquaresSchema,
        movers: listOf(figure),
        taken: SquaresSchema,
        liftsAtEnd: v.boolean(),
        complete: v.boolean(),
        at: v.pipe(v.number(), v.integer(), v.minValue(0)),
        showsAhead: v.boolean(),
      }),
      v.check(
        ({ path, movers, taken, at }) =>
          at < path.length && movers.length === path.length && taken.length < path.length,
      ),
    ),
  ),
  marks: listOf(
    v.object({
      square: SquareSchema,
      kind: v.picklist([
        'selected',
        'target',
        'wrong',
        'stray',
        'doubtful',
        'attacked',
        'wanted',
        'label',
      ]),
      label,
    }),
  ),
  lines: listOf(
    v.object({
      from: SquareSchema,
      to: SquareSchema,
      kind: v.picklist(['wrong', 'guide', 'hint']),
      label,
    }),
  ),
  shapes: ShapesSchema,
});

export type BoardPicture = v.InferOutput<typeof PictureSchema>;
