import { useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { useNotices } from "../../../../ui/hooks.ts";
import { buzz, play } from "../../../../ui/sound.ts";
import { announce, toast } from "../../../../ui/toast.tsx";
import type { Event } from "../../rules/events.ts";
import { MoveAnnouncer } from "./move-announcer.ts";
import { leadInWords, type News, newsOf, urgencyOf } from "./news.ts";
import type { Table } from "./sitting.ts";

const KEPT = 8;

interface Item extends News {
  readonly id: number;
}

/** Sounds and announces what happens, and gives the latest of it, newest first. */
export function useNews({ listen, view, seats, mySeats }: Table): readonly Item[] {
  const [items, setItems] = useState<readonly Item[]>([]);
  const [announcer] = useState(() => new MoveAnnouncer(announce));
  useEffect(() => () => announcer.clear(), [announcer]);

  const report = useEffectEvent((event: Event): void => {
    const news = newsOf(event, view, seats);
    if (!news) return;
    play(...news.sound);
    if (news.headline) buzz(200);
    const urgency = urgencyOf(news, mySeats);
    if (urgency === "shown") toast(news.words);
    else if (urgency === "spoken") announce(news.words);
    else announcer.mention(news.words, leadInWords(view, seats));
    if (view.outcome) announcer.clear();
    setItems((older) => [{ ...news, id: (older[0]?.id ?? 0) + 1 }, ...older].slice(0, KEPT));
  });

  // An event is heard before its view has been drawn, and its words depend on that view.
  const [unread, setUnread] = useState<readonly Event[]>([]);
  useNotices(listen, { notice: (event) => setUnread((older) => [...older, event]) });
  useLayoutEffect(() => {
    if (unread.length === 0) return;
    for (const event of unread) report(event);
    setUnread((all) => all.filter((event) => !unread.includes(event)));
  }, [unread]);
  return items;
}
