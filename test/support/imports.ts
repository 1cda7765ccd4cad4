import { parseAst } from "vitest/node";

/** Stands for a module whose name is known only when the program runs. */
export const computed = "(computed)";

/** The fields of a syntax tree's node that matter here. */
interface Node {
  readonly type?: string;
  readonly name?: string;
  readonly value?: unknown;
  readonly source?: Node | null;
  readonly expression?: Node;
  readonly callee?: Node;
  readonly arguments?: readonly Node[];
  readonly quasis?: readonly { value: { cooked: string } }[];
}

function isRequire(callee: Node | undefined): boolean {
  return callee?.name === "require" || callee?.callee?.name === "createRequire";
}

/** The part of a node that names a module, if it loads one. */
function moduleOf(node: Node): Node | null | undefined {
  if (node.type === "CallExpression") return isRequire(node.callee) ? node.arguments?.[0] : null;
  if (node.type === "TSExternalModuleReference") return node.expression;
  return /Import|Export/.test(node.type ?? "") ? node.source : null;
}

function nameOf({ value, quasis }: Node): string {
  if (typeof value === "string") return value;
  return quasis?.length === 1 ? quasis[0].value.cooked : computed;
}

function importsUnder(node: unknown): string[] {
  if (typeof node !== "object" || node === null) return [];
  const module = moduleOf(node);
  return [...(module ? [nameOf(module)] : []), ...Object.values(node).flatMap(importsUnder)];
}

/** Every module that a file names, in any syntax, and for its types too. */
export function importsIn(text: string, path: string): string[] {
  return importsUnder(parseAst(text, { lang: path.endsWith("x") ? "tsx" : "ts" }, path));
}
