import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { languageOfLocale, type Sentences, sentences } from "../../i18n/index.ts";
import type { Viewer } from "../protocol/common.ts";
import type { Welcome } from "../protocol/messages.ts";
import { type Connection, type ConnectionState, RefusedError } from "./connection.ts";
import { lessMotion, type Page, PageContext } from "./context.ts";
import { games } from "./games.ts";
import { Header } from "./header.tsx";
import { Pages } from "./pages.tsx";
import { addressOf, type Route, routeInAddress } from "./route.ts";
import { applyLook } from "./theme.ts";
import { Icon } from "./ui/icon.tsx";
import { Prose } from "./ui/prose.tsx";

const noticeMs = 7000;

export function App({ connection }: { readonly connection: Connection }): VNode {
  const [state, setState] = useState(connection.state);
  connection.onChange = setState;
  const { viewer, welcome, status } = state;
  const say = sentences[viewer?.language ?? languageOfLocale(navigator.language.slice(0, 2))];
  useLayoutEffect(() => {
    document.documentElement.lang = say.language;
  }, [say]);
  if (viewer && welcome && status !== "signed-out")
    return <SignedIn connection={connection} state={{ ...state, viewer, welcome }} say={say} />;

  const words = say.page.signedOut[connection.passes.refused ?? "none"];
  return (
    <main class="gate">
      <Icon name="cottage" />
      <h1>{status === "signed-out" ? words.title : "Mökki"}</h1>
      <p role="status">
        <Prose
          text={
            status === "signed-out"
              ? words.advice
              : say.page.connection[status === "offline" ? "unreachable" : "connecting"]
          }
        />
      </p>
    </main>
  );
}

interface Props {
  readonly connection: Connection;
  readonly state: ConnectionState & { readonly viewer: Viewer; readonly welcome: Welcome };
  readonly say: Sentences;
}

function SignedIn({ connection, state, say }: Props): VNode {
  const { viewer, welcome, status } = state;
  const { game, id } = welcome.destination;
  const [route, setRoute] = useState<Route>(
    () => routeInAddress() ?? (game ? { game, page: "play", id: id ?? undefined } : {}),
  );
  const [notice, setNotice] = useState(
    connection.passes.refused === "link" ? { text: say.page.connection.usedLink } : null,
  );
  const [wantsLessMotion, setWantsLessMotion] = useState(lessMotion.matches);
  lessMotion.onchange = ({ matches }) => setWantsLessMotion(matches);
  const isAnimated = viewer.animations && !wantsLessMotion;

  useLayoutEffect(() => applyLook(viewer.look, games), [JSON.stringify(viewer.look)]);
  useEffect(() => {
    const follow = (): void => setRoute(routeInAddress() ?? {});
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => setNotice(null), noticeMs);
    return () => clearTimeout(timer);
  }, [notice]);

  const page: Page = {
    ...state,
    say,
    isAnimated,
    call: connection.call,
    now: connection.now,
    latest: () => connection.state.shown,
    tell: (text) => setNotice({ text }),
    ask: (name, input) =>
      connection.call(name, input).catch((error) => {
        if (!(error instanceof RefusedError)) throw error;
        page.tell(error.message);
        return undefined;
      }),
    go(next, how = "push") {
      const address = addressOf(next);
      if (address !== location.hash) history[`${how}State`](null, "", address);
      if (how === "push") scrollTo(0, 0);
      setRoute(next);
    },
    showGame() {
      const { shown } = connection.state;
      if (shown)
        page.go(
          { game: shown.game, page: "play", id: shown.id },
          routeInAddress()?.page === "play" ? "replace" : "push",
        );
    },
  };

  return (
    <PageContext.Provider value={page}>
      <div class={isAnimated ? "app animated" : "app"}>
        <Header route={route} />
        <Pages route={route} />
        <div class="toasts" role="status">
          {status === "replaced" ? (
            <p class="toast">
              {say.page.connection.replaced}
              <button type="button" class="button primary" onClick={() => connection.connect()}>
                {say.page.connection.useThis}
              </button>
            </p>
          ) : (
            status !== "online" && <p class="toast warning">{say.page.connection.offline}</p>
          )}
          {notice && (
            <p class="toast">
              <Prose text={notice.text} />
            </p>
          )}
        </div>
      </div>
    </PageContext.Provider>
  );
}
