import type { JSX, ReactNode } from 'react';

interface FormProps {
  readonly className: string | undefined;
  readonly onSubmit: () => void;
  readonly children: ReactNode;
}

/** Enter submits it, and the browser sends nothing. */
export function Form({ className, onSubmit, children }: FormProps): JSX.Element {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
