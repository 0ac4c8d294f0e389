export default async function lobby(studio) {
  const { code, table, open } = await studio.seatAda({ game: "bowling", startOnSitting: false });
  await table.act({ type: "add-bot", level: "novice" });
  const guest = await studio.open("phone", `t/${code}`);
  await guest.getByLabel("Your name").fill("Bo");
  const host = await open("phone");
  await host.getByRole("button", { name: /^Start/ }).waitFor();
  const pictures = [await studio.snap(await studio.open("phone", "")), await studio.snap(host)];
  return studio.sideBySide([...pictures, await studio.snap(guest)]);
}
