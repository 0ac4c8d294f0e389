import { Tv } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../ui/Button.tsx";
import { BASE } from "../../ui/base.ts";
import { Share } from "../../ui/Share.tsx";

export function Invite({ code }: { readonly code: string }): ReactElement {
  return (
    <Share path={`t/${code}`} code={code}>
      <Button onClick={() => window.open(`${BASE}/t/${code}/tv`)}>
        <Tv aria-hidden /> TV view
      </Button>
    </Share>
  );
}
