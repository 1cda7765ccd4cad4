import type { VNode } from "preact";
import { policyKinds } from "../../../common/application.ts";
import type { Sentences } from "../../../i18n/index.ts";
import type { DiscordClient } from "../sign-in/activity.ts";

interface Props {
  readonly say: Sentences;
  readonly discord?: DiscordClient | undefined;
}

/** The operator's privacy policy and terms, which the server has put in the page's head. */
export function Policies({ say, discord }: Props): VNode | null {
  const links = policyKinds.flatMap((kind) => {
    const url = document.querySelector<HTMLLinkElement>(`link[rel=${kind}]`)?.href;
    if (!url) return [];
    // An Activity's frame cannot open another site by itself.
    const open = (event: Event): void => {
      if (!discord) return;
      event.preventDefault();
      discord.openLink(url).catch(() => null);
    };
    return (
      <a href={url} target="_blank" rel="noreferrer" onClick={open}>
        {say.common.policies[kind]}
      </a>
    );
  });
  return links.length > 0 ? <p class="policies">{links}</p> : null;
}
