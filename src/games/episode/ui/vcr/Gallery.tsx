import type { ReactElement, ReactNode } from "react";
import { ColourMark } from "../../../../ui/ColourMark.tsx";
import { Select } from "../../../../ui/fields.tsx";
import { claimOn, numbered, type Person } from "../../footage/faces.ts";
import { isAlive } from "../../rules/ship.ts";
import shared from "../Screen.module.css";
import { useTable } from "../table.ts";
import styles from "./Vcr.module.css";

const MOST_OVER_PICTURE = 8;
const NOBODY = -1;

/** For the screen, which may give a face to anybody, a bot too. */
function OwnerPicker({ face }: { readonly face: number }): ReactElement {
  const { view, hostOrScreen, act } = useTable();
  const owners = view.ships.flatMap(({ characters }, seat) => characters.map((label, slot) => ({ label, seat, slot })));
  const claim = view.faceClaims.find((claimed) => claimed.face === face);
  const give = (place: number): void => {
    const owner = owners[place] ?? claim;
    if (!hostOrScreen || !owner) return;
    void act(hostOrScreen, {
      type: "claimFace",
      face,
      seat: owner.seat,
      slot: owner.slot === 0 ? 0 : 1,
      isMine: place !== NOBODY,
    });
  };
  return (
    <Select
      label={`Who is face ${face}?`}
      hideLabel
      value={owners.findIndex(({ seat, slot }) => seat === claim?.seat && slot === claim.slot)}
      choices={[{ value: NOBODY, label: "Who?" }, ...owners.map(({ label }, value) => ({ value, label }))]}
      onChange={give}
    />
  );
}

/** The faces, by number. Over the picture it shows the unclaimed ones, for as long as somebody has none. */
export function Gallery(props: { readonly people: readonly Person[]; readonly isOverPicture?: boolean }): ReactNode {
  const { view, seats } = useTable();
  const isFaceless = view.ships.some(
    (ship, seat) => isAlive(ship) && !seats[seat]?.bot && !ship.characters.every((name) => view.spotted.includes(name)),
  );
  const all = numbered(props.people);
  const unclaimed = all
    .filter((person) => !claimOn(person, view.faceClaims))
    .sort((a, b) => b.looks.length - a.looks.length);
  const shown = props.isOverPicture ? unclaimed.slice(0, isFaceless && !view.challenge ? MOST_OVER_PICTURE : 0) : all;
  const faces = shown.map((person) => {
    const claim = claimOn(person, view.faceClaims);
    const number = claim?.face ?? person.number;
    const owner = seats[claim?.seat ?? NOBODY];
    return (
      <li key={number}>
        <img src={person.portrait} alt={`Face ${number}`} />
        <b>
          {number} {owner && <ColourMark colour={owner.colour} size="0.9em" />}
        </b>
        {!props.isOverPicture && <OwnerPicker face={number} />}
      </li>
    );
  });
  if (props.isOverPicture) return faces.length > 0 && <ul className={styles.overPicture}>{faces}</ul>;
  return (
    <>
      <p className={shared.hint}>
        {faces.length > 0
          ? "Is your character here? Tap the face button at the top of your phone, and then the number."
          : "Looking for faces…"}
      </p>
      <ul className={styles.gallery}>{faces}</ul>
    </>
  );
}
