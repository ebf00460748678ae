import type { JSX } from 'react';
import { centreOf, lineScale, moveTo, pointsOf, UNIT } from './geometry';
import type { Line, Mark, MarkKind, Scene } from './scene';
import { Arrow, Badge, Cross } from './symbols';

const ORIGIN = { x: 0, y: 0 };

const square = (inset: number): Record<string, number> => ({
  x: inset - UNIT / 2,
  y: inset - UNIT / 2,
  width: UNIT - 2 * inset,
  height: UNIT - 2 * inset,
});

/** Where squares have numbers, it leaves their corner open. */
const frameOn = ({ numbered }: Scene): string =>
  `M-46 -22V38q0 8 8 8H38q8 0 8-8V-38q0-8-8-8H-20${numbered ? '' : 'H-38q-8 0-8 8Z'}`;

/** Each kind has a shape of its own, so that none depends on colour. */
const MARKS: Record<MarkKind, (label: string, scene: Scene) => JSX.Element> = {
  selected: (_, scene) => (
    <path d={frameOn(scene)} fill="none" stroke="var(--route)" strokeWidth={7} />
  ),
  target: () => <circle r={15} fill="var(--route)" stroke="var(--halo)" strokeWidth={3} />,
  label: (label) => <Badge at={ORIGIN} label={label} colour="var(--drawn)" />,
  attacked: () => <circle r={7} fill="var(--black-top)" opacity={0.5} />,
  // Blue straight over a brown square comes out grey.
  wanted: () => (
    <>
      <rect {...square(6)} rx={8} fill="white" fillOpacity={0.85} />
      <rect
        {...square(6)}
        rx={8}
        fill="var(--drawn)"
        stroke="var(--drawn)"
        fillOpacity={0.4}
        strokeWidth={2}
        strokeDasharray="14 8"
        data-wanted
      />
    </>
  ),
  stray: () => (
    <circle r={45} fill="none" stroke="var(--taken)" strokeWidth={5} strokeDasharray="10 8" />
  ),
  doubtful: () => (
    <>
      <rect
        {...square(4)}
        fill="none"
        stroke="var(--drawn)"
        strokeWidth={7}
        strokeDasharray="14 8"
      />
      <Badge at={{ x: 29, y: -29 }} label="?" colour="var(--drawn)" />
    </>
  ),
  wrong: (_, scene) => (
    <>
      <path d={frameOn(scene)} fill="none" stroke="var(--taken)" strokeWidth={6} />
      <g transform="translate(29 -29) scale(0.8)">
        <Cross halo="var(--halo)" />
      </g>
    </>
  ),
};

export function Marks({ scene, marks }: { scene: Scene; marks: readonly Mark[] }): JSX.Element {
  return (
    <>
      {marks.map(({ square: at, kind, label = '' }, i) => (
        <g key={i} transform={moveTo(centreOf(at, scene))}>
          {MARKS[kind](label, scene)}
        </g>
      ))}
    </>
  );
}

export function Lines({ scene, lines }: { scene: Scene; lines: readonly Line[] }): JSX.Element {
  return (
    <>
      {lines.map((line, i) => {
        const [from, to] = [centreOf(line.from, scene), centreOf(line.to, scene)];
        if (line.kind === 'hint')
          return (
            <g key={i} data-line="hint" opacity={line.isFaint ? 0.6 : 1}>
              <Arrow from={from} to={to} colour="var(--route)" />
              {line.label && (
                <g transform={moveTo(to)}>
                  <Badge
                    at={{ x: to.x > from.x ? -26 : 26, y: to.y > from.y ? 26 : -26 }}
                    label={line.label}
                  />
                </g>
              )}
            </g>
          );
        const isWrong = line.kind === 'wrong';
        return (
          <g key={i}>
            <polyline
              points={pointsOf([from, to])}
              stroke={isWrong ? 'var(--taken)' : 'var(--route)'}
              strokeWidth={(isWrong ? 7 : 4) * lineScale(scene)}
              strokeDasharray={isWrong ? '14 12' : undefined}
              strokeLinecap="round"
              opacity={isWrong ? 1 : 0.6}
            />
            {line.label && (
              <g transform={moveTo(to)}>
                <Badge at={{ x: 0, y: line.labelAbove ? -24 : 24 }} label={line.label} />
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}

export function Shapes({ scene }: { scene: Scene }): JSX.Element {
  return (
    <>
      {scene.shapes?.map(({ from, to }) =>
        from === to ? (
          <circle
            key={from}
            data-shape="ring"
            transform={moveTo(centreOf(from, scene))}
            r={44}
            fill="none"
            stroke="var(--drawn)"
            strokeWidth={8}
          />
        ) : (
          <g key={`${from} ${to}`} data-shape="arrow">
            <Arrow from={centreOf(from, scene)} to={centreOf(to, scene)} colour="var(--drawn)" />
          </g>
        ),
      )}
    </>
  );
}
