/** As on the paper sheet. With no losses there is nothing to divide by. */
export function winLossRatio(games: readonly { readonly won: boolean }[]): string {
  const wins = games.filter(({ won }) => won).length;
  const losses = games.length - wins;
  return losses === 0 ? `${wins} to 0` : (wins / losses).toFixed(2);
}
