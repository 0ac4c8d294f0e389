// A program that uses the installed package, with strict types. It prints every name that the package exports.
import * as bowling from "rumpus/bowling";
import * as client from "rumpus/client";
import * as episode from "rumpus/episode";
import * as icehouse from "rumpus/icehouse";
import * as ratings from "rumpus/ratings";

const { scores } = icehouse.judge({
  walls: "standard",
  pieces: [{ id: "a", colour: "red", size: 2, stance: "standing", x: 0, y: 0, heading: 0 }],
});
if (scores.red !== 2) throw new Error("a lone defender scores its pips");

export function wouldNotCompile(table: client.TableConnection<icehouse.View>): void {
  // @ts-expect-error: a table has no such action
  table.act({ type: "cheat" });
  // @ts-expect-error: nor a view such a key
  table.state.view?.play?.secrets;
}

const modules = { bowling, client, episode, icehouse, ratings };
console.log(JSON.stringify(Object.fromEntries(Object.entries(modules).map(([name, all]) => [name, Object.keys(all)]))));
