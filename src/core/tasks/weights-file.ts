import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** A file of weights is their list in decimal, deflated, in base 64. */
export const makeWeightsFile = (weights: Int16Array): string =>
  btoa(strFromU8(deflateSync(strToU8(weights.join()), { level: 9 }), true));

export const parseWeightsFile = (text: string): Int16Array =>
  Int16Array.from(strFromU8(inflateSync(strToU8(atob(text), true))).split(','), Number);
