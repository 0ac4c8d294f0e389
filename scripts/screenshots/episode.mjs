// The three steps of the Episode Game on Ada's phone: her ship, the show, and her turn.

export default async function episode(studio) {
  const bots = ["regular", "regular", "novice"];
  const { open } = await studio.seatAda({ game: "episode", options: { rerollOnes: true }, bots });
  const button = (page, name) => page.getByRole("button", { name });

  const sheet = await open("phone");
  await button(sheet, "Ready to launch").waitFor();
  const pictures = [await studio.snap(sheet)];

  const show = await open("phone");
  for (const name of ["Ready to launch", "The show is on"]) await button(show, name).tap();
  for (let pip = 0; pip < 24; pip++) await button(show, /^Pip for/).tap();
  pictures.push(await studio.snap(show));

  const round = await open("phone");
  await button(round, /^Commercial/).press("Enter");
  await button(round, /'s first shield/)
    .nth(1)
    .tap();
  pictures.push(await studio.snap(round));
  return studio.sideBySide(pictures);
}
