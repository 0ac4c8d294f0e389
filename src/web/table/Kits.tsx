import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { SeatView } from "../../protocol/table-view.ts";
import { Panel } from "../../ui/Page.tsx";
import styles from "./Lobby.module.css";
import { mySeats, type SittingProps } from "./sitting.ts";
import { useOwnKit } from "./use-own-kit.ts";

/** A picker for each of this device's seats. The person's own seat starts with their usual kit, and changes it. */
export function Kits({ sitting }: SittingProps): ReactNode {
  const { table, pages, act } = sitting;
  const { KitPicker } = pages;
  const { kit: usual, isLoaded, remember } = useOwnKit(sitting);
  const mine = mySeats(table);
  const own = mine.find(({ guestOf }) => guestOf === undefined);

  const bringUsual = useEffectEvent((seatId: number) => {
    if (usual !== undefined && own?.kit === undefined) void act({ type: "bring", seatId, kit: usual });
  });
  const ownId = own?.id;
  useEffect(() => {
    if (isLoaded && ownId !== undefined) bringUsual(ownId);
  }, [isLoaded, ownId]);

  const pick = async (seat: SeatView, kit: unknown): Promise<void> => {
    const refusal = await act({ type: "bring", seatId: seat.id, kit });
    if (!refusal && seat === own) remember(kit);
  };

  if (!KitPicker) return null;
  return mine.map((seat) => (
    <Panel key={seat.id} className={styles.kit}>
      {mine.length > 1 && <h2>{seat.name}</h2>}
      <div>
        <KitPicker options={table.options} seat={seat} onChange={(kit) => pick(seat, kit)} />
      </div>
    </Panel>
  ));
}
