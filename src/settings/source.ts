import { type EnvFile, readEnvFile } from "./env-file.ts";
import { refuseUnfilled, tidy } from "./tidy.ts";

/** Where settings are read from. The environment wins over the file, even where its value is empty. */
export class Source {
  readonly saved: EnvFile;
  /** What works, but is probably not what was meant. Each names its setting and the cure. */
  readonly warnings = new Set<string>();

  constructor(
    readonly file = ".env",
    readonly environment: NodeJS.ProcessEnv = process.env,
  ) {
    this.saved = readEnvFile(file);
  }

  /** As it was given. */
  raw(name: string): string {
    return this.environment[name] ?? this.saved.values.get(name) ?? "";
  }

  /** Tidied, or null if it is absent or empty. A `#` in the middle of a word starts a comment. */
  read(name: string): string | null {
    const value = this.#tidy(name, this.raw(name));
    if (value !== null) refuseUnfilled(name, value);
    return value;
  }

  /** For addresses and paths, in which a `#` may belong to the value. Placeholders are not looked for. */
  readUncut(name: string): string | null {
    return this.#tidy(name, this.environment[name] ?? this.saved.uncut.get(name) ?? "");
  }

  #tidy(name: string, value: string): string | null {
    return tidy(name, value, { hasComments: this.environment[name] !== undefined });
  }
}
