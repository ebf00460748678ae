import type { BoardPicture } from '../../core/live/picture';
import type { Journey, Scene } from './scene';

/** The hops that are still to come stay behind, unless they are drawn. */
function soFar({
  path,
  movers,
  taken,
  at,
  complete,
  showsAhead,
  liftsAtEnd,
}: Journey): BoardPicture['journey'] {
  const hops = showsAhead ? path.length - 1 : at;
  return {
    path: path.slice(0, hops + 1),
    movers: movers.slice(0, hops + 1),
    taken: taken.slice(0, hops),
    complete: complete && hops === path.length - 1,
    at,
    showsAhead,
    liftsAtEnd,
  };
}

export const pictureOf = ({
  size,
  isA1Dark,
  flipped,
  coordinates,
  numbered,
  figures,
  journey,
  marks = [],
  lines = [],
  shapes = [],
}: Scene): BoardPicture => {
  // A piece that has not moved yet would tell which one is about to.
  const isMoving =
    journey && (journey.at > 0 || journey.showsAhead || !figures.has(journey.path[0]!));
  return {
    size,
    isA1Dark,
    flipped,
    coordinates,
    numbered: numbered && [...numbered],
    figures: [...figures],
    journey: isMoving ? soFar(journey) : undefined,
    marks: marks.map(({ square, kind, label }) => ({ square, kind, label })),
    lines: lines.map(({ from, to, kind, label }) => ({ from, to, kind, label })),
    shapes: [...shapes],
  };
};

export const sceneOf = (picture: BoardPicture): Scene => ({
  ...picture,
  figures: new Map(picture.figures),
});
