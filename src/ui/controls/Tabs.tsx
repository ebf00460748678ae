import { useId, type JSX, type KeyboardEvent, type ReactNode } from 'react';
import styles from './Tabs.module.css';

interface TabsProps<Tab> {
  readonly label: string;
  readonly tabs: readonly (readonly [Tab, string])[];
  readonly current: Tab;
  readonly onChange: (tab: Tab) => void;
  /** Controls that share the tabs' line. */
  readonly beside?: ReactNode;
  readonly barClassName?: string | undefined;
  readonly children: ReactNode;
}

export function Tabs<Tab extends string>({
  label,
  tabs,
  current,
  onChange,
  beside,
  barClassName = '',
  children,
}: TabsProps<Tab>): JSX.Element {
  const id = useId();

  /** After a click the arrows stay with the replay, as they do on the board. */
  function onKeyDown(event: KeyboardEvent, index: number): void {
    const offset = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!offset) return;
    event.preventDefault();
    const [tab] = tabs.at((index + offset) % tabs.length)!;
    onChange(tab);
    document.getElementById(id + tab)?.focus();
  }

  return (
    <>
      <div className={`${styles.tabBar} ${barClassName}`} data-unprinted>
        <div role="tablist" aria-label={label} className={styles.tabs}>
          {tabs.map(([tab, text], index) => (
            <button
              key={tab}
              id={id + tab}
              type="button"
              role="tab"
              aria-selected={tab === current}
              tabIndex={tab === current ? 0 : -1}
              onClick={(event) => {
                if (tab !== current) onChange(tab);
                if (event.detail > 0) event.currentTarget.blur();
              }}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              {text}
            </button>
          ))}
        </div>
        {beside}
      </div>
      <div role="tabpanel" aria-labelledby={id + current} className={styles.tabPanel}>
        {children}
      </div>
    </>
  );
}
