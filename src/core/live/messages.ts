import * as v from 'valibot';
import { RULES_IDS } from '../board/rule-sets';
import { IdSchema, NameSchema, TimeSchema } from '../school/records';
import { RosterSchema } from '../school/roster';
import { PictureSchema, ShapesSchema, SizeSchema, SquareSchema, SquaresSchema } from './picture';

/** What a teacher's page and a tablet say to each other. Each may come twice, and then changes nothing. */

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const colour = v.picklist(['white', 'black']);

const StartSchema = v.object({
  rules: v.picklist(RULES_IDS),
  size: SizeSchema,
  fen: v.string(),
});

/** What everyone is to try. It holds nothing of the answer. */
const AskSchema = v.variant('kind', [
  /** `after` is the part of a capture that is made already. */
  v.object({
    kind: v.literal('move'),
    ...StartSchema.entries,
    after: SquaresSchema,
    wanted: v.optional(SquareSchema),
    isFlipped: v.boolean(),
    task: v.optional(v.string()),
  }),
  v.object({
    kind: v.literal('queen'),
    size: SizeSchema,
    queens: SquaresSchema,
    wanted: SquaresSchema,
  }),
  v.object({
    kind: v.literal('knight'),
    size: SizeSchema,
    path: SquaresSchema,
    wanted: SquaresSchema,
  }),
]);
export type Ask = v.InferOutput<typeof AskSchema>;

const StoppageSchema = v.variant('reason', [
  v.object({ reason: v.picklist(['resigned', 'decided']), winner: colour }),
  v.object({ reason: v.literal('agreement') }),
]);

export const LiveGameSchema = v.object({
  id: IdSchema,
  ...StartSchema.entries,
  paths: v.array(SquaresSchema),
  stoppage: v.optional(StoppageSchema),
  offersDraw: v.optional(colour),
});
export type LiveGame = v.InferOutput<typeof LiveGameSchema>;

const ActivitySchema = v.variant('kind', [
  v.object({ kind: v.literal('paused') }),
  /** Only the board with this `of` is shown, so that an earlier one cannot give an answer away. */
  v.object({ kind: v.literal('follow'), of: v.optional(v.string(), '') }),
  v.object({ kind: v.literal('try'), id: IdSchema, ask: AskSchema }),
  /** The tablet goes to `hash` once for each `id`, and is then on its own. */
  v.object({ kind: v.literal('work'), id: IdSchema, hash: v.pipe(v.string(), v.startsWith('#/')) }),
  /** With `isShared` both players are at this tablet. `next` is its other pupil, whose game follows. */
  v.object({
    kind: v.literal('play'),
    game: LiveGameSchema,
    side: colour,
    name: v.optional(v.string(), ''),
    /** Without it the opponent is Dama, whose moves the tablet makes too. */
    against: v.optional(v.string()),
    isShared: v.optional(v.boolean(), false),
    next: v.optional(v.string()),
    /** The opponent's tablet has another game first. */
    isQueued: v.optional(v.boolean(), false),
  }),
]);
export type Activity = v.InferOutput<typeof ActivitySchema>;

/** All that one tablet is to show. */
export const ViewSchema = v.variant('kind', [
  v.object({ kind: v.literal('locked') }),
  /** Without a roster, a name is typed. */
  v.object({
    kind: v.literal('choose'),
    roster: v.optional(RosterSchema),
    taken: v.array(IdSchema),
  }),
  /** The roster has the one or two at this tablet. `passes` open their work on the school's server. */
  v.object({
    kind: v.literal('seated'),
    roster: RosterSchema,
    activity: ActivitySchema,
    passes: v.optional(v.array(v.object({ pupil: IdSchema, key: v.string() }))),
  }),
]);
export type View = v.InferOutput<typeof ViewSchema>;

/** A board of the teacher's. `of` is a question's id, or empty. */
export const ShownSchema = v.object({
  of: v.string(),
  picture: PictureSchema,
  caption: v.string(),
});
export type Shown = v.InferOutput<typeof ShownSchema>;

export const TeacherMessageSchema = v.variant('type', [
  v.object({ type: v.literal('view'), view: ViewSchema }),
  v.object({ type: v.literal('refused'), why: v.picklist(['taken', 'full']) }),
  v.object({ type: v.literal('board'), shown: v.optional(ShownSchema) }),
  v.object({ type: v.literal('hint'), shapes: ShapesSchema }),
  v.object({ type: v.literal('lower-hand') }),
  v.object({ type: v.literal('saved'), stamp: v.string() }),
]);
export type TeacherMessage = v.InferOutput<typeof TeacherMessageSchema>;

/** What the wall shows of a pupil at work. */
const DeskSchema = v.object({
  picture: v.optional(PictureSchema),
  part: v.optional(v.picklist(['story', 'more', 'game'])),
  /** Of a pair, the one who is taking a test. */
  taker: v.optional(v.string()),
  /** `slips` are the wrong tries and hints at the present exercise, and `since` the seconds spent on it. */
  progress: v.optional(
    v.object({ solved: count, total: count, slips: count, since: v.optional(count) }),
  ),
  hasHandUp: v.boolean(),
});
export type Desk = v.InferOutput<typeof DeskSchema>;

export const PupilMessageSchema = v.variant('type', [
  v.object({ type: v.literal('hello') }),
  v.object({
    type: v.literal('claim'),
    pupils: v.pipe(v.array(IdSchema), v.minLength(1), v.maxLength(2)),
  }),
  v.object({ type: v.literal('name'), name: NameSchema }),
  v.object({ type: v.literal('desk'), desk: DeskSchema }),
  v.object({ type: v.literal('answer'), id: IdSchema, path: SquaresSchema }),
  /** A hand-in, as a link holds it, and the time on the tablet. */
  v.object({ type: v.literal('work'), word: v.string(), sentAt: TimeSchema }),
  v.object({ type: v.literal('move'), id: IdSchema, ply: count, path: SquaresSchema }),
  v.object({ type: v.literal('stop'), id: IdSchema, how: v.picklist(['resign', 'draw']) }),
  /** From a finished game to that of the tablet's other pupil. */
  v.object({ type: v.literal('go-on'), id: IdSchema }),
]);
export type PupilMessage = v.InferOutput<typeof PupilMessageSchema>;
