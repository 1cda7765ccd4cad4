export function secretOf(link: string): string {
  return new URL(link).hash.replace("#link=", "");
}
