import { Failure } from "../common/failure.ts";

/** Explains why the port that a setting names could not be listened on. Any other error is returned as it is. */
export function portFailure(setting: string, port: number, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== "listen") return error;
  const problem = code === "EADDRINUSE" ? "is in use by another program" : `cannot be opened (${code})`;
  return new Failure(`${setting} ${port} ${problem}. Set ${setting} to a free port above 1023.`);
}

/** As `portFailure`, for an address that cannot be listened on. */
export function hostFailure(host: string, error: unknown): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== "getaddrinfo" && code !== "EADDRNOTAVAIL") return error;
  return new Failure(
    `HOST ${host} is not an address of this machine. Empty it, or in a container use 0.0.0.0.`,
  );
}
