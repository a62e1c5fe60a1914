// Which of a chart's rows are selected. Python has numbered them, and Vega itself says which pass.
import type { Datum } from "./marks.ts";
import type { Spec } from "./vega.ts";

const ROW = "_pp_row";
const MEMBERS = "_pp_members";
const PASSING = "pp_selected_";

interface Data {
  name: string;
  source?: string;
  transform?: Record<string, unknown>[];
}

/** The rows behind a datum: its own, or all that were added up for it. */
export function rowsOf(datum: Datum): number[] {
  if (typeof datum[ROW] === "number") return [datum[ROW]];
  return (datum[MEMBERS] as Datum[] | undefined)?.flatMap(rowsOf) ?? [];
}

export function storesOf(selections: string[]) {
  return selections.map((name) => `${/^\d/.test(name) ? "_" : ""}${name.replace(/\W/g, "_")}_store`);
}

/** A compiled chart in which sums keep their rows, and each table has a twin with just what is selected. */
export function watchable(vega: Spec, stores: string[]): Spec {
  const data = (vega.data ?? []) as Data[];
  const transforms = data.flatMap((table) => table.transform ?? []);
  for (const sum of transforms.filter(({ type, ops }) => type === "aggregate" && Array.isArray(ops))) {
    for (const [key, more] of Object.entries({ ops: "values", fields: ROW, as: MEMBERS })) {
      sum[key] = [...sum[key] as unknown[] ?? [], more];
    }
  }
  const tests = data.filter(({ name }) => stores.includes(name)).map(({ name, transform }) => {
    const test = JSON.stringify(transform ?? []).includes("_vgsid_") ? "vlSelectionIdTest" : "vlSelectionTest";
    return { active: `length(data("${name}"))`, passes: `${test}("${name}", datum)` };
  });
  if (!tests.length) return vega;
  const expr = [
    `(${tests.map(({ active }) => active).join(" || ")})`,
    ...tests.map(({ active, passes }) => `(!${active} || ${passes})`),
  ].join(" && ");
  const twins = data.filter(({ name }) => !name.endsWith("_store")).map(({ name }, n) => ({
    name: `${PASSING}${n}`,
    source: name,
    transform: [{ type: "filter", expr }],
  }));
  return { ...vega, data: [...data, ...twins] };
}

/** The rows that every selection in force holds. */
export function selectedRows(tables: { name: string }[], rowsIn: (table: string) => Datum[]) {
  const passing = tables.filter(({ name }) => name.startsWith(PASSING)).flatMap(({ name }) => rowsIn(name));
  // A sum has a range or a group of its own, so it counts only where no single row can be tested.
  const single = passing.filter((datum) => ROW in datum);
  return [...new Set((single.length ? single : passing).flatMap(rowsOf))];
}
