import { useState } from 'react';
import { useHopPlayer } from './use-player';

interface Autoplay {
  readonly hop: number;
  readonly skip: () => void;
}

/** Each new `subject` plays by itself, from the hop `first` to `last`. */
export function useAutoplay(subject: unknown, first: number, last: number): Autoplay {
  const [shown, show] = useState<{ subject: unknown; hop: number }>();
  const hop = shown && shown.subject === subject ? shown.hop : first;
  const player = useHopPlayer(
    { last, subject, hop, onHop: (to) => show({ subject, hop: to }) },
    { autoplay: hop < last },
  );
  return { hop, skip: () => player.goTo(last) };
}
