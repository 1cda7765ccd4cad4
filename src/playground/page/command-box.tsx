import type { RefObject, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { readLine, type Suggestion, suggest } from "./command-line.ts";
import { useSession } from "./session.ts";

const longestLine = 8000;
const arrowSteps: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

interface Draft {
  readonly line: string;
  /** The suggestion that the arrow keys have reached. */
  readonly active?: number;
  readonly problem?: string;
}

interface Editor {
  readonly draft: Draft;
  readonly suggestions: readonly Suggestion[];
  readonly input: RefObject<HTMLInputElement>;
  write(line: string): void;
  submit(event: Event): void;
  navigate(event: KeyboardEvent): void;
}

function useEditor(): Editor {
  const { room, words, send } = useSession();
  const [draft, setDraft] = useState<Draft>({ line: "" });
  const input = useRef<HTMLInputElement>(null);
  const lastSent = useRef("");
  const suggestions = suggest(draft.line, room);

  function write(line: string): void {
    setDraft({ line });
    input.current?.focus();
  }

  /** Sends a line that is whole, and completes one that is not. */
  function submit(event: Event): void {
    event.preventDefault();
    const read = readLine(draft.line, room);
    const suggestion = suggestions[draft.active ?? 0];
    if (suggestion && ("text" in read || draft.active !== undefined)) write(suggestion.line);
    else if ("text" in read) setDraft({ line: draft.line, problem: `${words[read.kind]} ${read.text}` });
    else {
      send(read);
      lastSent.current = draft.line;
      setDraft({ line: "" });
    }
  }

  function navigate(event: KeyboardEvent): void {
    const step = arrowSteps[event.key];
    const suggestion = suggestions[draft.active ?? 0];
    if (event.key === "Escape") write("");
    else if (event.key === "ArrowUp" && draft.line === "") write(lastSent.current);
    else if (event.key === "Tab" && !event.shiftKey && suggestion) write(suggestion.line);
    else if (step && suggestion) {
      const from = draft.active ?? (step > 0 ? -1 : 0);
      setDraft({ line: draft.line, active: (from + step + suggestions.length) % suggestions.length });
    } else return;
    event.preventDefault();
  }

  return { draft, suggestions, input, write, submit, navigate };
}

export function CommandBox(): VNode {
  const { words, failure } = useSession();
  const { draft, suggestions, input, write, submit, navigate } = useEditor();
  const problem = draft.problem ?? (failure?.action.kind === "command" && failure.reason);

  return (
    <footer>
      {suggestions.length > 0 && (
        <Suggestions suggestions={suggestions} active={draft.active} onTake={write} />
      )}
      {problem && (
        <p class="failure" role="alert">
          {problem}
        </p>
      )}
      <form onSubmit={submit}>
        <button
          type="button"
          class="round"
          aria-label={words.commands}
          onClick={() => write(draft.line ? "" : "/")}
        >
          /
        </button>
        <input
          ref={input}
          name="command"
          aria-label={words.commandBox}
          placeholder={words.placeholder}
          value={draft.line}
          maxLength={longestLine}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => write(currentTarget.value)}
          onKeyDown={navigate}
        />
        <button
          type="submit"
          class="round primary"
          aria-label={words.send}
          disabled={draft.line.trim() === ""}
        >
          →
        </button>
      </form>
    </footer>
  );
}

interface SuggestionsProps {
  readonly suggestions: readonly Suggestion[];
  readonly active: number | undefined;
  onTake(line: string): void;
}

function Suggestions({ suggestions, active, onTake }: SuggestionsProps): VNode {
  const { words } = useSession();
  return (
    <div class="suggestions" role="listbox" aria-label={words.commands}>
      {suggestions.map(({ label, description, isRequired, line }, index) => (
        <button
          key={line}
          type="button"
          role="option"
          aria-selected={index === active}
          ref={index === active ? (element) => element?.scrollIntoView({ block: "nearest" }) : undefined}
          onClick={() => onTake(line)}
        >
          <b>{label}</b> {isRequired && <i>{words.required}</i>}
          <small>{description}</small>
        </button>
      ))}
    </div>
  );
}
