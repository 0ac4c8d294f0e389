import type { ReactElement } from "react";
import type { TableView } from "../../protocol/table-view.ts";
import { LinkButton } from "../../ui/Button.tsx";

export function BackToTournament({ table }: { readonly table: TableView }): ReactElement {
  return (
    <LinkButton tone="primary" href={`/e/${table.fixture?.event}`}>
      Back to the tournament
    </LinkButton>
  );
}
