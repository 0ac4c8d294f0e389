export const SHEETS = [
  { path: "standings", title: "Standings" },
  { path: "seatings", title: "Seatings" },
  { path: "slips", title: "Score slips" },
] as const;
