import english from './catalogues/en';
import { translator } from './translate';

/** For the command, the library, and files that programs read. */
export const ENGLISH = translator('en', english);
