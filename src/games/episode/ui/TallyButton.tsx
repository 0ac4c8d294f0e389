import { type ComponentProps, type ReactElement, useState } from "react";
import { Button } from "../../../ui/Button.tsx";

/** A button that stays, and counts each press. A press changes its meaning, so that a double tap counts once. */
export function TallyButton({ onClick, ...rest }: ComponentProps<typeof Button>): ReactElement {
  const [presses, setPresses] = useState(0);
  return (
    <Button
      {...rest}
      data-means={presses}
      onClick={(event) => {
        setPresses(presses + 1);
        onClick?.(event);
      }}
    />
  );
}
