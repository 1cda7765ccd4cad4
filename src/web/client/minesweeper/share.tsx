import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

const askEveryMs = 500;
const mostAsked = 24;

/** Posts the daily's result in the channel, or copies its text where the bot cannot post. */
export function ShareButton({ id }: { readonly id: string }): VNode {
  const { say, ask, tell } = usePage();
  const words = say.minesweeperPage.share;
  const [label, setLabel] = useState<"sending" | "done" | null>(null);
  const [uncopied, setUncopied] = useState<string | null>(null);

  async function copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setUncopied(null);
      tell(words.copied);
    } catch {
      // Safari copies only during a press, and an Activity's frame may not be allowed to at all.
      setUncopied(text);
    }
  }

  async function share(): Promise<void> {
    setLabel("sending");
    const answer = await ask("minesweeper/share", { id });
    let status = answer?.status;
    for (let asked = 0; status === "sending" && asked < mostAsked; asked++) {
      await new Promise((resolve) => setTimeout(resolve, askEveryMs));
      status = await ask("minesweeper/shareStatus", { id });
    }
    setLabel(status === "posted" ? "done" : null);
    if (status === "posted") tell(words.posted);
    else if (answer) await copy(answer.text);
  }

  return (
    <div class="share">
      <Button kind="primary" icon="share" onClick={share}>
        {label ? words[label] : say.minesweeper.result.share}
      </Button>
      {uncopied !== null && (
        <Dialog title={say.minesweeper.result.share} onClose={() => setUncopied(null)}>
          <p>{words.copyByHand}</p>
          <p class="shared-text">{uncopied}</p>
          <Button kind="primary" onClick={() => copy(uncopied)}>
            {words.copy}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
