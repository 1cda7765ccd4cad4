import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Action } from "../../../../games/minesweeper/actions.ts";
import { Face, type Position } from "../../../../games/minesweeper/faces.ts";
import type { Cell } from "../../../../games/minesweeper/grid.ts";
import { actionFor, type FieldInput, pressedBy } from "./gestures.ts";
import { listenToKeyboard } from "./keyboard.ts";
import { type FieldScene, Minefield } from "./minefield.ts";
import { listenToMouse } from "./mouse.ts";
import { listenToTouch } from "./touch.ts";
import { Zoom } from "./zoom.ts";

interface Props {
  /** A press that began under one id is not played under another. */
  readonly boardId?: string;
  readonly label: string;
  readonly size: Omit<Position, "faces">;
  readonly scene: FieldScene;
  readonly primary?: "open" | "flag";
  /** Is scrolled into view, and gets the keyboard's cursor. */
  readonly pointAt?: Cell | null;
  readonly isOverview?: boolean;
  /** Column letters and row numbers, for a board whose cells are talked about. */
  readonly hasRulers?: boolean;
  readonly zoom?: RefObject<Zoom>;
  /** The zoom that the player chooses is kept for the next board of this size. */
  readonly remembersZoom?: boolean;
  /** With neither of these, the board can only be looked at. */
  readonly onAction?: (action: Action) => void;
  /** For choosing a cell, and not playing it. */
  readonly onPick?: (cell: Cell) => void;
}

function withFlagToggled(scene: FieldScene, cell: Cell | null): FieldScene {
  if (cell === null || !scene.tiles[cell]?.covered) return scene;
  const face = scene.faces[cell] === Face.flag ? Face.covered : Face.flag;
  return {
    ...scene,
    faces: scene.faces.slice(0, cell) + face + scene.faces.slice(cell + 1),
    tiles: scene.tiles.map((tile, place) => (place === cell ? { ...tile, face } : tile)),
  };
}

/** A minefield in a frame that scrolls, played by mouse, touch or keyboard. */
export function Field(props: Props): VNode {
  const { label, size, scene, pointAt, isOverview = false, onAction, onPick } = props;
  const isReadOnly = !onAction && !onPick;
  const ownZoom = useRef<Zoom>(null);
  const zoom = props.zoom ?? ownZoom;
  const frame = useRef<HTMLDivElement>(null);
  const field = useRef<Minefield>();
  const [previewed, setPreviewed] = useState<Cell | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!frame.current) return;
    const listening = new AbortController();
    const minefield = new Minefield(size, props.hasRulers ?? false, listening.signal);
    const position = (): Position => ({ ...latest.current.size, faces: latest.current.scene.faces });
    const input: FieldInput = {
      primary: () => latest.current.primary ?? "open",
      hold: (gesture, cell) =>
        minefield.hold(cell !== null && latest.current.onAction ? pressedBy(position(), gesture, cell) : []),
      previewFlag: setPreviewed,
      play(gesture, cell) {
        const action = actionFor(position(), gesture, cell);
        if (action) latest.current.onAction?.(action);
        if (gesture === "open") latest.current.onPick?.(cell);
      },
    };
    frame.current.replaceChildren(minefield.element);
    for (const listen of [listenToMouse, listenToTouch, listenToKeyboard])
      listen(minefield, input, listening.signal);
    zoom.current = new Zoom(frame.current, minefield, props.remembersZoom ?? false, listening.signal);
    field.current = minefield;
    return () => listening.abort();
  }, [size.width, size.height]);

  useLayoutEffect(
    () => field.current?.show(withFlagToggled(scene, onAction ? previewed : null)),
    [scene, previewed],
  );

  useLayoutEffect(() => zoom.current?.setOverview(isOverview), [isOverview, size.width, size.height]);

  useLayoutEffect(() => {
    if (!field.current || pointAt === null || pointAt === undefined) return;
    field.current.cursor = pointAt;
    field.current.reveal(pointAt);
  }, [pointAt]);

  useLayoutEffect(() => {
    field.current?.element.setAttribute("aria-label", label);
    field.current?.element.setAttribute("aria-readonly", String(isReadOnly));
    // The button that led here has gone, and a keyboard would have to start from the top.
    if (!isReadOnly && document.activeElement === document.body && navigator.userActivation?.hasBeenActive)
      field.current?.elementOf(field.current.cursor)?.focus({ preventScroll: true });
  }, [label, isReadOnly, size.width, size.height]);

  return <div class="field-frame" data-board={props.boardId ?? ""} ref={frame} />;
}
