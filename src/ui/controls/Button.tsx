import type { ButtonHTMLAttributes, JSX, ReactNode } from 'react';
import { Icon, type IconName } from './Icon';
import styles from './Button.module.css';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly primary?: boolean;
  /** Large, as the one button that its screen leads with. */
  readonly main?: boolean;
  /** Like `disabled`, but it keeps the keyboard's focus when its own click switches it off. */
  readonly inactive?: boolean;
  /** People press it in quick runs, so a double click counts twice. */
  readonly repeats?: boolean;
}

export const classesOf = (base: string, primary = false, main = false): string =>
  [base, primary && 'is-primary', main && 'is-main'].filter(Boolean).join(' ');

export function Button({
  primary,
  main,
  inactive,
  repeats,
  className = 'button',
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      className={classesOf(className, primary, main)}
      data-primary={primary || undefined}
      aria-disabled={inactive || undefined}
      data-repeats={repeats || undefined}
      onClick={inactive ? undefined : onClick}
      {...rest}
    />
  );
}

export function IconButton({
  icon,
  label,
  ...rest
}: ButtonProps & { icon: IconName; label: string }): JSX.Element {
  return (
    <Button className="button is-round" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

/** A picture above a word. */
export function ToolButton({
  picture,
  label,
  ...rest
}: ButtonProps & { picture: ReactNode; label: string }): JSX.Element {
  return (
    <Button className={styles.tool} {...rest}>
      {picture}
      <span>{label}</span>
    </Button>
  );
}

/** In the header, where a phone has room for the icon alone. */
export function HeaderButton({
  icon,
  label,
  onClick,
}: {
  icon: IconName;
  label: string;
  onClick: () => void;
}): JSX.Element {
  return (
    <Button className={`button ${styles.headerButton}`} aria-label={label} onClick={onClick}>
      <Icon name={icon} />
      <span>{label}</span>
    </Button>
  );
}

interface LinkButtonProps extends Pick<ButtonProps, 'primary' | 'main'> {
  readonly href: string;
  readonly children: ReactNode;
}

export function LinkButton({ primary, main, ...rest }: LinkButtonProps): JSX.Element {
  return <a className={classesOf('button', primary, main)} {...rest} />;
}

export function IconLink({
  href,
  icon,
  label,
}: {
  href: string;
  icon: IconName;
  label: string;
}): JSX.Element {
  return (
    <a className="button is-round" href={href} aria-label={label} title={label}>
      <Icon name={icon} />
    </a>
  );
}
