export interface Settings {
  readonly databaseUrl: string;
}

export function loadSettings(): Settings {
  return { databaseUrl: process.env.DATABASE_URL || "data/mokki.db" };
}
