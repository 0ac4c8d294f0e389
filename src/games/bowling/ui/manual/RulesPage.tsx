import type { ComponentType, ReactElement } from "react";
import type { OptionMeta } from "../../../../kernel/options.ts";
import { Page } from "../../../../ui/Page.tsx";
import { optionsSchema } from "../../rules/options.ts";
import { CHAPTERS, type Chapter } from "./chapters.ts";
import { ExampleSheet } from "./ExampleSheet.tsx";
import { Credits, CrossFigure, DownFigures, FoulFigure, RackFigures } from "./Figures.tsx";
import styles from "./Manual.module.css";

const FIGURES: Readonly<Record<Chapter["figure"], ComponentType>> = {
  cross: CrossFigure,
  down: DownFigures,
  foul: FoulFigure,
  sheet: ExampleSheet,
  racks: RackFigures,
};

/** The one option that has an editor of its own, and so no words in its schema. */
const PINS: OptionMeta = { title: "Pins", description: "Any other count than a whole stash is set in a triangle." };

export default function RulesPage(): ReactElement {
  return (
    <Page title="The rules of Venusian Bowling">
      <article className={styles.manual}>
        {CHAPTERS.map((chapter) => (
          <Section key={chapter.title} {...chapter} />
        ))}
        <section>
          <h2>Options</h2>
          <dl className={styles.terms}>
            {Object.entries(optionsSchema.shape).map(([name, schema]) => {
              const { title, description, labels }: OptionMeta = schema.meta() ?? PINS;
              const usual = schema.parse(undefined);
              const choices = Object.entries(labels ?? {}).map(([value, label]) =>
                value === usual ? `${label} (usual)` : label,
              );
              return (
                <div key={name}>
                  <dt>{title}</dt>
                  <dd>
                    {choices.length > 0 && `${choices.join(" · ")}. `}
                    {typeof usual === "number" && `Usually ${usual}. `}
                    {description}
                  </dd>
                </div>
              );
            })}
          </dl>
        </section>
        <Credits />
      </article>
    </Page>
  );
}

function Section({ title, paragraphs, figure, rulings }: Chapter): ReactElement {
  const Figure = FIGURES[figure];
  return (
    <section>
      <h2>{title}</h2>
      {paragraphs.map((words) => (
        <p key={words}>{words}</p>
      ))}
      <Figure />
      <aside className={styles.rulings} aria-label={`Rulings: ${title}`}>
        <h3>Rulings, where the published rules are silent</h3>
        <ul>
          {rulings.map((words) => (
            <li key={words}>{words}</li>
          ))}
        </ul>
      </aside>
    </section>
  );
}
