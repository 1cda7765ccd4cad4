import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usePage } from "./context.ts";
import { games } from "./games.ts";
import type { Route } from "./route.ts";
import { Settings } from "./settings.tsx";
import { Button } from "./ui/button.tsx";
import { ArtIcon, Icon } from "./ui/icon.tsx";
import { Link } from "./ui/link.tsx";

export function Header({ route }: { readonly route: Route }): VNode {
  const { say, viewer } = usePage();
  const [showsSettings, setShowsSettings] = useState(false);
  return (
    <header class="header">
      <span class="brand">
        <Icon name="cottage" />
        <span>Mökki</span>
      </span>
      <nav aria-label={say.page.games}>
        {games.map((game) => (
          <Link to={{ game: game.name }} class="tab" isCurrent={game.name === route.game}>
            <ArtIcon art={game.icon} />
            {game.title(say)}
          </Link>
        ))}
      </nav>
      <bdi class="who">{viewer.shownNickname ?? viewer.name}</bdi>
      {route.game && (
        <Link class="button quiet" label={say.history.title} to={{ game: route.game, page: "history" }}>
          <Icon name="history" />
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
