import type { JSX } from 'react';
import type { Worker } from '../../core/school/commands/work';
import { numberOf, useWorkers } from '../../state/school/work';
import styles from './pupil.module.css';

const SHAPES = [
  'm12 3 2.8 5.7 6.2.9-4.5 4.4 1.1 6.2-5.6-2.9-5.6 2.9 1.1-6.2L3 9.6l6.2-.9Z',
  'M12 21C5 16 3 12 3 9a4.8 4.8 0 0 1 9-2 4.8 4.8 0 0 1 9 2c0 3-2 7-9 12Z',
  'M14 3a9 9 0 1 0 7 13 8 8 0 0 1-7-13Z',
  'M12 3 2 12h3v9h5v-6h4v6h5v-9h3Z',
  'M2 12c4-7 11-7 15-2l5-4v12l-5-4c-4 5-11 5-15-2Z',
  'M12 2 6 10h3l-5 8h6v4h4v-4h6l-5-8h3Z',
  'M14 2 4 14h6l-1 8 11-13h-7Z',
] as const;

/** Seven shapes and six colours make 42 pictures before one comes again, and the number tells those apart. */
const COLOURS = ['#d1342b', '#2563c9', '#1f8a43', '#e08a00', '#8a3fc0', '#d6428f'] as const;

/** For a pupil who does not yet read, or whose name stays with the teacher. */
export function PupilPicture({ number }: { number: number }): JSX.Element {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path
        d={SHAPES[number % SHAPES.length]}
        fill={COLOURS[number % COLOURS.length]}
        stroke="none"
      />
    </svg>
  );
}

/** Those of the pupils at the device, or `only` of some. */
export function WorkersPictures({ only }: { only?: readonly Worker[] }): JSX.Element | false {
  const all = useWorkers();
  const pictures = (only ?? all).flatMap((own) => own.picture ?? numberOf(own) ?? []);
  return (
    pictures.length > 0 && (
      <span className={styles.pictures}>
        {pictures.map((number) => (
          <PupilPicture key={number} number={number} />
        ))}
      </span>
    )
  );
}
