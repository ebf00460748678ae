import { useState } from 'react';
import { useKeys } from '../ui/controls/use-keys';

/** Which way up the board is: as the address says, until `f` or a button turns it. */
export function useFlip(params: URLSearchParams): [flipped: boolean, flip: () => void] {
  const [flipped, setFlipped] = useState(params.has('flip'));
  const flip = (): void => setFlipped(!flipped);
  useKeys({ f: flip });
  return [flipped, flip];
}
