/** A character of another script, or a key that an input method has kept for itself. */
const notLatin = /^Process$|[^\p{Script=Latin}\p{Script=Common}]/u;

/**
 * The key that a shortcut goes by, in lower case, or null if the press is meant for the browser or a form field.
 *
 * A Latin layout is taken at its word, so Dvorak's F is the key marked F. Where a layout has no Latin letters
 * (Russian), or needs Shift for its digits (French), the key's position decides.
 */
export function shortcutKey(event: KeyboardEvent): string | null {
  const { key, code, target, altKey, ctrlKey, metaKey, isComposing } = event;
  const isInField = target instanceof Element && target.matches("input, select, textarea");
  if (altKey || ctrlKey || metaKey || isComposing || isInField) return null;
  const byPosition = code.startsWith("Digit")
    ? !/^[\d?]$/.test(key)
    : code.startsWith("Key") && notLatin.test(key);
  return (byPosition ? code.slice(-1) : key).toLowerCase();
}
