// A press counts only on what was showing when it began, and a double press begins with its first half.
// Otherwise the press that closes a dialog or starts a game would go on to play whatever appears under it.

/** What can be pressed. A minefield is one target, and its `data-board` tells one game from the next. */
const targets = "[data-board], button, a, dialog";
const doublePressMs = 500;
/** How far apart the halves of a double press may land, in pixels. */
const doublePressRadius = { mouse: 10, finger: 24 };

interface Press {
  readonly start: PointerEvent | KeyboardEvent;
  /** The targets that could be pressed at its start, each with its `data-board`. */
  readonly showing: ReadonlyMap<Element, string | null>;
}

let current: Press | null = null;
let previous: Press | null = null;
/** When a press last began or ended. */
let activeAt = Number.NEGATIVE_INFINITY;

function targetsShowing(): Press["showing"] {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const elements = dialog
    ? [dialog, ...dialog.querySelectorAll(targets)]
    : document.querySelectorAll(targets);
  return new Map([...elements].map((element) => [element, element.getAttribute("data-board")]));
}

function isRecent({ timeStamp }: Event): boolean {
  return timeStamp - activeAt < doublePressMs;
}

function repeats({ start }: Press, event: Press["start"]): boolean {
  if ("key" in event) return "key" in start && (event.repeat || isRecent(event));
  if ("key" in start) return false;
  const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
  return isRecent(event) && distance <= doublePressRadius[event.pointerType === "mouse" ? "mouse" : "finger"];
}

/** Whether an element could be pressed, as it is now, when the latest press began. */
export function wasShowing(element: EventTarget | null): boolean {
  const target = element instanceof Element ? element.closest(targets) : null;
  return !target || !current || current.showing.get(target) === target.getAttribute("data-board");
}

function dropIfStray(event: UIEvent): void {
  // A click from a keyboard or a screen reader follows no pointer.
  if (!isRecent(event) || (event.type === "click" && event.detail === 0) || wasShowing(event.target)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function begin(event: Press["start"]): void {
  previous = Number.isFinite(activeAt) ? current : null;
  if (!current || !repeats(current, event)) current = { start: event, showing: targetsShowing() };
  activeAt = event.timeStamp;
  dropIfStray(event);
}

/** Enter and Space press what has the focus. Any other key, such as N for a new board, ends a double press. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.key === "Enter" || event.key === " ") begin(event);
  else activeAt = Number.NEGATIVE_INFINITY;
}

function onMouseDown(event: MouseEvent): void {
  // Assistive tools and scripts may send mouse events with no pointer before them.
  if (!isRecent(event) || !event.isTrusted) current = null;
  // The system may be set to a slower double click, and only mouse events carry its count.
  else if (event.detail > 1 && (previous?.start as PointerEvent | undefined)?.pointerType === "mouse")
    current = previous;
  dropIfStray(event);
}

function onPointerUp({ timeStamp }: PointerEvent): void {
  activeAt = timeStamp;
}

/** Keeps stray presses from the whole page. What acts on a release, and not on a click, asks `wasShowing`. */
export function dropStrayPresses(): void {
  addEventListener("pointerdown", begin, true);
  addEventListener("keydown", onKeyDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("pointerup", onPointerUp, true);
  addEventListener("click", dropIfStray, true);
}
