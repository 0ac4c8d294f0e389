import { Fragment, type ReactElement } from "react";
import type { OptionMeta } from "../../../../kernel/options.ts";
import { Page, Panel } from "../../../../ui/Page.tsx";
import { listed } from "../../../../ui/words.ts";
import { optionsSchema } from "../../rules/options.ts";
import { CHAPTERS } from "./chapters.ts";
import { Credits, DeckList, Odds, ShipFigure, Speeds } from "./Figures.tsx";
import styles from "./Manual.module.css";

const FIGURES = { ship: <ShipFigure />, speeds: <Speeds />, odds: <Odds />, deck: <DeckList /> };

function optionLine({ description = "", labels, unit = "" }: OptionMeta, usual: unknown): string {
  const choices = labels ? `The choices are: ${listed(Object.values(labels))}.` : "";
  const value =
    typeof usual === "boolean" ? (usual ? "on" : "off") : (labels?.[String(usual)] ?? `${usual} ${unit}`.trim());
  return `${description} ${choices} Unless changed: ${value}.`;
}

export default function RulesPage(): ReactElement {
  const options = Object.values(optionsSchema.shape).map((schema) => ({
    meta: (schema.meta() ?? {}) as OptionMeta,
    schema,
  }));
  return (
    <Page title="The rules of the Episode Game">
      <div className={styles.rules}>
        <p>
          Back a character, and watch the show. The more they are on screen, the harder your starship hits when the show
          stops.
        </p>
        {CHAPTERS.map(({ title, paragraphs, figure, rulings }) => (
          <Panel key={title} title={title}>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
            {figure && FIGURES[figure]}
            <h3>Our rulings</h3>
            <ul>
              {rulings.map((ruling) => (
                <li key={ruling}>{ruling}</li>
              ))}
            </ul>
          </Panel>
        ))}
        <Panel title="Options">
          <dl>
            {options
              .filter(({ meta }) => meta.title)
              .map(({ meta, schema }) => (
                <Fragment key={meta.title}>
                  <dt>{meta.title}</dt>
                  <dd>{optionLine(meta, schema.parse(undefined))}</dd>
                </Fragment>
              ))}
          </dl>
          <p>The cast, the triggers and the deck can be edited in the lobby, under More options.</p>
        </Panel>
        <Credits />
      </div>
    </Page>
  );
}
