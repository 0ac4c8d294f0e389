import { useState } from "react";
import { useNotices } from "../../../../ui/hooks.ts";
import { buzz, play } from "../../../../ui/sound.ts";
import { announce, toast } from "../../../../ui/toast.tsx";
import { type News, newsOf } from "./news.ts";
import type { Table } from "./sitting.ts";

const KEPT = 8;

export interface Item extends News {
  readonly id: number;
}

/** Sounds and announces what happens, and gives the latest of it, newest first. */
export function useNews({ listen, view, seats, mySeats }: Table): readonly Item[] {
  const [items, setItems] = useState<readonly Item[]>([]);
  useNotices(listen, {
    notice(event) {
      const news = newsOf(event, view, seats);
      if (!news) return;
      play(...news.sound);
      if (news.headline) buzz(200);
      if (news.concerns?.some((pad) => mySeats.includes(pad))) toast(news.words);
      else announce(news.words);
      setItems((older) => [{ ...news, id: (older[0]?.id ?? 0) + 1 }, ...older].slice(0, KEPT));
    },
  });
  return items;
}
