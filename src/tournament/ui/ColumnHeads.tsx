import type { ReactElement } from "react";

export interface Column {
  readonly heading: string;
  readonly className?: string | undefined;
}

export function ColumnHeads({ columns }: { readonly columns: readonly Column[] }): ReactElement {
  return (
    <thead>
      <tr>
        {columns.map(({ heading, className }) => (
          <th key={heading} scope="col" className={className}>
            {heading}
          </th>
        ))}
      </tr>
    </thead>
  );
}
