/** For preferences and screen state, where damage should cost the defaults and nothing more. */
export function parseJsonObject(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {};
  }
}
