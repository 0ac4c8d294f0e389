import type { ReactElement, ReactNode } from "react";
import type { OptionMeta } from "../../../../kernel/options.ts";
import { LinkButton } from "../../../../ui/Button.tsx";
import { rooted } from "../../../../ui/base.ts";
import { Page } from "../../../../ui/Page.tsx";
import { optionsSchema } from "../../rules/options.ts";
import { CHAPTERS } from "./chapters.ts";
import { Credits, Figures } from "./Figures.tsx";
import styles from "./Manual.module.css";

export default function RulesPage(): ReactElement {
  return (
    <Page title="The rules of Icehouse">
      <article className={styles.manual}>
        <p>
          Everyone plays pyramids onto one table at the same time. A standing piece defends and a lying one attacks. You
          score for defenders that survive and attacks that succeed.
        </p>
        <LinkButton href={rooted("/icehouse/lessons")} tone="primary">
          Learn by playing: ten minutes
        </LinkButton>
        {CHAPTERS.map(({ title, paragraphs, figures, rulings }) => (
          <section key={title}>
            <h2>{title}</h2>
            {paragraphs.map((paragraph) => (
              <p key={paragraph}>{emphasised(paragraph)}</p>
            ))}
            {figures && <Figures of={figures} />}
            {rulings && (
              <aside className={styles.rulings} aria-label={`Rulings: ${title}`}>
                <h3>Rulings, where the published rules are silent</h3>
                <ul>
                  {rulings.map((ruling) => (
                    <li key={ruling}>{ruling}</li>
                  ))}
                </ul>
              </aside>
            )}
          </section>
        ))}
        <section>
          <h2>Options</h2>
          <dl className={styles.options}>
            {Object.entries(optionsSchema.shape).map(([name, schema]) => (
              <Option key={name} meta={schema.meta() ?? {}} usual={schema.parse(undefined)} />
            ))}
          </dl>
        </section>
        <Credits />
      </article>
    </Page>
  );
}

function Option({ meta, usual }: { meta: OptionMeta; usual: string | number | boolean }): ReactElement {
  const { title, description, labels, unit } = meta;
  const value = typeof usual === "boolean" ? (usual ? "on" : "off") : (labels?.[usual] ?? `${usual} ${unit}`);
  return (
    <div>
      <dt>{title}</dt>
      <dd>
        {labels && `${Object.values(labels).join(", ")}. `}
        {description} Unless you change it: {value}.
      </dd>
    </div>
  );
}

/** A term between stars is being defined. */
function emphasised(text: string): ReactNode[] {
  return text.split("*").map((part, index) => (index % 2 === 1 ? <dfn key={part}>{part}</dfn> : part));
}
