import type { Attendance } from "./room.ts";

/** A process that says nothing for this long is taken for dead, and its visitors for gone. */
const SILENCE_MS = 12_000;

/** Who is at a table, over all processes. It is never stored. */
export class Presence {
  private readonly reports = new Map<string, { readonly attendance: Attendance; readonly until: number }>();
  private people = new Set<string>();
  private tvs = new Set<string>();
  private readonly leftAt = new Map<string, number>();
  private readonly wokeAt: number;

  constructor(now: number) {
    this.wokeAt = now;
  }

  get profiles(): ReadonlySet<string> {
    return this.people;
  }

  /** On a phone or a laptop, where they can play. */
  has(profile: string | undefined): boolean {
    return profile !== undefined && this.people.has(profile);
  }

  /** 0 while any of the profile's screens is here, a TV too. */
  awayFor(profile: string, now: number): number {
    if (this.people.has(profile) || this.tvs.has(profile)) return 0;
    return now - (this.leftAt.get(profile) ?? this.wokeAt);
  }

  here(attendance: Attendance, now: number): void {
    this.reports.set("", { attendance, until: Infinity });
    this.recount(now);
  }

  elsewhere(process: string, attendance: Attendance, now: number): void {
    this.reports.set(process, { attendance, until: now + SILENCE_MS });
    this.recount(now);
  }

  /** True if a silent process was dropped. */
  expire(now: number): boolean {
    const silent = [...this.reports].filter(([, { until }]) => until < now);
    for (const [process] of silent) this.reports.delete(process);
    if (silent.length > 0) this.recount(now);
    return silent.length > 0;
  }

  private recount(now: number): void {
    for (const profile of [...this.people, ...this.tvs]) this.leftAt.set(profile, now);
    const all = [...this.reports.values()].map(({ attendance }) => attendance);
    this.people = new Set(all.flatMap(({ people }) => people));
    this.tvs = new Set(all.flatMap(({ tvs }) => tvs));
  }
}
