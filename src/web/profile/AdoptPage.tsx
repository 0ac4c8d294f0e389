import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { BASE } from "../../ui/base.ts";
import { api, toastError } from "../../ui/device.ts";
import { Notice } from "../Notice.tsx";

/** The key is after the "#", which browsers send to no server and so to no log. */
export default function AdoptPage(): ReactElement {
  const adopt = (): Promise<void> =>
    api("POST", "profile/adopt", { key: location.hash.slice(1) }).then(
      () => location.replace(`${BASE}/profile`),
      toastError,
    );
  const button = (
    <Button tone="primary" large onClick={adopt}>
      Use it here
    </Button>
  );
  return (
    <Notice title="Use your profile on this device?" action={button}>
      This device will share that profile's name, seats and results, in place of its own. Go on only if you made this
      link yourself.
    </Notice>
  );
}
