import { useLayoutEffect } from "preact/hooks";
import { BackLink } from "../../parts/BackLink";
import ledgerStyles from "../../parts/ledger.module.css";
import type { Services } from "../../parts/services";
import { today } from "../../parts/today";
import type { Open } from "../../play/route";
import { text } from "../../text";
import { path, stats } from "../../text/around";
import { useTitle } from "../../ui/hooks";
import { collectionSheet, dailySheet, endlessSheet, pathSheet, type Sheet } from "./sheets";
import styles from "./stats.module.css";

function Table({ title, columns, rows }: Sheet) {
  return (
    <table aria-label={title}>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, link, cells }) => (
          <tr key={name}>
            <th scope="row">{link ? <a href={link}>{name}</a> : name}</th>
            {cells.map((cell, at) => (
              <td key={columns[at]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Stats({ services }: { services: Services }) {
  const sheets = [
    dailySheet(services, today.value),
    pathSheet(services),
    endlessSheet(services),
    collectionSheet(services),
  ];
  useTitle(text.pageTitle(path.stats));
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <div class={`${ledgerStyles.ledger} ${styles.stats}`}>
      <header>
        <BackLink />
        <h1>{path.stats}</h1>
      </header>
      <main>
        {sheets.map((sheet) => {
          const { title, solved, outOf, rows } = sheet;
          return (
            <section key={title}>
              <h2>
                {title}{" "}
                <small>{outOf ? text.gallery.progress(solved, outOf) : stats.count(solved)}</small>
              </h2>
              {rows.length > 0 ? <Table {...sheet} /> : <p class="aside">{stats.none}</p>}
            </section>
          );
        })}
        <p class="aside">{stats.kept}</p>
      </main>
    </div>
  );
}

export const open: Open = async (_, services) => {
  await services.times.recall();
  return <Stats services={services} />;
};
