import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The file of a program on the PATH, which may go by any of these names. */
export function findProgram(...names) {
  const file = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (!file) throw new Error(`${names[0]} is not on the PATH`);
  return file;
}
