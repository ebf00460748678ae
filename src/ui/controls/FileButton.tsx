import type { InputHTMLAttributes, JSX } from 'react';
import { classesOf } from './Button';
import styles from './FileButton.module.css';

interface FileButtonProps extends InputHTMLAttributes<HTMLInputElement> {
  readonly label: string;
  readonly primary?: boolean | undefined;
  readonly onFiles: (files: File[]) => void;
}

export function FileButton({
  label,
  primary,
  className = '',
  onFiles,
  ...rest
}: FileButtonProps): JSX.Element {
  function take(input: HTMLInputElement): void {
    onFiles([...(input.files ?? [])]);
    // Or choosing the same file again, once it is corrected, would do nothing.
    input.value = '';
  }
  return (
    <label
      className={classesOf(`button ${styles.label} ${className}`, primary)}
      aria-disabled={rest.disabled || undefined}
    >
      {label}
      <input type="file" onChange={({ target }) => take(target)} {...rest} />
    </label>
  );
}
