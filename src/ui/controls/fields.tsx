import { useId, type JSX, type KeyboardEvent, type ReactNode } from 'react';

interface SelectProps<Value> {
  readonly label: string;
  /** Shows the label above; otherwise only screen readers get it. */
  readonly labelled?: boolean;
  readonly value: Value;
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
  readonly className?: string | undefined;
  /** What the closed menu shows, in place of the chosen option. */
  readonly face?: string | undefined;
  /** A choice acts at once, so keys open the list and do not step through it. */
  readonly isMenu?: boolean;
}

export function Field({
  label,
  children,
}: {
  label: string;
  children: (id: string) => ReactNode;
}): JSX.Element {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

/** In a closed list an arrow or a letter chooses at once, which would run the first command on the way. */
function openByKey(event: KeyboardEvent<HTMLSelectElement>): void {
  const { key, ctrlKey, metaKey, altKey, currentTarget: select } = event;
  if (ctrlKey || metaKey || altKey || !/^(Arrow.*|Page.*|Home|End|\S)$/u.test(key)) return;
  event.preventDefault();
  // Safari lacks this. Space opens the list there.
  select.showPicker?.();
}

export function Select<Value extends string | number>({
  label,
  labelled,
  value,
  options,
  onChange,
  className,
  face,
  isMenu,
}: SelectProps<Value>): JSX.Element {
  const select = (id?: string): JSX.Element => (
    <select
      id={id}
      className={className}
      aria-label={id ? undefined : label}
      value={value}
      onKeyDown={isMenu ? openByKey : undefined}
      onChange={(event) => onChange(options[event.target.selectedIndex]![0])}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
  if (face) {
    return (
      <span className="faced">
        <span aria-hidden className="one-line">
          {face}
        </span>
        {select()}
      </span>
    );
  }
  return labelled ? <Field label={label}>{select}</Field> : select();
}

type MenuProps<Id> = Pick<SelectProps<Id>, 'label' | 'face' | 'options' | 'onChange'> & {
  readonly value?: Id | undefined;
};

/** A list of commands. It rests on none of them, unless one is its `value`. */
export function Menu<Id extends string>({
  label,
  face = label,
  value,
  options,
  onChange,
}: MenuProps<Id>): JSX.Element {
  return (
    <Select<Id | ''>
      isMenu
      label={label}
      face={face}
      value={value ?? ''}
      options={[['', '—'], ...options]}
      onChange={(id) => id !== '' && onChange(id)}
    />
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      {label}
    </label>
  );
}
