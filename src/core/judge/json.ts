import type { Colour } from '../board/piece';
import type { Position } from '../board/position';
import { positionAlong } from '../game/line';
import { makeFullFen } from '../notation/fen';
import { makeGoal } from '../notation/goal';
import { positionJson, routeJson } from '../notation/json';
import type { Defect, Verification } from './verify';

export interface VerificationJson extends ReturnType<typeof positionJson> {
  readonly side: Colour;
  readonly from: string;
  readonly goal: string | null;
  readonly accepted: ReturnType<typeof routeJson>[];
  readonly remarks: { readonly kind: Defect['kind']; readonly ply: number | null }[];
}

export const verificationJson = (
  position: Position,
  { plan, accepted, remarks }: Verification,
): VerificationJson => ({
  ...positionJson(position),
  side: plan.side,
  from: makeFullFen(positionAlong(position, plan.opening)),
  goal: plan.goal ? makeGoal(plan.goal) : null,
  accepted: accepted.map(routeJson),
  remarks: remarks.map((remark) => ({
    kind: remark.kind,
    ply: 'ply' in remark ? remark.ply : null,
  })),
});
