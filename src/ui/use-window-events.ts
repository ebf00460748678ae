import { useEffect, useEffectEvent, useState } from 'react';

/** Hears these events before their target does, for as long as the component is shown. */
export function useWindowEvents<Type extends keyof WindowEventMap>(
  types: readonly Type[],
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const hear = useEffectEvent(listener);
  const [heard] = useState(types);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of heard)
      addEventListener(type, (event) => hear(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [heard]);
}
