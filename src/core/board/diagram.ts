import { mirrored, type Position } from './position';
import { mirrorSquare, type Square } from './square';

/** A teacher's arrow, or a ring when both ends are the same square. */
export interface Shape {
  readonly from: Square;
  readonly to: Square;
}

/** A position with what a teacher added to it. */
export interface Diagram {
  readonly position: Position;
  readonly title: string;
  readonly note: string;
  readonly shapes: readonly Shape[];
}

export const diagramOf = (position: Position, title = ''): Diagram => ({
  position,
  title,
  note: '',
  shapes: [],
});

export const hasShape = (shapes: readonly Shape[], shape: Shape): boolean =>
  shapes.some(({ from, to }) => from === shape.from && to === shape.to);

export function withShape(shapes: readonly Shape[], shape: Shape, isOn: boolean): Shape[] {
  const others = shapes.filter((other) => !hasShape([other], shape));
  return isOn ? [...others, shape] : others;
}

/** Drawing a shape a second time rubs it out. */
export const toggleShape = (shapes: readonly Shape[], shape: Shape): Shape[] =>
  withShape(shapes, shape, !hasShape(shapes, shape));

export function mirroredDiagram(diagram: Diagram): Diagram {
  const { size } = diagram.position;
  return {
    ...diagram,
    position: mirrored(diagram.position),
    shapes: diagram.shapes.map(({ from, to }) => ({
      from: mirrorSquare(from, size),
      to: mirrorSquare(to, size),
    })),
  };
}
