import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "./session.ts";

/** On a phone the frame's origin is opaque, as users have reported of Discord on iOS. */
const sandbox = `allow-scripts allow-forms${matchMedia("(pointer: coarse)").matches ? "" : " allow-same-origin"}`;

/** Discord's frame around an Activity. What the SDK says goes to the stand-in, which answers it. */
export function Activity({ path }: { readonly path: string }): VNode {
  const { words, send, dispatch, relayTo, isActivityMinimised: isMinimised } = useSession();
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    const onMessage = ({ source, data }: MessageEvent): void => {
      if (source === frame.current?.contentWindow) send({ kind: "from-activity", message: data });
    };
    relayTo((message) => frame.current?.contentWindow?.postMessage(message, "*"));
    addEventListener("message", onMessage);
    return () => removeEventListener("message", onMessage);
  }, []);
  function leave(): void {
    send({ kind: "leave-activity" });
    dispatch({ kind: "activity", path: null });
  }
  return (
    <section class={isMinimised ? "activity minimised" : "activity"} aria-label={words.activity}>
      <div class="title">
        <h2>{words.activity}</h2>
        <button type="button" class="link" onClick={() => dispatch({ kind: "activity-toggled" })}>
          {isMinimised ? words.restore : words.minimise}
        </button>
        <button type="button" class="icon" aria-label={words.close} onClick={leave}>
          ×
        </button>
      </div>
      <iframe key={path} ref={frame} sandbox={sandbox} src={path} title={words.activity} />
    </section>
  );
}
