import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { languageOfLocale } from "../../common/languages.ts";
import type { Sentences } from "../../i18n/index.ts";
import type { Viewer } from "../protocol/common.ts";
import type { Welcome } from "../protocol/messages.ts";
import { FollowLaunch } from "./activity/launches.ts";
import { type ConnectionState, RefusedError, type ServerSocket } from "./connection.ts";
import { lessMotion, type Page, PageContext } from "./context.ts";
import { games } from "./games.ts";
import { GuestJoin } from "./guests/join-form.tsx";
import { routeFor } from "./guests/route.ts";
import { Header } from "./header.tsx";
import { Pages } from "./pages.tsx";
import { addressOf, type Route, routeInAddress } from "./route.ts";
import { useSentences } from "./sentences.ts";
import { hasLinkInAddress } from "./sign-in/credentials.ts";
import { ActivityTrouble, LapseNotice, LinkQuestion } from "./sign-in/screens.tsx";
import { applyLook } from "./theme.ts";
import { Confirm, type Question } from "./ui/dialog.tsx";
import { Icon } from "./ui/icon.tsx";
import { Policies } from "./ui/policies.tsx";
import { Prose } from "./ui/prose.tsx";

const noticeMs = 7000;

export function App({ connection }: { readonly connection: ServerSocket }): VNode {
  const [state, setState] = useState(connection.state);
  connection.onChange = setState;
  const { viewer, welcome, status } = state;
  // The browser's language is for a page that cannot learn its player's.
  const isStranger = status !== "connecting" || Boolean(state.conflict ?? state.joinForm);
  const say = useSentences(
    viewer?.language ?? (isStranger ? languageOfLocale(navigator.language.slice(0, 2)) : null),
  );
  useLayoutEffect(() => {
    if (say) document.documentElement.lang = say.language;
  }, [say]);
  if (!say)
    return (
      <main class="gate" aria-busy="true">
        <Icon name="cottage" />
        <h1>Mökki</h1>
      </main>
    );
  if (state.activityProblem)
    return <ActivityTrouble problem={state.activityProblem} say={say} onRetry={() => connection.connect()} />;
  if (state.conflict)
    return (
      <LinkQuestion conflict={state.conflict} say={say} onChoose={(choice) => connection.choose(choice)} />
    );
  if (state.joinForm)
    return (
      <GuestJoin
        form={state.joinForm}
        say={say}
        isOffline={status === "offline"}
        onJoin={(name) => connection.joinAsGuest(name)}
      />
    );
  if (viewer && welcome && status !== "signed-out")
    return <SignedIn connection={connection} state={{ ...state, viewer, welcome }} say={say} />;

  const trouble = state.isDatabaseDown ? "noDatabase" : "unreachable";
  const words = say.page.signedOut[connection.credentials.refused ?? "none"];
  return (
    <main class="gate">
      <Icon name="cottage" />
      <h1>{status === "signed-out" ? words.title : "Mökki"}</h1>
      <p role="status">
        <Prose
          text={
            status === "signed-out"
              ? words.advice
              : say.page.connection[status === "offline" ? trouble : "connecting"]
          }
        />
      </p>
      {status === "signed-out" && <Policies say={say} discord={connection.credentials.discord} />}
    </main>
  );
}

interface Props {
  readonly connection: ServerSocket;
  readonly state: ConnectionState & { readonly viewer: Viewer; readonly welcome: Welcome };
  readonly say: Sentences;
}

function SignedIn({ connection, state, say }: Props): VNode {
  const { viewer, welcome, status, isDatabaseDown, hasLostMoves } = state;
  const { game, id } = welcome.destination;
  const [asked, setRoute] = useState<Route>(
    () => routeInAddress() ?? (game ? { game, page: "play", id: id ?? undefined } : {}),
  );
  const route = routeFor(viewer, asked, id);
  const [notice, setNotice] = useState<{ readonly text: string } | null>(null);
  const [question, setQuestion] = useState<Question | null>(null);
  const [wantsLessMotion, setWantsLessMotion] = useState(lessMotion.matches);
  lessMotion.onchange = ({ matches }) => setWantsLessMotion(matches);
  const isAnimated = viewer.animations && !wantsLessMotion;

  useLayoutEffect(() => setQuestion(null), [route.game, route.page]);
  useLayoutEffect(() => applyLook(viewer.look, games), [JSON.stringify(viewer.look)]);
  useEffect(() => {
    const follow = (): void => setRoute(routeInAddress() ?? {});
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  // An effect that waited for the next frame would let the earlier timer clear a new notice.
  useLayoutEffect(() => {
    const timer = setTimeout(() => setNotice(null), noticeMs);
    return () => clearTimeout(timer);
  }, [notice]);
  useEffect(() => {
    if (hasLostMoves) setNotice({ text: say.page.connection.lostMoves });
  }, [hasLostMoves]);

  const page: Page = {
    ...state,
    say,
    isAnimated,
    call: connection.call,
    now: connection.now,
    discord: connection.credentials.discord,
    signOut: connection.credentials.signOut && connection.signOut,
    latest: () => connection.state.shown,
    tell: (text) => setNotice({ text }),
    confirm: setQuestion,
    ask: (name, input) =>
      connection.call(name, input).catch((error) => {
        if (!(error instanceof RefusedError)) throw error;
        page.tell(error.message);
        return undefined;
      }),
    go(next, how = "push") {
      // A new link in this tab is about to reload the page, and must stay in the address until then.
      if (hasLinkInAddress()) return;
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
        <LapseNotice route={route} />
        <Pages route={route} />
        {page.discord && state.launch && <FollowLaunch launch={state.launch} />}
        {question && <Confirm question={question} onClose={() => setQuestion(null)} />}
        <div class="toasts" role="status">
          {status === "replaced" ? (
            <p class="toast">
              {say.page.connection.replaced}
              <button type="button" class="button primary" onClick={() => connection.connect()}>
                {say.page.connection.useThis}
              </button>
            </p>
          ) : (
            (status !== "online" || isDatabaseDown) && (
              <p class="toast warning">{say.page.connection[isDatabaseDown ? "cannotSave" : "offline"]}</p>
            )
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
