import { useEffect } from "react";
import type { TableConnection } from "../../client/table.ts";
import type { TableNews, TableView } from "../../protocol/table-view.ts";
import { CHIME, play } from "../../ui/sound.ts";
import { announce, toast } from "../../ui/toast.tsx";

function isMine(table: TableView | undefined, name: string): boolean {
  return table?.you.seats.some((seat) => table.seats[seat]?.name === name) ?? false;
}

function tell(news: TableNews, table: TableView | undefined): void {
  // The lobby's list shows who came and who hosts, so there it is said only to a screen reader.
  const mention = table?.phase === "lobby" ? announce : toast;
  switch (news.type) {
    case "sat":
      play(...CHIME);
      announce(`${news.name} sat down.`);
      break;
    case "left":
      mention(`${news.name} left.`);
      break;
    case "options-changed":
      announce("The options have changed.");
      break;
    case "new-host":
      mention(`${news.name} is now the host.`);
      break;
    case "lent-to-bot":
      toast(`A bot is playing for ${news.name}.`);
      break;
    case "lent":
      if (isMine(table, news.name)) toast(`You are playing as ${news.name}.`, "good");
      else toast(`${news.name}'s seat has moved to another device.`);
      break;
    case "taken-back":
      toast(`${news.name} is back.`, "good");
      break;
    case "bot-stuck":
      toast(`${news.name} cannot move, because the server has a fault. Its log says why.`, "bad");
      break;
    case "paired":
      toast("The TV is paired.", "good");
      break;
    case "undo":
      toast("The host took back the last move.");
      break;
    case "skip":
      toast("The host moved the game on.");
      break;
    case "stop":
      toast("The host ended the game.");
      break;
  }
}

export function useTableNews(connection: TableConnection): void {
  useEffect(
    () =>
      connection.listen((notice) => {
        if ("table" in notice) tell(notice.table, connection.state.view);
      }),
    [connection],
  );
}
