export interface Stored<Value> {
  read(): Value;
  write(value: Value): void;
}

/** A value that the browser keeps: for good in `localStorage`, or for one tab in `sessionStorage`. */
export function stored<Value>(
  store: "localStorage" | "sessionStorage",
  name: string,
  initial: Value,
): Stored<Value> {
  const key = `mokki-${name}`;
  // A browser may forbid storage. The value then lasts as long as the page does.
  let inMemory = initial;
  return {
    read() {
      try {
        return JSON.parse(window[store].getItem(key) ?? "null") ?? inMemory;
      } catch {
        return inMemory;
      }
    },
    write(value) {
      inMemory = value;
      try {
        window[store].setItem(key, JSON.stringify(value));
      } catch {
        // It is kept in memory.
      }
    },
  };
}
