import type { Position } from '../board/position';
import { positionJson, routeJson } from '../notation/json';
import { KINDS, type Mistake } from './remark';
import type { Review } from './review';

export interface ReviewJson extends ReturnType<typeof positionJson> {
  readonly remarks: {
    readonly ply: number;
    readonly kind: (typeof KINDS)[Mistake];
    readonly better: ReturnType<typeof routeJson>;
    readonly line: ReturnType<typeof routeJson>[];
  }[];
}

export const reviewJson = (position: Position, { remarks }: Review): ReviewJson => ({
  ...positionJson(position),
  remarks: remarks.map(({ ply, mistake, better, punishment }) => ({
    ply: ply + 1,
    kind: KINDS[mistake],
    better: routeJson(better[0]!),
    line: (punishment.length > 0 ? punishment : better).map(routeJson),
  })),
});
