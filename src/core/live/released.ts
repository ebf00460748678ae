import * as v from 'valibot';
import { idInClass } from '../school/school';
import type { Migration } from '../sets/migrate';

const places = v.optional(v.record(v.string(), v.array(v.string())), {});

const RoomSchema = v.looseObject({
  classId: v.optional(v.string(), ''),
  seats: places,
  owed: places,
  play: v.optional(
    v.looseObject({ games: v.array(v.looseObject({ white: v.string(), black: v.string() })) }),
  ),
});

/** A stored room of version 1 named pupils without their class, a round by its number, and had no `start`. */
export const withWholeIds: Migration = ({ value }) => {
  const room = v.parse(RoomSchema, value);
  const whole = (id: string): string => idInClass(room.classId, id);
  const [seats, owed] = [room.seats, room.owed].map((all) =>
    Object.fromEntries(Object.entries(all).map(([peer, ids]) => [peer, ids.map(whole)])),
  );
  const games = room.play?.games.map((game) => ({
    ...game,
    white: whole(game.white),
    black: whole(game.black),
    round: undefined,
  }));
  const play = games?.[0] && { ...room.play, start: games[0], games };
  return { value: { ...room, seats, owed, play } };
};
