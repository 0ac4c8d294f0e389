import type { ReactElement } from "react";

/** A term that is being defined goes between underscores. */
export function Paragraphs({ of = [] }: { readonly of: readonly string[] | undefined }): ReactElement[] {
  return of.map((text) => (
    <p key={text}>{text.split("_").map((part, place) => (place % 2 === 1 ? <dfn key={part}>{part}</dfn> : part))}</p>
  ));
}
