import type { JSX } from 'react';
import { MAX_SIZE, oneTo } from '../../core/board/square';
import { useT } from '../../i18n/language';
import { Select } from './fields';

interface SizeSelectProps {
  readonly value: number;
  readonly min: number;
  readonly labelled?: boolean;
  readonly onChange: (size: number) => void;
}

export function SizeSelect({ min, ...rest }: SizeSelectProps): JSX.Element {
  const t = useT();
  const sizes = oneTo(MAX_SIZE).slice(min - 1);
  return (
    <Select
      label={t('setup.size')}
      options={sizes.map((size) => [size, `${size} × ${size}`])}
      {...rest}
    />
  );
}
