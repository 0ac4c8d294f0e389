import type { ReactElement } from "react";
import type { Colour } from "../../kernel/seats.ts";
import type { TableView } from "../../protocol/table-view.ts";
import { ColourMark } from "../../ui/ColourMark.tsx";
import { Choice } from "../../ui/fields.tsx";

interface Props {
  readonly table: TableView;
  readonly taken: readonly Colour[];
  readonly value: Colour | undefined;
  onChange(colour: Colour): void;
}

export function ColourChoice({ table, taken, value, onChange }: Props): ReactElement {
  const choices = table.colours.map((colour) => ({
    value: colour,
    label: <ColourMark colour={colour} />,
    disabled: taken.includes(colour),
  }));
  return <Choice label="Colour" choices={choices} value={value} onChange={onChange} />;
}
