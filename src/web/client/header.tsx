import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "./context.ts";
import { games } from "./games.ts";
import { UnheardButton } from "./notices/index.tsx";
import { Settings } from "./preferences/index.tsx";
import type { Route } from "./route.ts";
import { Button } from "./ui/button.tsx";
import { ArtIcon, Icon } from "./ui/icon.tsx";
import { Link } from "./ui/link.tsx";

export function Header({ route }: { readonly route: Route }): VNode {
  const { say, viewer, shown } = usePage();
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <header class={viewer.guestOf ? "header guest-header" : "header"}>
      <span class="brand">
        <Icon name="cottage" />
        <span>Mökki</span>
      </span>
      <nav aria-label={say.page.games}>
        {games.map((game) => (
          <Link
            to={{ game: game.name, page: game.startAtOnce && "play" }}
            class="tab"
            isCurrent={game.name === route.game}
          >
            <ArtIcon art={game.icon} />
            {game.title(say)}
          </Link>
        ))}
      </nav>
      {shown?.unheard && "view" in shown && route.page === "play" && !viewer.guestOf ? (
        <UnheardButton game={shown} />
      ) : (
        <bdi class="who" title={say.page.account.signedInAs(viewer.name)}>
          {viewer.shownNickname ?? viewer.name}
        </bdi>
      )}
      {games.some(({ name }) => name === route.game) && (
        <Link class="button quiet" label={say.stats.page.link} to={{ game: route.game, page: "stats" }}>
          <Icon name="trophy" />
        </Link>
      )}
      <Button
        kind="quiet"
        icon="settings"
        label={say.settings.title}
        onClick={() => setShowsSettings(true)}
      />
      {showsSettings && <Settings onClose={() => setShowsSettings(false)} />}
    </header>
  );
}
